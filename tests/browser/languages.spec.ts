import { test as base, expect } from "@playwright/test";
import { SiteProcess } from "../server/site-process";
import { expectAccessible } from "./accessible";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: async ({}, use) => {
    const site = await SiteProcess.start({ content: "tests/browser/fixtures/languages" });
    await use(site.url);
    await site.remove();
  },
});
test.use({ locale: "de-AT", viewport: { width: 360, height: 740 } });

const LESSON = "/courses/faehren/fahrplan";
const languageOf = (element) => element.closest("[lang]").lang;

test("a course in German and Kazakh is read, run and searched under the English interface", async ({ page }) => {
  await page.goto(`/fr${LESSON}`);
  await expect(page).toHaveURL(`/de${LESSON}`);
  expect(await page.getByText("nennen 70.695 Gäste").evaluate(languageOf)).toBe("de");
  const run = page.getByRole("button", { name: "Run", exact: true });
  expect(await run.evaluate(languageOf)).toBe("en");
  await run.click();
  await expect(page.getByRole("cell", { name: "70695" })).toBeVisible();
  expect(await page.getByText("Tip", { exact: true }).evaluate(languageOf)).toBe("en");

  await page.getByRole("button", { name: "Language" }).click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Қазақ тілі" }).click();
  expect(await page.getByText("Кестелерде 70 695 жолаушы").evaluate(languageOf)).toBe("kk");
  await expect(page.getByRole("cell", { name: "70695" })).toBeVisible();

  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("combobox").fill("кестелер");
  await expect(page.getByRole("option").first()).toHaveAttribute("href", new RegExp(`^/kk${LESSON}`));

  await page.goto("/");
  await expect(page).toHaveURL("/kk");
  await page.goto(`/ru${LESSON}`);
  await expect(page.getByText("Этот урок пока не переведён на русский.")).toBeVisible();
  expect(await page.getByRole("heading", { name: "Der Fahrplan" }).evaluate(languageOf)).toBe("de");
  await expect(page.locator("bdi[lang=de]", { hasText: "Wie viele Gäste fahren mit?" }).last()).toBeVisible();
});
