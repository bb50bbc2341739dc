import { type Browser, expect, type Page } from "@playwright/test";
import { runAnswer } from "@/lib/grading/kinds/playbooks";
import { forWire } from "@/lib/grading/wire";
import { nodeLab } from "@/lib/lab/node-lab";
import { FIXTURE_SITE, loadExercise } from "../grading/open-exercise";
import type { MailServer } from "../server/mail-server";
import type { SiteProcess } from "../server/site-process";
import { expectAccessible } from "./accessible";
import { signInAs } from "./accounts";
import { startMailingSite, testOn } from "./own-site";
import { press } from "./press";

let site: SiteProcess;
let mail: MailServer;
const test = testOn(() => site);
test.use({ timezoneId: "Europe/Berlin" });

test.beforeAll(async () => {
  ({ site, mail } = await startMailingSite(FIXTURE_SITE));
});
test.afterAll(() => Promise.all([site.remove(), mail.close()]));

async function person(browser: Browser, role: "student" | "instructor" | "admin", name: string, unlocked = false) {
  const page = await (await browser.newContext({ baseURL: site.url })).newPage();
  return { page, ...(await signInAs(page, role, { name, unlocked, dataDir: site.dataDir })) };
}

async function teach(page: Page) {
  const account = await signInAs(page, "instructor", { name: "Grace", dataDir: site.dataDir });
  const { id } = await (await page.request.post("/api/classes", { data: { name: "Autumn" } })).json();
  const assign = [{ lessonId: "grading-paid", dueAt: "2099-01-15T22:59:59.999Z" }];
  await expect(await page.request.patch(`/api/classes/${id}/assignments`, { data: { assign } })).toBeOK();
  return { ...account, path: `/en/classes/${id}` };
}

const confirm = (page: Page, name: string) => page.getByRole("dialog").getByRole("button", { name }).click();
const linkFor = (email: string) =>
  /http\S+classes\/join\S+/.exec(
    mail.inbox.findLast(({ to, body }) => to === email && body.includes("join"))?.body ?? "",
  )?.[0] ?? "";

test("a roster is shown, mailed and joined, and an assistant verifies a paid exercise", async ({ page, browser }) => {
  const { path } = await teach(page);
  const [student, assistant] = [await person(browser, "student", "Ada", true), await person(browser, "student", "Tom")];
  await page.goto(path);
  await page.getByRole("link", { name: "Invite from a list" }).click();
  const table =
    "Group 1\r\nSurname\tFirst name\tEmail\r\nИванова\tАнна\tanna@example.org\r\nB\tBob\tbob@example.org\r\nC\tCy\tcy@gmail";
  await expect(page.getByLabel("CSV file")).toBeEnabled();
  await page
    .getByLabel("CSV file")
    .setInputFiles({ name: "gc.xls", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${table}`, "utf16le") });
  await expect(page.getByRole("row", { name: "anna@example.org" })).toContainText("Анна Иванова");
  await expect(page.getByText("Line 5 has an incomplete or mistyped address")).toBeVisible();
  await expectAccessible(page);
  expect(linkFor("anna@example.org")).toBe("");
  await press(page, "Invite 2 people");
  await expect(page.getByText("2 emails were sent.")).toBeVisible();

  await student.page.goto(linkFor("anna@example.org"));
  await expect(student.page.getByRole("main")).toContainText("made for anna@example.org");
  await press(student.page, "Join class");
  await expect(student.page.getByRole("region", { name: "Autumn" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("region", { name: "Not joined yet: 1" })).toContainText("bob@example.org");

  const { exercise, bundle, datasets } = await loadExercise("gate", FIXTURE_SITE);
  const code = Object.entries(bundle.files).find(([name]) => name.startsWith("solution"))?.[1] ?? "";
  const lab = nodeLab({ datasets });
  const report = forWire(await runAnswer(lab, exercise.plan, code).finally(() => lab.close()));
  const data = { code, report, version: exercise.version, final: true };
  await expect(await student.page.request.post("/api/exercises/gate/attempts", { data })).toBeOK();

  await page.goto(`${path}/settings`);
  await press(page, "Add a co-instructor or assistant");
  await page.getByRole("dialog").getByLabel("Email address").fill(assistant.email);
  await confirm(page, "Add");
  await expect(page.getByRole("region", { name: "Staff" })).toContainText(assistant.email);
  await expectAccessible(page);
  expect((await assistant.page.request.get("/api/exercises/gate")).status()).toBe(403);
  await assistant.page.goto(linkFor(assistant.email));
  await press(assistant.page, "Join the staff");
  await expect(assistant.page.getByRole("link", { name: "Passed, verified" })).toBeVisible({ timeout: 90_000 });
  await assistant.page.goto(`${path}/assignments`);
  await expect(assistant.page.getByRole("main").getByRole("listitem")).toHaveText([/Due Jan 15, 2099/]);
  await assistant.page.goto("/en/courses/kinds/paid");
  await expect(assistant.page.locator("#exercise-gate")).toBeVisible();
  const bobsToken = linkFor("bob@example.org").split("/").at(-1);
  expect(await (await assistant.page.request.get(`${path}/roster`)).text()).not.toContain(bobsToken);
});

test("a class is copied, archived and restored, and outlives its owners", async ({ page, browser }) => {
  const { path, password } = await teach(page);
  await page.goto(`${path}/settings`);
  await press(page, "Copy for next term");
  await page.getByLabel("Move the earliest date to").fill("2099-07-16");
  await expect(page.getByRole("dialog")).toContainText("182 days");
  await expectAccessible(page);
  await confirm(page, "Make the copy");
  await expect(page.getByRole("heading", { name: "Autumn (copy)" })).toBeVisible();
  await expect(page.locator("input[value='2099-07-16']")).toBeVisible();

  await page.goto(`${path}/settings`);
  await press(page, "Archive");
  await confirm(page, "Archive");
  await expect(page.getByText("This class is archived.")).toBeVisible();
  await page.goto("/en/classes");
  await page.getByText("Archived classes: 1").click();
  await page.getByRole("link", { name: "Autumn", exact: true }).click();
  await press(page, "Restore");
  const link = await page.getByLabel("Join link").inputValue();

  const [heir, next, admin] = [
    await person(browser, "instructor", "Edsger"),
    await person(browser, "instructor", "Barbara"),
    await person(browser, "admin", "Root"),
  ];
  await page.goto("/en/account");
  await press(page, "Delete my account");
  await page.getByLabel("Another instructor’s email address").fill(heir.email);
  await page.getByRole("dialog").getByLabel("Password").fill(password);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await page.waitForURL("/en");
  await page.goto(new URL(link, site.url).href);
  await expect(page.getByText("Edsger invites you")).toBeVisible();

  expect(() => site.run("admin", "role", heir.email, "student")).toThrow(/owns "Autumn".*--successor/);
  expect(site.run("admin", "role", heir.email, "student", "--successor", next.email)).toContain("Handed to");
  await admin.page.goto(`/en/admin/users/${next.id}`);
  await admin.page.getByRole("combobox", { name: "Role" }).selectOption("student");
  await admin.page.getByLabel("Nobody: archive them").check();
  await press(admin.page, "Change role");
  await expect(admin.page.getByText("Who takes")).toBeHidden();
  await admin.page.goto("/en/admin/classes?q=copy");
  await press(admin.page, "Choose an owner");
  await admin.page.getByLabel("New owner’s email address").fill(admin.email);
  await confirm(admin.page, "Make them the owner");
  await expect(admin.page.getByRole("list", { name: "Classes" })).toContainText("Root ·");
});
