import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { scratchFolder } from "../scratch";
import { SiteProcess } from "../server/site-process";
import { expectAccessible } from "./accessible";
import { signInAs } from "./accounts";
import { press } from "./press";

const scratch = scratchFolder();
let site: SiteProcess;
test.beforeAll(async () => {
  mkdirSync(join(scratch, "site/courses"), { recursive: true });
  site = await SiteProcess.start({ content: join(scratch, "site") });
});
test.afterAll(() => site?.remove());

const LESSON = "/en/courses/demo/welcome";

test("a new project is published, done by a guest, and in a class returned, sent again and scored", async ({
  browser,
}) => {
  const open = async () => (await browser.newContext({ baseURL: site.url })).newPage();
  const [grace, ada] = [await open(), await open()];
  await signInAs(grace, "admin", { name: "Grace", dataDir: site.dataDir });
  const made = async (path: string, data: object) => (await grace.request.post(path, { data })).json();
  const env = { ...process.env, RUNTWICE_TOKEN: (await made("/api/admin/tokens", { scope: "publish" })).token };
  const content = join(scratch, "hers");
  for (const command of ["new course demo", "new exercise demo/welcome/own --kind project", `publish ${site.url}`])
    execFileSync(process.execPath, ["bin/runtwice.js", ...command.split(" "), "--content", content], { env });

  await ada.goto(`${LESSON}#exercise-own`);
  await expect(ada.getByRole("link", { name: "Sign in to attach files" })).toBeVisible();
  await press(ada, "Send");
  await expect(ada.getByText("There is nothing to send yet.")).toBeVisible();
  await ada.getByLabel("Your answer").fill("A guest's work");
  await press(ada, "Send");
  await expect(ada.getByText("nobody will score it and it counts as done")).toBeVisible();
  await expectAccessible(ada);
  await ada.evaluate(() => localStorage.clear());

  const { id } = await made("/api/classes", { name: "Monday" });
  const lessonId = /^id: (.+)/m.exec(readFileSync(join(content, "courses/demo/welcome/lesson.yaml"), "utf8"))?.[1];
  await grace.request.patch(`/api/classes/${id}/assignments`, { data: { assign: [{ lessonId }] } });
  const token = /classes\/join\/(\w+)/.exec(await (await grace.request.get(`/en/classes/${id}`)).text())?.[1];
  await signInAs(ada, "student", { name: "Ada", dataDir: site.dataDir });
  await expect(await ada.request.post("/api/classes/join", { data: { token } })).toBeOK();

  await ada.reload();
  const page = {
    name: "отчёт.html",
    mimeType: "text/html",
    buffer: Buffer.from("\ufeff<script>alert(1)</script>\r\n"),
  };
  await ada.locator("input[type=file]").setInputFiles([page, { ...page, name: "empty.sql", buffer: Buffer.alloc(0) }]);
  await expect(ada.getByText("empty.sql was not attached. It is empty.")).toBeVisible();
  await ada.getByLabel("Your answer").fill("It <b>deletes</b> the day.\nThen it inserts.");
  await ada.getByLabel("Link to your work").fill("javascript:alert(1)");
  await press(ada, "Send");
  await expect(ada.getByLabel("Link to your work")).toBeFocused();
  await ada.getByLabel("Link to your work").fill("example.com/ada");
  await press(ada, "Send");
  await expect(ada.getByText("waits for a score in “Monday”")).toBeVisible();
  await expectAccessible(ada);

  await grace.goto(`/en/classes/${id}`);
  await expect(grace.getByRole("link", { name: /Waits for a score, 1 attempt/ })).toBeVisible();
  await expectAccessible(grace);
  await grace.getByRole("link", { name: /^Queue/ }).click();
  await grace.getByRole("link", { name: /To score/ }).click();
  await expect(grace.getByText("It <b>deletes</b> the day.")).toBeVisible();
  await expect(grace.getByRole("link", { name: "https://example.com/ada" })).toHaveAttribute("rel", /noopener/);
  const [download] = await Promise.all([grace.waitForEvent("download"), grace.getByText(page.name).click()]);
  expect(readFileSync(await download.path())).toEqual(page.buffer);
  await grace.getByLabel("Return it for more work").check();
  await grace.getByLabel("Remarks").fill("Wrap it in `BEGIN`.");
  await grace.reload();
  await expect(grace.getByLabel("Remarks")).toHaveValue("Wrap it in `BEGIN`.");
  await expectAccessible(grace);
  await press(grace, "Return");
  await expect(grace.getByRole("button", { name: "Withdraw the decision" })).toBeVisible();

  await ada.goto("/en/classes");
  await expect(ada.getByRole("link", { name: /Unread comments: 1/ })).toBeVisible();
  await expect(ada.getByText("Wrap it in BEGIN.")).toBeVisible();
  await expectAccessible(ada);
  await ada.getByRole("link", { name: "was returned to you" }).click();
  await expect(ada.getByText("Returned in “Monday”")).toBeVisible();
  await expect(ada.getByRole("link", { name: page.name })).toBeVisible();
  await ada.getByLabel("Your answer").fill("Now in one transaction.");
  await press(ada, "Send");
  await expect(ada.getByText("waits for a score in “Monday”")).toBeVisible();

  await grace.reload();
  await grace.getByLabel("The load is safe to run twice").fill("5.5");
  await grace.getByLabel("The explanation is clear").fill("2");
  await press(grace, "Accept");
  await expect(grace.getByText("Accepted: 7.5 of 10")).toBeVisible();
  await expectAccessible(grace);
  await ada.reload();
  await expect(ada.getByText("Accepted in “Monday”: 7.5 of 10")).toBeVisible();
  await expectAccessible(ada);

  await press(grace, "Withdraw the decision");
  await expect(grace.getByRole("button", { name: "Score it" })).toBeVisible();
});
