import { readFile } from "node:fs/promises";
import { expect, type Page, test } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { expectAccessible } from "./accessible";
import { writeCode } from "./write-code";

function labOf(page: Page) {
  const root = page.getByRole("group", { name: /^DAG lab/ });
  const button = (name: string | RegExp) => root.getByRole("button", { name, exact: true });
  const graph = root.getByRole("group", { name: /^Graph of/ });
  return {
    root,
    button,
    graph,
    editor: root.getByRole("textbox", { name: "DAG editor" }),
    details: root.getByRole("group", { name: "Details" }),
    counts: root.getByRole("group", { name: "Rows in each table" }),
    field: (name: string) => root.getByRole("dialog").getByLabel(name, { exact: true }),
    tab: (name: string) => root.getByRole("tab", { name, exact: true }).click(),
    task: (name: string) => graph.getByRole("button", { name }),
    /** Presses the buttons in turn, and waits until the lab is at rest again. */
    async press(...names: (string | RegExp)[]) {
      for (const name of names) await button(name).click();
      await expect(button("Trigger DAG")).toBeEnabled({ timeout: 60_000 });
    },
  };
}

const dagFile = (body: string) => `from datetime import datetime
from airflow.sdk import DAG, Label, TaskGroup, task
from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.sensors.filesystem import FileSensor
with DAG("playground", schedule="@daily", start_date=datetime(2025, 1, 1), params={"city": "Kazan"}):
${body}`;

const APPEND = `INSERT INTO fact_orders SELECT order_id, '{{ ds }}', city, amount FROM orders WHERE ordered_at::date = '{{ ds }}'`;
const DELETE = `DELETE FROM fact_orders WHERE order_date = '{{ ds }}'`;
const loading = (sql: string, options = "") =>
  dagFile(`    load = SQLExecuteQueryOperator(task_id="load", conn_id="warehouse", sql=${sql}, retries=1${options})
    load >> EmptyOperator(task_id="report") >> EmptyOperator(task_id="cleanup", trigger_rule="all_done")`);

