import { join } from "node:path";
import { type Browser, expect, type Page, test } from "@playwright/test";
import { madeCourse, writeFiles } from "../publishing/made-course";
import { scratchFolder } from "../scratch";
import { SiteProcess } from "../server/site-process";
import { expectAccessible } from "./accessible";
import { type Account, signInAs } from "./accounts";
import { press } from "./press";

test.describe.configure({ mode: "serial" });

const scratch = scratchFolder();
const DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
let site: SiteProcess;
let [admin, author, student]: Page[] = [];
let account: Account;

const visitor = async (browser: Browser) => (await browser.newContext({ baseURL: site.url })).newPage();
const preview = (page: Page) => page.frameLocator("iframe");
const editor = (page: Page, name = "en.mdx") => page.getByRole("textbox", { name, exact: true });
const inDialog = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true }).click();

async function append(page: Page, text: string) {
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.insertText(`\n${text}`);
}

test.beforeAll(async ({ browser }) => {
  const locked = { "courses/post/intro/lesson.yaml": "{ id: post-intro, level: beginner, minutes: 1, free: false }" };
  const files = [
    ...madeCourse("post", { text: "Helo.\n\n<Paywall />\n\nLocked words.", more: locked }),
    ...madeCourse("other"),
  ];
  site = await SiteProcess.start({ content: writeFiles(join(scratch, "site"), files) });
  [admin, author, student] = [await visitor(browser), await visitor(browser), await visitor(browser)];
  await signInAs(admin, "admin", { dataDir: site.dataDir });
  account = await signInAs(author);
  await signInAs(student, "student", { unlocked: true, dataDir: site.dataDir });
});

test.afterAll(() => site.remove());

test("an admin names an author, who gets that course and no other", async () => {
  await admin.goto("/en/admin/authors");
  const card = admin.getByRole("region", { name: "post" });
  await card.getByLabel("Author's email address").fill(account.email.toUpperCase());
  await card.getByRole("button", { name: "Add an author" }).click();
  await expect(card.getByRole("listitem")).toContainText(`${account.email} Not confirmed`);

  expect((await author.request.get("/api/studio/other")).status()).toBe(403);
  expect((await author.request.get("/en/studio/other/preview/intro")).status()).toBe(404);
  expect((await student.request.get("/lab/manifest.json?course=draft/post")).status()).toBe(403);
  expect(await (await author.request.get("/en/courses/other/intro")).text()).not.toContain("/studio/other");
  await author.goto("/en/courses/post/intro");
  await expect(author.getByText("Locked words.")).toBeVisible();
  expect(await (await student.request.get("/en/courses/post/intro")).text()).not.toContain("/studio");
  await author.getByRole("link", { name: "Edit this lesson" }).click();
  await expect(preview(author).getByText("Locked words.")).toBeVisible();
  await press(author, "Switch to the dark theme");
  await expect(preview(author).locator("html")).toHaveAttribute("data-theme", "dark");
});

test("typing reaches the preview and no student, outlives a dropped link, and never overwrites another's", async () => {
  await append(author, "<script>alert(1)</script>");
  await expect(author.getByRole("button", { name: /en\.mdx:11 .*<script>/ })).toBeVisible();
  await expectAccessible(author, ".studio");
  await press(author, "Actions for this file");
  await press(author, "Undo all changes");
  await inDialog(author, "Undo all changes");
  await expect(editor(author)).not.toContainText("script");
  await expect(author.getByText("No changes to publish")).toBeVisible();
  await expect(author.getByRole("button", { name: "Actions for this file" })).toBeFocused();

  await admin.goto("/en/studio/post");
  await expect(editor(admin)).toContainText("Helo.");
  await author.context().setOffline(true);
  await append(author, "From the author.\n");
  await expect(author.getByText("Your text is kept in this browser")).toBeVisible();
  await append(admin, "From the admin.\n");
  await expect(preview(admin).getByText("From the admin.")).toBeVisible();
  await admin.goto("about:blank");
  await author.context().setOffline(false);
  await author.reload();
  await expect(author.getByRole("figure", { name: "Your text" })).toContainText("From the author.");
  await expect(author.getByRole("figure", { name: "The saved text" })).toContainText("From the admin.");
  await expectAccessible(author, "figure");
  await press(author, "Publish");
  await expect(author.getByText("Some text is not saved yet.")).toBeVisible();
  await press(author, "Keep my text");
  await expect(author.getByText("Some text is not saved yet.")).toBeHidden();
  await expect(preview(author).getByText("From the author.")).toBeVisible();
  expect(await (await student.request.get("/en/courses/post/intro")).text()).not.toContain("From the");
});

