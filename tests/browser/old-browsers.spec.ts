import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { LESSON, test } from "./reading-site";

const notices = (page: Page) => page.locator("aside[id^=browser-]").filter({ visible: true });

test("a browser that cannot parse the site's scripts is told so, and shows the text", async ({ page }) => {
  await page.addInitScript("delete AbortSignal.any");
  await page.route("**/_next/**/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "class {" }));
  await page.goto(LESSON);
  await expect(notices(page)).toContainText(["Use Chrome or Edge 120, Firefox 128 or Safari 17.4"]);
  await expect(page.getByRole("article")).toBeVisible();
  await page.goto("/ru/sign-in");
  await expect(notices(page)).toContainText(["Этот браузер устарел"]);
});

test("scripts that fail in an old browser leave the lesson's text and the notice", async ({ page }) => {
  await page.addInitScript("delete CSS.registerProperty; delete window.IntersectionObserver");
  const failed = page.waitForEvent("console", (message) => message.text().includes("IntersectionObserver"));
  await page.goto(LESSON);
  await failed;
  await expect(page.getByRole("article")).toBeVisible();
  await expect(notices(page)).toContainText(["This browser is too old"]);
});

test("with WebAssembly turned off, a page with labs says so, and so does a lab", async ({ page }) => {
  await page.goto(LESSON);
  await expect(notices(page)).toHaveCount(0);
  await page.addInitScript("delete window.WebAssembly");
  await page.goto("/en");
  await expect(notices(page)).toHaveCount(0);

  await page.goto(LESSON);
  await expect(notices(page)).toContainText(["WebAssembly is turned off"]);
  const sandbox = page.getByRole("group", { name: "SQL sandbox: count.sql" });
  await sandbox.getByRole("button", { name: "Run", exact: true }).click();
  await expect(sandbox.getByRole("alert")).toContainText("WebAssembly is turned off");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Русский" }).click();
  await expect(notices(page)).toContainText(["отключён WebAssembly"]);
});