test.describe("on one page", () => {
  test.describe.configure({ mode: "serial" });
  let page: Page;
  let lab: ReturnType<typeof labOf>;
  const errors: Error[] = [];

  test.beforeAll(async ({ browser }) => {
    page = await (
      await browser.newContext({ reducedMotion: "reduce", viewport: { width: 1280, height: 900 } })
    ).newPage();
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => errors.push(error));
    lab = labOf(page);
    await page.clock.install();
    // Only the worker's messages tell when a task's code has begun.
    await page.addInitScript(() => {
      window.Worker = class extends Worker {
        constructor(url: string, options: WorkerOptions) {
          super(url, options);
          this.onmessage = ({ data }) => data.runningTask && console.debug("running", data.runningTask);
        }
      };
    });
    await page.goto("/playground");
    await expect(page).toHaveURL(/\/en\/playground$/);
  });
  test.afterEach(() => expect(errors).toEqual([]));
  test.afterAll(() => page.context().close());

  async function startWith(code: string) {
    await lab.press("Reset lab");
    await lab.tab("Graph");
    await writeCode(lab.editor, code);
  }

  async function addFault(task: string, what: string, when: string) {
    await expect(lab.task(`${task}: `)).toBeVisible();
    await lab.button(/^Break it/).click();
    await lab.field("Task").selectOption(task);
    await lab.field("What goes wrong").selectOption(what);
    await lab.field("When").selectOption(when);
    await lab.button("Add fault").click();
    await expect(lab.button(`Remove the fault of ${task}`)).toBeVisible();
  }

  test("the example runs on one press, and a try shows its log and XComs", async () => {
    const height = (await lab.root.boundingBox())?.height;
    await lab.press("Trigger DAG");
    await expect(lab.counts).toContainText("loads 1");
    await lab.task("report: success").click();
    await expect(lab.details).toContainText("loads: 1");
    await lab.tab("XCom");
    await expect(lab.details).toContainText(/Pulled return_value from load\s*1 byte/);
    expect((await lab.root.boundingBox())?.height).toBe(height);
    await expectAccessible(page);
  });

  test("only a DAG that uses Bash downloads it, and its tools run in the sealed worker", async () => {
    const shells: string[] = [];
    page.on(
      "request",
      (request) => /\/(shell-\w+\.js|jq-\w+\.wasm)$/.test(request.url()) && shells.push(request.url()),
    );
    await startWith(dagFile('    EmptyOperator(task_id="plain")'));
    await lab.press("Trigger DAG");
    await expect(lab.task("plain: success")).toBeVisible();
    expect(shells).toEqual([]);

    const script = `psql -Atc 'SELECT 6' | gzip | zcat | jq '. * 7' | awk '{ print "answer", $1 }'`;
    await startWith(
      dagFile(`    from airflow.providers.standard.operators.bash import BashOperator
    BashOperator(task_id="script", bash_command="""${script}""")`),
    );
    await lab.press("Trigger DAG");
    await lab.task("script: success").click();
    await expect(lab.details.getByText("answer 42", { exact: true }).first()).toBeVisible();
    expect(shells).toHaveLength(2);

    await lab.tab("Commands");
    await expect(lab.details.getByRole("listitem")).toHaveText([`1${script}`]);
    await lab.button(/^Break it/).click();
    await lab.field("What goes wrong").selectOption("crash-after-command");
    await expect(lab.root.getByRole("dialog")).toContainText(`that command was: ${script}`);
    await page.keyboard.press("Escape");
  });

  test("a retry doubles the day, and the fixed code mends it on the next press", async () => {
    await startWith(loading(`"${APPEND}"`));
    await addFault("load", "crash-after-last-commit", "1");
    await lab.press("Trigger and watch");
    await expect(lab.counts).toContainText("fact_orders 666");
    await lab.details.getByRole("button", { name: /load try 1.*\+333.*up_for_retry/ }).click();
    await expect(lab.details).toContainText("crashed after its last commit");
    await lab.tab("SQL sent");
    await expect(lab.details).toContainText(/INSERT 0 333.*committed/s);
    await lab.tab("Templates");
    await expect(lab.details).toContainText("ordered_at::date = '2026-06-01'");

    await writeCode(lab.editor, loading(`["${DELETE}", "${APPEND}"]`));
    await lab.press("Trigger DAG");
    await expect(lab.counts).toContainText("fact_orders 333");
    await expect(lab.task("load: success, try 2")).toBeVisible();
    await lab.details.getByLabel("Try", { exact: true }).selectOption("1");
    await lab.tab("Rows");
    await expect(lab.details).toContainText(/rows removed from fact_orders/);
  });

  test("playback scrubs, steps, plays, pauses and skips", async () => {
    await lab.root.getByRole("slider", { name: "Time" }).press("Home");
    await expect(lab.counts).toContainText("fact_orders 0");
    await lab.press("Step forward", "Step forward");
    await expect(lab.task("load: running")).toBeVisible();
    await lab.press("Step back");
    await expect(lab.task("load: no status")).toBeVisible();
    await lab.button("Play").click();
    await expect(lab.counts).not.toContainText("fact_orders 0");
    await lab.root.getByRole("slider", { name: "Time" }).press("Home");
    // Playback follows the wall clock, and could end before the next press.
    await page.clock.pauseAt(Date.now() + 60_000);
    await lab.press("Play", "Pause", "Skip to the result");
    await page.clock.resume();
    await expect(lab.task("cleanup: success")).toBeVisible();
  });

  test("a green run explains the failure that it hides, and a learner can mend it", async () => {
    await startWith(loading(`["${DELETE}", "${APPEND}"]`, ", autocommit=True"));
    await addFault("load", "fail", "all");
    await lab.press("Trigger and watch");
    await expect(lab.details).toContainText("its only last task, cleanup, succeeded, although load failed");
    await lab.task("report: upstream_failed").click();
    await expect(lab.details).toContainText("its rule is all_success, and load failed");
    await expect(lab.task("load: failed")).toHaveAccessibleName(/named in the explanation/);

    await lab.press(/^Break it/, "Remove the fault of load", "Close");
    await lab.task("load: failed").click();
    await lab.press("Clear", "Clear only this task");
    await expect(lab.task("load: success, try 3")).toBeVisible();
    await expect(lab.task("report: upstream_failed")).toBeVisible();
    await lab.press("Clear", "Clear it and its downstream");
    await expect(lab.task("report: success")).toBeVisible();
    await lab.press("Mark", "Mark failed");
    await expect(lab.task("load: failed")).toBeVisible();
    await lab.press("Mark", "Mark success", "Back to the whole run", "Run again");
    await expect(lab.task("load: success, try 5")).toBeVisible();

    await addFault("load", "crash", "all");
    await lab.press("Trigger and watch");
    await expect(lab.counts).toContainText("fact_orders 0");
    await lab.button(/^Break it/).click();
    await lab.field("What goes wrong").selectOption("skip");
    await lab.press("Trigger and watch");
    await expect(lab.task("report: skipped")).toBeVisible();
  });

  test("the SQL tab shares the DAG's database, and resets it", async () => {
    await startWith(loading(`"${APPEND}"`));
    await lab.press("Trigger DAG");
    await lab.tab("SQL");
    await writeCode(lab.root.getByRole("textbox", { name: "SQL editor" }), "INSERT INTO fact_orders TABLE fact_orders");
    await lab.press("Run");
    await expect(lab.counts).toContainText("fact_orders 666");
    await lab.press("Reset database");
    await expect(lab.counts).toContainText("fact_orders 0");
    await lab.tab("Graph");
    await expect(lab.details).toContainText("No runs yet");
  });

  test("the SQL tab's transaction holds a task up until it ends, and the timeline names it", async () => {
    await startWith(loading(`"${APPEND}"`));
    await lab.tab("SQL");
    const editor = lab.root.getByRole("textbox", { name: "SQL editor" });
    await writeCode(editor, "BEGIN; LOCK fact_orders");
    await lab.press("Run", "Trigger DAG");
    await expect(lab.root).toContainText("load is waiting for a lock that you hold in the SQL tab");
    await expect(lab.root).toContainText("Transaction open");
    await lab.tab("Timeline");
    await expect(lab.button(/^load: running.*blocked by your session in the SQL tab/)).toContainText("SQL tab");
    await lab.tab("SQL");
    await writeCode(editor, "COMMIT");
    await lab.press("Run");
    await expect(lab.counts).toContainText("fact_orders 333");
    await expect(lab.root).not.toContainText(/Transaction open|is waiting for a lock/);
  });

  test("the SQL tab waits for a paused task, and has its result once the task goes on", async () => {
    await startWith(loading(`"TRUNCATE fact_orders; ${APPEND}"`));
    await lab.press("Break it");
    await lab.field("What goes wrong").selectOption("pause");
    await lab.press("Trigger and watch");
    await expect(lab.root).toContainText("load is paused");
    await lab.tab("SQL");
    await writeCode(lab.root.getByRole("textbox", { name: "SQL editor" }), "SELECT count(*) + 1000 FROM fact_orders");
    await lab.press("Run");
    await expect(lab.root).toContainText("is waiting for a lock on the table fact_orders, blocked by load");
    await lab.press("Resume");
    await expect(lab.root.getByRole("cell", { name: "1333" })).toBeVisible();
  });

  test("sensors wait in three ways for a file that is late, and time out on one that never comes", async () => {
    const sensor = (id: string, how: string) =>
      `    FileSensor(task_id="${id}", filepath="/data/ready", timeout=1800, ${how})\n`;
    await startWith(
      dagFile(sensor("a", 'mode="poke"') + sensor("b", 'mode="reschedule"') + sensor("c", "deferrable=True")),
    );
    await lab.button(/^Break it/).click();
    await lab.field("/data/ready").selectOption({ label: "Arrives 10 min late" });
    await lab.press("Trigger and watch");
    await lab.tab("Timeline");
    await expect(lab.button(/^a: success, 1 try, 14 pokes, held a slot for 13 min/)).toBeVisible();
    await expect(lab.button(/^b: success, 1 try, 14 pokes, held a slot for \d+ s/)).toBeVisible();
    await expect(lab.root).toContainText("deferred, no slot");
    await expect(lab.root.getByRole("img", { name: "Pool default_pool: peak 3 of 128" })).toBeVisible();

    await lab.button(/^Break it/).click();
    await lab.field("/data/ready").selectOption("never");
    await lab.press("Trigger and watch", /^a: failed/);
    await expect(lab.details).toContainText("reached its timeout of 30 min");
  });

  test("the graph follows the typing, and errors mark their lines", async () => {
    await startWith(
      dagFile(`    @task
    def share(n):
        return 1 / n
    with TaskGroup("checks") as checks:
        share.expand(n=[1, 0, 2])
    EmptyOperator(task_id="start") >> Label("go on") >> checks`),
    );
    await expect(lab.graph).toContainText("go on");
    await lab.press("Trigger DAG");
    await lab.task("checks.share: failed, 1/3").click();
    await expect(lab.details).toContainText("ZeroDivisionError");
    await expect(lab.root.locator(".cm-error-line")).toHaveText("return 1 / n");
    await lab.details.getByLabel("Mapped instance").selectOption("2");
    await expect(lab.details).toContainText("Succeeded");
    await lab.press("checks");
    await expect(lab.task("checks: failed")).toHaveAttribute("aria-expanded", "false");

    await writeCode(lab.editor, dagFile("    EmptyOp"));
    await expect(lab.root.getByRole("alert")).toContainText("Import error on line 7");
    await expect(lab.root.locator(".cm-error-line")).toHaveText("EmptyOp");
    await lab.editor.press("Control+Space");
    await expect(page.getByRole("option", { name: /^EmptyOperator.*operators.empty/ })).toBeVisible();
  });

  test("the schedule fires as the clock advances, and a date and params reach the run", async () => {
    await startWith(
      dagFile("    @task\n    def greet(ds=None, params=None):\n        print(ds, params['city'])\n    greet()"),
    );
    await lab.root.getByRole("switch", { name: "Schedule" }).click();
    await lab.press("Advance the clock", "A week ahead");
    await lab.press("Advance the clock", "To a date…", "Advance");
    await lab.tab("Grid");
    await expect(lab.root.getByRole("gridcell", { name: "greet: success" })).toHaveCount(9);

    await lab.button(/^Date and params/).click();
    await lab.field("Logical date (UTC)").fill("2026-02-30");
    await lab.field("params.city").fill("Тверь");
    await lab.press("Trigger with these options");
    await expect(lab.root.getByRole("alert")).toContainText("Write a date as");
    await lab.field("Logical date (UTC)").fill("2026-05-03");
    await lab.press("Trigger with these options");
    await lab.root.getByRole("gridcell", { name: "greet: success, 2026-05-03" }).click();
    await expect(lab.details).toContainText("2026-05-03 Тверь");
  });

  test("a fault that cannot strike says so", async () => {
    await startWith(loading(`"${APPEND}"`));
    await addFault("report", "fail", "all");
    await expect(lab.root.getByRole("dialog")).toContainText("marks an empty task a success without running it");
    await lab.press("Close");
    await addFault("load", "fail", "2");
    await lab.press("Trigger and watch");
    await expect(lab.details).toContainText("no effect in this run: the task ended on try 1");
  });

  test("a backfill's bare date is its midnight, and one that is refused leaves the clock alone", async () => {
    const clock = lab.root.getByTitle("The lab's simulated clock");
    async function backfill(schedule: string) {
      await startWith(dagFile('    EmptyOperator(task_id="a")').replace('"@daily"', schedule));
      await lab.button("Backfill").click();
      await lab.field("From (UTC)").fill("2026-06-02");
      await lab.field("To (UTC)").fill("2026-06-04");
      await lab.press("Start the backfill");
    }
    await backfill("None");
    await expect(lab.root.getByRole("alert")).toBeVisible();
    await expect(clock).toHaveText("2026-06-01 00:00:00 UTC");
    await backfill('"0 2 * * *"');
    await expect(clock).toHaveText("2026-06-03 02:00:01 UTC");
    await lab.tab("Grid");
    await expect(lab.root.getByRole("gridcell", { name: "a: success" })).toHaveCount(2);
  });

  test("a year's backfill makes a grid that draws only what is in view, and takes the keyboard", async () => {
    await startWith(dagFile('    EmptyOperator(task_id="a") >> EmptyOperator(task_id="b")'));
    await lab.button("Backfill").click();
    await lab.field("From (UTC)").fill("2025-01-01");
    await lab.field("To (UTC)").fill("2025-12-31");
    await lab.press("Start the backfill");
    await lab.tab("Grid");
    const grid = lab.root.getByRole("grid");
    await expect(grid).toHaveAttribute("aria-colcount", "366");
    await grid.press("Home");
    await grid.press("ArrowDown");
    await expect(grid.getByRole("gridcell", { selected: true })).toHaveAccessibleName("a: success, 2025-01-01");
    expect(await grid.getByRole("gridcell").count()).toBeLessThan(100);
  });

  test("a DAG of 500 tasks runs, and its last task can be selected", async () => {
    await startWith(
      dagFile('    [EmptyOperator(task_id=f"t{n}") for n in range(499)] >> EmptyOperator(task_id="end")'),
    );
    await lab.press("Trigger DAG");
    await lab.graph.locator('[aria-label="end: success"]').click();
    await expect(lab.details).toContainText("it has nothing to do");
  });

  test("Stop ends an endless task, the time limit names it, and the data survives both", async () => {
    await startWith(loading(`"${APPEND}"`));
    await lab.button(/^Date and params/).click();
    await lab.field("Logical date (UTC)").fill("2026-06-01");
    await lab.press("Trigger with these options");
    const endless = loading('"DO $$ BEGIN LOOP END LOOP; END $$"');
    await writeCode(lab.editor, endless);
    await lab.press("Trigger DAG", "Stop");
    await expect(lab.root).toContainText("The data and earlier runs are as they were");
    await writeCode(lab.editor, loading(`"${APPEND}"`));
    await lab.press("Trigger DAG");
    await expect(lab.counts).toContainText("fact_orders 666");

    await writeCode(lab.editor, endless);
    const begun = page.waitForEvent("console", (message) => message.text() === "running load");
    await lab.button("Trigger DAG").click();
    await begun;
    await page.clock.fastForward(60_000);
    await expect(lab.root.getByRole("alert")).toContainText("time limit ran out while load");
    await writeCode(lab.editor, loading(`"${APPEND}"`));
  });

  test("the download holds the edited DAG, the dataset and the steps", async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), lab.button("Download").click()]);
    const files = unzipSync(await readFile(await download.path()));
    expect(strFromU8(files["playground/dags/playground.py"])).toBe(loading(`"${APPEND}"`));
    expect(strFromU8(files["playground/dataset.sql"])).toContain("CREATE TABLE fact_orders");
    expect(strFromU8(files["playground/README.md"])).toContain("airflow dags test 'playground'");
  });

  test("the lab fills the window and comes back, and fits a phone", async () => {
    await lab.press("Expand to the full window");
    expect(await lab.root.boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 900 });
    await page.keyboard.press("Escape");
    await expect(lab.button("Expand to the full window")).toBeFocused();
    await page.setViewportSize({ width: 360, height: 740 });
    await lab.press("Trigger DAG");
    for (const view of ["Timeline", "Grid"]) {
      await lab.tab(view);
      const heights = await lab.root
        .locator(":is(button, select, summary, [role=gridcell]):visible")
        .evaluateAll((targets) => targets.map((target) => target.getBoundingClientRect().height));
      expect(Math.min(...heights), view).toBeGreaterThanOrEqual(43);
    }
    expect((await lab.button("Play").boundingBox())?.width).toBeGreaterThanOrEqual(43);
    await expectAccessible(page);
  });

  test("each dataset keeps its own draft, through a reload", async () => {
    await page.reload();
    await expect(lab.editor).toContainText("fact_orders");
    await page.getByLabel("Dataset").selectOption({ label: "An empty database" });
    await expect(lab.editor).toContainText("def playground");
    await page.getByLabel("Dataset").selectOption("courier");
    await lab.button("Restore code").click();
    await expect(lab.editor).toContainText("def playground");
  });
});

test("in Russian and with storage blocked, a failed download offers a retry that works", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await page.route("**/lab/**", (route) => route.abort());
  await page.goto("/ru/playground");
  const root = page.getByRole("group", { name: /^Лаборатория DAG/ });
  await root.getByRole("button", { name: "Запустить DAG" }).click();
  const retry = root.getByRole("alert").getByRole("button");
  await expect(retry).toBeVisible();
  await page.unrouteAll();
  await retry.click();
  await expect(root.getByRole("button", { name: "report: success" })).toBeVisible({ timeout: 60_000 });
  await expect(root.getByRole("group", { name: "Подробности" })).toContainText("Запуск за 2026-06-01");
});
