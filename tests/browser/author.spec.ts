import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { scratchFolder } from "../scratch";
import { SiteProcess } from "../server/site-process";
import { violations } from "./accessible";
import { signInAs } from "./accounts";

interface Served {
  site: SiteProcess;
  edit(file: string, from: string, to: string): void;
}

/** Serves a copy of the fixture course, which the test may edit. */
const test = base.extend<{ serve: (command: "start" | "dev") => Promise<Served> }>({
  serve: async ({ page }, use) => {
    const content = scratchFolder("мой курс ");
    cpSync("tests/content/fixtures/site", content, { recursive: true });
    const edit = (name: string, from: string, to: string) => {
      const file = join(content, name.startsWith("datasets") ? name : `courses/pipelines/${name}`);
      writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
    };
    let site: SiteProcess | undefined;
    await use(async (command) => {
      site = await SiteProcess.start({ command, content });
      return { site, edit };
    });
    await page.close();
    await site?.remove();
  },
});

test("a preview follows saves, shows problems, and shows what other readers see", async ({ page, serve }) => {
  const { site, edit } = await serve("dev");
  await page.goto(`${site.url}/en/courses/pipelines/loads`);
  await expect(page.getByLabel("View as")).toBeEnabled();
  const scrolled = () => page.evaluate(() => Math.round(scrollY));
  await page.evaluate(() => scrollTo({ top: 300, behavior: "instant" }));

  await test.step("a save shows in place", async () => {
    edit("loads/en.mdx", "Now the total", "So the total");
    await expect(page.getByText("So the total stays at 70,695.")).toBeAttached();
    expect(await scrolled()).toBe(300);
  });

  await test.step("a slip shows with its file and line, over the last good text", async () => {
    edit("loads/en.mdx", "So the total", "For {{ ds }} the total");
    const problems = page.getByRole("complementary", { name: "Preview" }).getByRole("alert");
    await expect(problems).toContainText("loads/en.mdx:29: MDX reads {{ ds }} as JavaScript");
    await expect(page.getByText("So the total stays")).toBeAttached();
    expect(await violations(page, "aside[aria-label=Preview]")).toEqual([]);
    edit("loads/en.mdx", "For {{ ds }}", "Then");
    await expect(page.getByText("Then the total stays")).toBeAttached();
    await expect(problems).toBeHidden();
  });

  await test.step("a changed example and a changed dataset take effect", async () => {
    edit("loads/append.sql", "'append' AS way", "'edited' AS way");
    await expect(page.getByText("'edited'").first()).toBeAttached();
    const before = await scrolled();
    const reloaded = page.waitForEvent("load");
    edit("datasets/shop-orders.csv", "70000.00", "1.00");
    await reloaded;
    await expect.poll(scrolled).toBe(before);
    await page.getByRole("button", { name: "Run", exact: true }).first().click();
    await expect(page.getByRole("cell", { name: "696.00" })).toBeVisible();
  });

  await test.step("the author chooses whose view to see", async () => {
    await page.goto(`${site.url}/en/courses/pipelines/retries`);
    const secret = await page.getByRole("img", { name: "A locked picture" }).getAttribute("src");
    expect((await page.request.get(site.url + secret)).headers()["content-type"]).toBe("image/svg+xml");
    for (const view of ["Unpaid reader", "Signed-out reader"]) {
      const reloaded = page.waitForEvent("load");
      await page.getByLabel("View as").selectOption({ label: view });
      await reloaded;
      await expect(page.getByRole("heading", { name: "A retry" })).toBeVisible();
      await expect(page.getByText("LOCKEDMARKER")).toHaveCount(0);
      expect((await page.request.get(site.url + secret)).status()).toBe(404);
    }
    const open = await page.getByRole("img", { name: "An open picture" }).getAttribute("src");
    await expect(await page.request.get(site.url + open)).toBeOK();
  });
});

test("an admin reloads content, and content that does not load leaves the old", async ({ page, serve }) => {
  const { site, edit } = await serve("start");
  const admin = await page.context().browser().newContext({ baseURL: site.url });
  await signInAs(admin, "admin", { dataDir: site.dataDir });
  await page.context().addCookies(await admin.cookies());
  await admin.close();
  const lesson = async () => (await page.request.get(`${site.url}/en/courses/pipelines/loads`)).text();
  await page.goto(`${site.url}/en/admin`);

  edit("loads/en.mdx", "Now the total", "In <10s the total");
  await page.getByRole("button", { name: "Reload content" }).click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("loads/en.mdx:29: MDX reads <10s");
  expect(await lesson()).toContain("Now the total");

  edit("loads/en.mdx", "In <10s", "At once");
  await page.getByRole("button", { name: "Reload content" }).click();
  await expect(page.getByText("Content reloaded: 4 lessons.")).toBeVisible();
  expect(await lesson()).toContain("At once the total");
});
