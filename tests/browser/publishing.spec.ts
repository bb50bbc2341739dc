import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { MAX_REQUEST_BYTES } from "@/lib/publishing/limits";
import { madeCourse, writeFiles } from "../publishing/made-course";
import { scratchFolder } from "../scratch";
import { SiteProcess } from "../server/site-process";
import { expectAccessible } from "./accessible";
import { signInAs } from "./accounts";

const scratch = scratchFolder();

const lesson = (words: string) => `${words}\n\n![A dot](dot.svg)\n\n<Sandbox file="look.sql" dataset="shop" />`;
const course = (id: string, words: string) =>
  madeCourse(id, {
    text: lesson(words),
    more: {
      [`courses/${id}/intro/look.sql`]: "SELECT * FROM owner;",
      [`courses/${id}/intro/dot.svg`]: '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
      [`courses/${id}/intro/outcomes.json`]: JSON.stringify({
        "look.sql": {
          kind: "sql",
          runs: [{ statements: [{ tag: "SELECT 1", columns: ["name"], rows: [[`${id} data`]] }] }],
        },
      }),
      "datasets/shop.sql": `CREATE TABLE owner AS SELECT '${id} data' AS name;`,
    },
  });

test("an admin makes a token, an author publishes with it, and the admin restores a version", async ({ browser }) => {
  const site = await SiteProcess.start({ content: writeFiles(join(scratch, "site"), course("kept", "Kept.")) });
  try {
    const page = await (await browser.newContext({ baseURL: site.url })).newPage();
    await signInAs(page, "admin", { dataDir: site.dataDir });
    await page.goto("/en/admin/tokens");
    await page.getByLabel("Whose it is").fill("Grace");
    await page.getByRole("button", { name: "Make a token" }).click();
    const token = await page.getByRole("textbox", { name: "Token" }).inputValue();
    await expect(page.locator("main :focus")).toContainText("Copy the token now.");
    await expectAccessible(page, "main");
    const run = (command: string, folder: string) =>
      spawnSync(process.execPath, ["bin/runtwice.js", command, site.url, "--content", join(scratch, folder)], {
        env: { ...process.env, RUNTWICE_TOKEN: token },
        encoding: "utf8",
      });

    writeFiles(join(scratch, "hers"), course("post", "First words."));
    expect(run("publish", "hers")).toMatchObject({ status: 0, stdout: expect.stringContaining("post as version 1") });
    expect(run("pull", "his").status).toBe(0);
    writeFiles(join(scratch, "hers"), course("post", "Second words."));
    expect(run("publish", "hers").stdout).toContain("post as version 2");
    expect(run("publish", "his")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("-First words.\n+Second words."),
    });

    await page.goto("/en/courses/post/intro");
    await expect(page.getByText("Second words.")).toBeVisible();
    await page.getByRole("button", { name: "Run", exact: true }).click();
    await expect(page.getByRole("cell", { name: "post data" })).toBeVisible();
    expect((await (await page.request.get("/api/datasets/shop?course=kept")).json()).sql).toContain("kept data");
    const picture = page.getByRole("img", { name: "A dot" });
    await expect(picture).toHaveJSProperty("naturalWidth", 9);
    expect((await page.request.get(await picture.getAttribute("src"))).headers()["content-disposition"]).toBe(
      "attachment",
    );

    await page.goto("/en/admin/courses");
    await expectAccessible(page, "main");
    await page.getByRole("link", { name: "post, version 1" }).click();
    await page.getByRole("button", { name: "Restore" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Restore" }).click();
    await page.getByRole("link", { name: "post, version 3" }).click();
    await expect(page.getByText("Restored from version 1 · Ada Student")).toBeVisible();
    await expect(page.getByText("+First words.")).toBeVisible();
    expect(await (await page.request.get("/en/courses/post/intro")).text()).toContain("First words.");

    const headers = { authorization: `Bearer ${token}`, "content-encoding": "gzip" };
    const data = gzipSync(Buffer.alloc(MAX_REQUEST_BYTES + 1), { level: 1 });
    expect((await page.request.post("/api/v1/versions", { headers, data })).status()).toBe(413);

    await page.goto("/en/admin/tokens");
    await page.getByRole("button", { name: "Revoke" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
    await expect(page.getByRole("cell", { name: "Revoked" })).toBeFocused();
    expect((await page.request.get("/api/v1/versions", { headers })).status()).toBe(401);
  } finally {
    await site.remove();
  }
});
