import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { signInAs } from "./accounts";
import { test } from "./reading-site";

async function search(page: Page, path: string, key: string, query: string) {
  await page.goto(path);
  await expect(page.getByRole("button", { name: /^(Search|Поиск)$/ })).toBeEnabled();
  await page.keyboard.press(key);
  await expect(page.getByRole("combobox")).toBeFocused();
  await page.keyboard.type(query);
}

test("search works by keyboard alone", async ({ page }) => {
  await search(page, "/en", "Control+k", "gangway");
  await expect(page.getByRole("option")).toHaveCount(2);
  await expectAccessible(page);
  await page.keyboard.press("ArrowDown");
  const second = page.getByRole("option").nth(1);
  await expect(second).toHaveAttribute("aria-selected", "true");
  const address = await second.getAttribute("href");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(address ?? "");
});

test("an Enter ahead of the answer opens the best hit, in Russian too", async ({ page }) => {
  await search(page, "/ru", "/", "маяк");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Итоги" })).toBeInViewport();
});

test("locked text is found only by someone with access", async ({ page, site }) => {
  await search(page, "/en", "/", "stowaway");
  await expect(page.getByRole("dialog")).toContainText("Nothing found");
  await signInAs(page, "student", { unlocked: true, dataDir: site.dataDir });
  await search(page, "/en", "/", "stowaway");
  await expect(page.getByRole("option")).toContainText("Below deck");
});

test("a failed search offers a retry, and Escape closes the dialog", async ({ page }) => {
  await page.route("**/api/search*", (route) => route.abort(), { times: 1 });
  await search(page, "/en", "/", "storm");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("option")).toContainText("Weather");
  await expect(page.getByRole("combobox")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the hits of one query do not stay under the next while its answer is on its way", async ({ page }) => {
  await search(page, "/en", "/", "gangway");
  await expect(page.getByRole("option")).toHaveCount(2);
  await page.route("**/api/search*", () => {});
  await page.getByRole("combobox").fill("storm");
  await expect(page.getByRole("dialog")).toContainText("Searching…");
  await expect(page.getByRole("option")).toHaveCount(0);
});
