import { expect, test } from "@playwright/test";
import { SiteProcess } from "../server/site-process";
import { expectAccessible } from "./accessible";

let site: SiteProcess;
test.beforeAll(async () => {
  site = await SiteProcess.start({ content: "tests/browser/fixtures/dag-lab" });
});
test.afterAll(() => site.remove());
const lesson = () => `${site.url}/en/courses/labs/first`;

for (const width of [360, 1440]) {
  test(`at ${width} px the lab takes the same room before its code has come as after`, async ({ browser }) => {
    const tops = [];
    for (const javaScriptEnabled of [false, true]) {
      const page = await browser.newPage({ javaScriptEnabled, viewport: { width, height: 900 } });
      await page.goto(lesson());
      await expect(page.getByRole("button", { name: "Trigger DAG" })).toBeEnabled({ enabled: javaScriptEnabled });
      tops.push((await page.getByText("The text after the lab.").boundingBox())?.y);
      await page.close();
    }
    expect(tops[1]).toBe(tops[0]);
  });
}

test("the recorded graph and the rule explorer need no engine, and a run plays as an animation", async ({ page }) => {
  await page.setExtraHTTPHeaders({ "save-data": "on" });
  const downloads: string[] = [];
  page.on("request", (request) => request.url().includes("/lab/") && downloads.push(request.url()));
  await page.goto(lesson());
  await expect(page.getByRole("button", { name: "load: no status" })).toBeVisible();

  const explorer = page.getByRole("group", { name: "Trigger rule explorer" });
  const rule = explorer.getByRole("button", { name: "one_failed skipped" });
  await expect(rule).toBeEnabled();
  await rule.press("Enter");
  await expect(explorer.getByRole("status")).toContainText(
    "Skipped: its rule is one_failed, and both a and b succeeded",
  );
  await explorer.getByRole("button", { name: "Add an upstream task" }).press("Enter");
  await explorer
    .getByRole("radiogroup", { name: "Upstream task c" })
    .getByRole("radio", { checked: true })
    .press("ArrowRight");
  await expect(explorer.getByRole("status")).toContainText("Ready to run: its rule is one_failed, and c failed");
  await expect(explorer.getByRole("button", { name: "all_success upstream_failed" })).toBeVisible();
  expect(downloads).toEqual([]);

  // Playback follows the wall clock, and could end before the next press.
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole("button", { name: "Trigger DAG" }).click();
  await page.getByRole("button", { name: "Pause" }).click();
  await page.clock.resume();
  await expect(page.getByRole("button", { name: "load: success" })).toHaveCount(0);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(page.getByRole("button", { name: "load: success" })).toBeVisible();

  await expect(page.getByRole("tab", { name: "Timeline" })).toHaveCount(0);
  await page.getByRole("button", { name: "More tools" }).click();
  await page.getByRole("tab", { name: "Timeline" }).click();
  await expectAccessible(page);
});
