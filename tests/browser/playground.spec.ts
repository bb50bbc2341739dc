import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { signIn, signInAs } from "./accounts";
import { press } from "./press";
import { writeCode } from "./write-code";

const DAG = `from airflow.sdk import DAG, task
from cities import greeting, Shell

with DAG("mine"):
    @task
    def greet():
        print(greeting, open("/opt/airflow/include/города.CSV").read().split()[-1])
    greet() >> Shell(task_id="count", bash_command="count.sh")
`;

const listed = (page: Page) => page.getByRole("listbox", { name: "Files" }).getByRole("option");
const textOf = (page: Page, path: string) => page.getByRole("textbox", { name: `Text of ${path}` });
const sandbox = (page: Page) => page.getByRole("group", { name: /^SQL sandbox/ });
const sqlEditor = (page: Page) => sandbox(page).getByRole("textbox", { name: "SQL editor" });

async function open(page: Page, files: Record<string, string | Buffer>) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open files")]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) })),
  );
}

/** As the system does it: an event made in the page cannot carry a folder. */
async function drop(page: Page, folder: string) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
}

async function runSql(page: Page, sql: string) {
  await writeCode(sqlEditor(page), sql);
  await sandbox(page).getByRole("button", { name: "Run", exact: true }).click();
}

test.beforeEach(async ({ page }) => {
  await page.goto("/en/playground");
  await expect(page.getByRole("button", { name: "Open files" })).toBeEnabled();
});

test("a dropped project runs, \\copy reads its data, and the server is sent none of it", async ({ page }, info) => {
  const project = {
    "dags/mine.py": `\ufeff${DAG.replaceAll("\n", "\r\n")}`,
    "dags/cities.py":
      'from airflow.providers.standard.operators.bash import BashOperator as Shell\ngreeting = "Hello,"',
    "dags/count.sh": '\ufeffset -e\r\necho "{{ ds }}: $(wc -l < /opt/airflow/include/города.CSV) lines"\r\n',
    "include/города.CSV": "\ufeffname\r\nКазань\r\n",
    "include/old.csv": Buffer.of(0xcc, 0xee),
    ".git/config.txt": "",
  };
  const folder = info.outputPath("project");
  for (const [path, content] of Object.entries(project)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  const sent: string[] = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  await drop(page, folder);
  await expect(listed(page)).toHaveText([
    /^dags\/cities.py/,
    /^dags\/count.sh/,
    /^dags\/mine.py/,
    /^include\/города.CSV/,
  ]);
  await expect(page.getByRole("region", { name: "Your files" })).toContainText(/old.csv — This is not UTF-8/);

  await press(page, "Open in the DAG lab");
  const lab = page.getByRole("group", { name: /^DAG lab/ });
  await press(page, "Trigger DAG");
  await lab.getByRole("button", { name: "greet: success" }).click();
  await expect(lab.getByRole("group", { name: "Details" })).toContainText("Hello, Казань");
  await lab.getByRole("button", { name: "count: success" }).click();
  await expect(lab.getByRole("group", { name: "Details" })).toContainText("2026-06-01: 2 lines");

  await open(page, { "large.csv": "some city\n".repeat(400_000) });
  await expect(page.getByText("There is no room to store these")).toBeVisible();
  await runSql(
    page,
    `CREATE TABLE t (name text);
\\copy t FROM 'include/города.csv' CSV HEADER
\\copy t FROM large.csv
SELECT max(name) || count(*) FROM t`,
  );
  await expect(sandbox(page).getByRole("cell", { name: "Казань400001" })).toBeVisible();
  expect(sent).toEqual([]);

  await page.getByRole("link", { name: "Русский" }).click();
  await expect(page.getByRole("heading", { name: "Ваши файлы" })).toBeVisible();
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
});

test("files outlast a clash, a rename, a removal and a reload, and each person has their own", async ({
  page,
  request,
}) => {
  await open(page, { "a.sql": "SELECT 1" });
  await expect(listed(page)).toHaveCount(1);
  await open(page, { "a.sql": "SELECT 2" });
  await press(page, "Keep both");
  await press(page, "Rename");
  await page.getByLabel("Name", { exact: true }).fill("sql/b.sql");
  await page.keyboard.press("Enter");
  await expect(textOf(page, "sql/b.sql")).toHaveText("SELECT 2");
  await press(page, "Remove");
  await press(page, "Undo");

  const second = await page.context().newPage();
  await second.goto("/en/playground");
  await writeCode(textOf(second, "a.sql"), "SELECT 3");
  await second.close();
  await listed(page).first().click();
  await expect(textOf(page, "a.sql")).toHaveText("SELECT 3");

  await signIn(page, await signInAs({ request }, "student"));
  await page.reload();
  await expect(page.getByRole("region", { name: "Is this your work?" })).toBeVisible();
  await expect(listed(page)).toHaveCount(0);
  await press(page, "Add to my account");
  await expect(listed(page)).toHaveText([/^a.sql/, /^sql\/b.sql/]);
  await page.context().clearCookies();
  await page.reload();
  await expect(page.getByRole("button", { name: "Open files" })).toBeEnabled();
  await expect(listed(page)).toHaveCount(0);
  // These are the stores that the lab's worker could open.
  expect(await page.evaluate(async () => [await indexedDB.databases(), await caches.keys()])).toEqual([[], []]);
});

test("a shared link runs nothing until it is asked to, and replaces no draft or file", async ({ page }) => {
  await open(page, { "theirs.py": 'from airflow.sdk import DAG\nraise ValueError("imp" + "orted")' });
  await writeCode(sqlEditor(page), "SELECT 'theirs'");
  await press(page, "Share");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await expectAccessible(page, "dialog[open]");
  await page.keyboard.press("Escape");
  await writeCode(sqlEditor(page), "SELECT 'mine'");
  await writeCode(textOf(page, "theirs.py"), "# mine");
  const stored = () => page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("draft:")));
  const before = (await stored()).sort();

  await page.goto(link);
  await expect(textOf(page, "theirs.py")).toContainText("raise ValueError");
  await page.getByRole("link", { name: "Русский" }).click();
  await expect(page.getByRole("heading", { name: "Код по ссылке" })).toBeVisible();
  await page.getByRole("link", { name: "English" }).click();
  await expect(page.getByRole("heading", { name: "Shared code" })).toBeVisible();
  await expectAccessible(page);
  expect([page.workers(), new URL(page.url()).hash]).toEqual([[], new URL(link).hash]);

  await press(page, "Open in the labs");
  await expect(sqlEditor(page)).toHaveText("SELECT 'theirs'");
  await writeCode(sqlEditor(page), "SELECT 'edited'");
  await page.getByRole("heading", { name: "DAG lab" }).scrollIntoViewIfNeeded();
  await press(page, "Trigger DAG");
  await expect(page.getByRole("group", { name: /^DAG lab/ })).toContainText("ValueError: imported");
  expect((await stored()).sort()).toEqual(before);

  await press(page, "Keep as my own");
  await press(page, "Keep both");
  await expect(listed(page)).toHaveCount(3);
  await expect(sqlEditor(page)).toHaveText("SELECT 'edited'");
  expect(await stored()).toEqual(expect.arrayContaining(before));

  await page.evaluate((hash) => location.assign(hash), new URL(link).hash.slice(0, -20));
  await expect(page.getByText("This link has been cut short.")).toBeVisible();
});