test("an author adds data, an image and an exercise, tries them, and publishes", async () => {
  const upload = (name: string, text: string) =>
    author
      .getByRole("dialog")
      .getByLabel("Files", { exact: true })
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await press(author, "Add a dataset");
  await author.getByLabel("Dataset name").fill("towns");
  await upload("towns.csv", "\ufeffname;people\r\nTver;400\r\n");
  await expectAccessible(author, "dialog[open]");
  await inDialog(author, "Add");
  await inDialog(author, "Done");

  await press(author, "Add to this lesson");
  await press(author, "Upload files");
  await upload("dot.svg", DOT);
  await inDialog(author, "Upload");
  await expect(editor(author, "dot.svg")).toBeVisible();
  const look = { path: "courses/post/intro/look.sql", text: "TABLE towns;", revision: 0 };
  await expect(await author.request.put("/api/studio/post/file", { data: look })).toBeOK();

  await press(author, "Add to this lesson");
  await press(author, "Add an exercise");
  await author.getByLabel("Title").fill("First query");
  await author.getByLabel("Kind").selectOption("sql-query");
  await inDialog(author, "Add");
  await expect(author.getByText("The check found no problems.")).toBeVisible();

  await author
    .getByRole("button", { name: /^en\.mdx/ })
    .first()
    .click();
  await expect(editor(author)).toContainText('<Exercise name="first-query" />');
  await append(author, '![A dot](dot.svg)\n\n<Sandbox file="look.sql" dataset="towns" />\n');
  await expect(preview(author).getByAltText("A dot")).toHaveJSProperty("naturalWidth", 9);
  await preview(author).locator(".lesson-lab").last().getByRole("button", { name: "Run", exact: true }).click();
  await expect(preview(author).getByRole("cell", { name: "Tver" })).toBeVisible();

  const exercise = preview(author).locator("#exercise-first-query");
  const judged = author.waitForResponse(/attempts$/);
  await exercise.getByRole("button", { name: /^Check/ }).click();
  expect((await judged).status()).toBe(200);
  const kept = await (await author.request.get("/api/account/export")).json();
  expect(kept).toMatchObject({
    attempts: [],
    drafts: [],
    exercise_progress: [],
    course_authors: [{ courseId: "post" }],
  });

  await press(author, "Publish");
  await expect(author.getByRole("dialog")).toContainText("courses/post/intro/outcomes.json");
  await expectAccessible(author, "dialog[open]");
  await inDialog(author, "Publish these changes");
  await expect(author.getByText("Published as version 1.")).toBeVisible();
  await expect(author.getByText("No changes to publish")).toBeVisible();
  expect(await (await student.request.get("/en/courses/post/intro")).text()).toContain("From the author.");
});

test("the preview says why a dataset does not load", async () => {
  const files = {
    "datasets/bad.sql": "SELECT 1;\nTABLE nowhere;",
    "courses/other/intro/a.sql": "SELECT 1;",
  };
  for (const [path, text] of Object.entries(files))
    await expect(await admin.request.put("/api/studio/other/file", { data: { path, text, revision: 0 } })).toBeOK();
  await admin.goto("/en/studio/other?lesson=intro");
  await append(admin, '\n<Sandbox file="a.sql" dataset="bad" />\n');
  await preview(admin).getByRole("button", { name: "Run", exact: true }).click();
  await expect(preview(admin).getByText(/line 2: .*"nowhere" does not exist/)).toBeVisible();
  await expect(preview(admin).getByText("The download failed")).toHaveCount(0);
});

test("a text that the editor cannot parse leaves the studio open", async () => {
  const text = `${"*a **b ".repeat(8000)}${" c** d*".repeat(8000)}`;
  await admin.request.put("/api/studio/other/file", { data: { path: "courses/other/deep.mdx", text, revision: 0 } });
  await admin.goto("/en/studio/other?file=courses/other/deep.mdx");
  await expect(admin.getByText("The editor cannot open this text.")).toBeVisible();
  await press(admin, "course.yaml");
  await expect(editor(admin, "course.yaml")).toContainText("id: other");
  await admin.goto("about:blank");
});

test("an author who is removed is refused at the next request, and saves their text once they are named again", async () => {
  await admin.request.delete("/api/admin/authors", { data: { courseId: "post", userId: account.id } });
  expect((await author.request.get("/api/studio/post")).status()).toBe(403);
  expect(await (await author.request.get("/en/courses/post/intro")).text()).not.toContain("Locked words.");
  await author.keyboard.press("Escape");
  await append(author, "Too late.\n");
  await expect(author.getByText("en.mdx is not saved")).toBeVisible();
  await admin.request.post("/api/admin/authors", { data: { courseId: "post", email: account.email } });
  await press(author, "Try again");
  await expect(author.getByText("Draft saved · 1 file changed")).toBeVisible();
});
