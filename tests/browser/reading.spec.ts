import { expect } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { administer } from "./accounts";
import { LESSON, test } from "./reading-site";

test("an address without a language gets the browser's, and an unknown one is refused in it", async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ locale: "ru-RU", baseURL: site.url });
  await page.goto("/");
  await expect(page).toHaveURL("/ru");
  await page.goto("/courses/ferries/tickets?from=mail");
  await expect(page).toHaveURL("/ru/courses/ferries/tickets?from=mail");
  for (const path of ["/ru/courses/ferries/submarines", "/ru/courses/100%25", "/ru/no/such/page"]) {
    expect((await page.goto(path))?.status()).toBe(404);
    await expect(page.getByRole("heading", { name: "Такой страницы нет" })).toBeVisible();
  }
  await page.close();
});

test("with no public address set, crawlers and buyers are not sent to the local one", async ({ request, site }) => {
  const headers = { host: "learn.test" };
  const textOf = async (path: string) => (await request.get(path, { headers })).text();
  expect(await textOf("/robots.txt")).toContain("Sitemap: http://learn.test/sitemap.xml");
  expect(await textOf("/sitemap.xml")).toContain("<loc>http://learn.test/en/courses/ferries</loc>");
  expect(await textOf("/en/courses/ferries/tickets")).toContain('rel="canonical" href="/en/courses/ferries/tickets"');

  const authorization = `Bearer ${await administer({ name: "token", terms: { scope: "codes" } }, site.dataDir)}`;
  const data = { course: "ferries", reference: 1 };
  const sold = await request.post("/api/v1/codes", { headers: { ...headers, authorization }, data });
  const { code, url } = await sold.json();
  expect(url).toBe(`http://learn.test/redeem?code=${code}`);
});

test("a reader goes from the home page through a lesson to the paywall", async ({ page }) => {
  await page.goto("/en");
  await expect(page.getByRole("heading", { name: "At sea" })).toBeVisible();
  await page.getByRole("link", { name: /The timetable that counted twice/ }).click();
  await expect(page.getByRole("article").locator("header")).toContainText(/In harbour.*Beginner.*12 min/);

  const entry = page.getByRole("navigation", { name: "On this page" }).getByRole("link", { name: "Recap" });
  await entry.click();
  await expect(page.getByRole("heading", { name: "Recap" })).toBeInViewport();
  await expect(entry).toHaveAttribute("aria-current", "location");

  await page.getByRole("link", { name: "Next Tickets" }).click();
  await expect(page.getByRole("region", { name: "The preview ends here" })).toContainText(
    /bought once.*₽500.*promo code/,
  );
  expect(await page.content()).not.toContain("stowaway");
  await expect(page.getByRole("link", { name: /^Previous The timetable/ })).toBeVisible();
});

test("the text needs no script, and nothing moves when the editors arrive", async ({ browser, page, site }) => {
  const bare = await browser.newPage({ javaScriptEnabled: false, baseURL: site.url });
  await bare.goto(LESSON);
  await expect(bare.getByText("SELECT count(*) FROM crossings;")).toBeVisible();
  await expect(bare.getByRole("button", { name: "Run", exact: true }).first()).toBeDisabled();

  await page.goto(LESSON);
  await expect(page.getByRole("textbox", { name: "SQL editor" })).toHaveCount(2);
  const below = { name: "The same in Python" };
  expect(await page.getByRole("heading", below).boundingBox()).toEqual(
    await bare.getByRole("heading", below).boundingBox(),
  );
  await bare.close();
});

test("switching the language keeps the place, and is remembered", async ({ page }) => {
  await page.goto(LESSON);
  await expect(page.getByRole("button", { name: "Search" })).toBeEnabled();
  await page.getByRole("heading", { name: "Count the crossings" }).evaluate((heading) => heading.scrollIntoView());
  await page.getByRole("link", { name: "Русский" }).click();
  await expect(page).toHaveURL(/\/ru\/courses\/ferries\/timetable#/);
  await expect(page.getByRole("heading", { name: "Считаем рейсы" })).toBeInViewport();
  await expect(page.getByRole("heading", { level: 1 })).not.toBeInViewport();
  await page.goto("/");
  await expect(page).toHaveURL("/ru");
});

test("the theme follows the system until it is switched, and then comes with the page", async ({ page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.goto("/en");
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).not.toBe(light);
  await page.getByRole("button", { name: "Switch to the light theme" }).click();
  expect(await background()).toBe(light);
  expect(await (await page.reload())?.text()).toMatch(/<html[^>]* data-theme="light"/);
});

test("pages are accessible on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const path of ["/ru", "/en/courses/ferries", "/ru/courses/ferries/tickets", "/en/nowhere", LESSON]) {
    await page.goto(path);
    await expect(page.getByRole("button", { name: /^(Search|Поиск)$/ })).toBeEnabled();
    await expectAccessible(page);
  }
  await page.getByRole("button", { name: "Contents" }).click();
  await page.getByRole("link", { name: "Recap" }).click();
  await expect(page.getByRole("navigation", { name: "On this page" })).toBeHidden();
  await expect(page.getByRole("heading", { name: "Recap" })).toBeInViewport();
});
