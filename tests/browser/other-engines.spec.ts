import { writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { test as base } from "@playwright/test";
import { Key, type WebDriver } from "selenium-webdriver";
import { newAccount, promoCode } from "./accounts";
import { FIRST_LESSON } from "./first-lesson";
import { browsers, withBrowser } from "./webdriver/browsers";
import { Part } from "./webdriver/part";

const MOST_TYPED = 70;
const ENDLESS = "DO $$ BEGIN LOOP END LOOP; END $$";
const BASH_DAG = [
  "from airflow.sdk import DAG",
  "from airflow.providers.standard.operators.bash import BashOperator",
  'dag = DAG("piped")',
  `BashOperator(task_id="script", dag=dag, bash_command="psql -Atc 'SELECT 6' | gzip | zcat | jq '. * 7' | sed s/^/n=/")`,
].join("; ");
const RELOAD = [
  "BEGIN",
  "DELETE FROM fact_orders WHERE order_date = '{{ ds }}'",
  "INSERT INTO fact_orders SELECT order_id, '{{ ds }}', city, amount FROM orders WHERE ordered_at::date = '{{ ds }}'",
  "COMMIT;",
].join("; ");

const editorOf = (lab: Part) => lab.find('*[@contenteditable = "true"]');

async function run(lab: Part, code: string, button = "Run") {
  await (code.length > MOST_TYPED ? editorOf(lab).insert(code) : editorOf(lab).type(code));
  await lab.press(button);
}

async function journey(driver: WebDriver, site: string) {
  const main = new Part(driver).find("main");

  await base.step("sign up and unlock the course", async () => {
    const { name, email, password } = newAccount();
    await driver.get(site + FIRST_LESSON);
    await main.find('a[normalize-space() = "Create an account"]').click();
    await main.field("Name").type(name);
    await main.field("Email").type(email);
    await main.field("Password").type(password);
    await main.press("Create account");
    await main.field("Promo code").type(await promoCode("data-engineering"));
    await main.press("Redeem");
    await main.shows("Delete exactly what you insert");
  });

  await base.step("run a lesson's SQL on its dataset", async () => {
    const sandbox = main.labelled("SQL sandbox");
    await sandbox.press("Run");
    await sandbox.shows("append 666 141390.00");
  });

  await base.step("fail an exercise, and pass it", async () => {
    const exercise = main.find('section[@id = "exercise-reload-one-day"]');
    await exercise.press("Check");
    await exercise.shows("666 rows, where there should be 333");
    await run(exercise, RELOAD, "Check");
    await exercise.labelled("Solution").shows("DELETE");
  });

  await base.step("run Python, recurse too deep, and stop an endless loop", async () => {
    await driver.get(`${site}/en/courses/data-engineering/production`);
    const python = main.labelled("Python: bonus.py");
    const printed = python.labelled("Printed output");
    await run(python, 'print("wrote", open("kept", "w").write("abc"))');
    await printed.shows("wrote 3");
    await run(python, "f = lambda: list(map(lambda _: f(), [1])); f()");
    await python.shows("RecursionError");
    await run(python, `open("kept", "w")${Key.ENTER}while True: sum(range(1000))`);
    await python.press("Stop");
    await python.shows("Stopped");
    await run(python, 'print("read", open("kept").read())');
    await printed.shows("read abc");
  });

  await driver.get(`${site}/en/playground`);
  const sandbox = main.labelled("SQL sandbox");

  await base.step("deadlock two sessions", async () => {
    const sessions = main.labelled("Sessions: deadlock.sql");
    await sessions.press("Run to the end");
    await sessions.shows("deadlock detected");
    await sessions.shows("9 of 9 steps sent");
  });

  await base.step("close a dialog from its backdrop", async () => {
    await main.labelled("Date and params").click();
    await main.find("dialog[@open]").shows("Logical date");
    await driver.actions().move({ x: 20, y: 400, duration: 0 }).click().perform();
  });

  await base.step("trigger a DAG with Bash", async () => {
    const lab = main.labelled("DAG lab");
    await run(lab, BASH_DAG, "Trigger DAG");
    await lab.labelled("script: success").click();
    await lab.labelled("Details").shows("n=42");
  });

  // Late, because WebKit lets a stopped worker go on with a loop that never leaves WebAssembly.
  await base.step("use an extension, recurse too deep, and stop an endless statement", async () => {
    await run(sandbox, "CREATE EXTENSION citext; CREATE TABLE kept AS SELECT 'Ab'::citext AS name; TABLE kept;");
    await sandbox.shows("name Ab");
    await run(sandbox, "CREATE FUNCTION f() RETURNS int LANGUAGE plpgsql AS 'BEGIN RETURN f(); END'; SELECT f();");
    await sandbox.shows("stack depth limit exceeded");
    await run(sandbox, `DELETE FROM kept; ${ENDLESS}`);
    await sandbox.press("Stop");
    await sandbox.shows("The data is as it was before this run");
    await run(sandbox, "SELECT count(*) AS alike FROM kept WHERE name = 'aB';");
    await sandbox.shows("alike 1");
  });

  await base.step("find the drafts after a reload", async () => {
    await driver.navigate().refresh();
    await editorOf(sandbox).shows("AS alike FROM kept");
    await editorOf(main.labelled("DAG lab")).shows('DAG("piped")');
  });
}

for (const [name, { isInstalled }] of Object.entries(browsers)) {
  const test = base.extend<{ driver: WebDriver }>({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    driver: ({}, use, info) =>
      withBrowser(name, async (driver) => {
        await use(driver);
        if (info.status === info.expectedStatus) return;
        const picture = await Promise.race([driver.takeScreenshot(), sleep(5000)]);
        if (picture) await writeFile(info.outputPath("failed.png"), picture, "base64");
      }),
  });

  test.describe(name, () => {
    // WebKit's driver now and then stops answering, even before it has opened a page.
    if (name === "WebKit") test.describe.configure({ retries: 2 });
    test.skip(!process.env.CI && !isInstalled(), `${name} is not installed.`);

    test("a student runs every kind of lab, is graded, and stops endless code", async ({ driver, baseURL }) => {
      await journey(driver, baseURL);
    });
  });
}
