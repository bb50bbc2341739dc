import { afterAll, describe, expect, test } from "vitest";
import type { Action } from "@/lib/airflow/actions";
import { explainProblem, explainRun } from "@/lib/airflow/explain";
import { foldHistory } from "@/lib/airflow/history";
import type { LabSetup } from "@/lib/airflow/setup";
import { inWords } from "@/lib/i18n/in-words";
import { nodeLab } from "@/lib/lab/node-lab";

// The parts that are loaded on demand, on what no recording can show: the clock, S3, mistakes and refusals.

const lab = nodeLab();
afterAll(() => lab.close());

const HEADER = `import sys, time, pendulum
from datetime import timedelta
from airflow.sdk import DAG, Asset, AssetWatcher, task
`;
const START = Date.parse("2026-06-01T00:00:00Z");
const ON = { type: "schedule", on: true } satisfies Action;

async function simulate(code: string, setup: LabSetup = {}, actions: Action[] = [{ type: "trigger" }]) {
  const session = lab.dagSession({ setup, durable: false });
  const events = await session.act({ type: "load", file: { name: "main.py", source: HEADER + code } });
  for (const action of actions) events.push(...(await session.act(action)));
  await session.close();
  const history = foldHistory(events);
  const instances = history.runs.flatMap((run) => run.instances);
  return {
    importError: history.files.get("main.py")?.result.error,
    runs: history.runs.map(({ info }) => info),
    origins: history.runs.map(({ origin }) => inWords(explainRun(origin))),
    states: instances.map(({ state }) => state),
    values: instances.map(({ xcoms }) => JSON.parse(xcoms.get("return_value")?.json ?? "null")),
    errors: events.flatMap((one) =>
      one.type === "activity" && one.activity.kind === "error" ? one.activity.error : [],
    ),
    problems: history.problems.map(({ problem }) => inWords(explainProblem(problem))),
  };
}

const inTask = (body: string, decorator = "@task") => `
with DAG("main"):
    ${decorator}
    def work():
${body.replace(/^\n/, "").replace(/^/gm, "        ")}
    work()
`;

test("of the scripted answers that match a request, the one that came last is given", async () => {
  const code = inTask(`
import requests
ask = lambda: [requests.get(f"https://api.example/rows{query}").text for query in ("", "?size=5&page=2", "?page=20", "/")]
before = ask()
time.sleep(60)
return [before, ask()]`);
  const world = [
    { http: "/rows", body: "later", after: "30s" },
    { http: "/rows?page=20", body: "hidden" },
    { http: "/rows", body: "any" },
    { http: "/rows?page=2", body: "second" },
    { http: "/rows", method: "post", body: "posted" },
  ];
  expect((await simulate(code, { world })).values).toEqual([
    [
      ["any", "second", "any", "Not Found"],
      ["later", "later", "later", "Not Found"],
    ],
  ]);
});

describe("the files that come with a DAG", () => {
  const modules = { "rows.csv": "1", "/opt/airflow/include/more.csv": "2" };

  test("can be listed and read, also outside the DAG folder", async () => {
    const code = inTask(
      'import glob\nreturn [open(name).read() for name in sorted(glob.glob("/opt/airflow/*/*.csv"))]',
    );
    expect((await simulate(code, { modules })).values).toEqual([["1", "2"]]);
  });

  test.for(['open("dags/rows.csv", "w").close()', 'os.rename("include/more.csv", "/tmp/more.csv")'])(
    "cannot be changed by %s",
    async (change) => {
      const { errors } = await simulate(inTask(`import os\n${change}`), { modules });
      expect(errors).toMatchObject([{ refused: true, message: expect.stringContaining("came with the DAG") }]);
    },
  );
});

describe("retries of a request", () => {
  const FETCH = inTask(`
import requests
from urllib3 import Retry
session, began = requests.Session(), time.time()
session.mount("https://", requests.adapters.HTTPAdapter(max_retries=Retry(5, status_forcelist=[502], backoff_factor=10)))
return session.get("https://api.example/rates").text, round(time.time() - began)`);
  const recovering = (status: number, headers = {}): LabSetup => ({
    world: [
      { http: "/rates", status, headers },
      { http: "/rates", body: "back", after: "50s" },
    ],
  });

  test.for<[string, LabSetup, number]>([
    ["its back-off", recovering(502), 60],
    ["Retry-After in seconds", recovering(429, { "Retry-After": "27" }), 54],
    ["Retry-After as a date", recovering(503, { "Retry-After": "Mon, 01 Jun 2026 00:05:00 GMT" }), 300],
  ])("wait for %s on the simulated clock, until the service is back", async ([, setup, seconds]) => {
    expect((await simulate(FETCH, setup)).values[0].__data__).toEqual(["back", seconds]);
  });

  test("are cut short by execution_timeout", async () => {
    const code = FETCH.replace("@task", "@task(execution_timeout=timedelta(seconds=30))");
    expect((await simulate(code, recovering(502))).errors).toMatchObject([{ type: "AirflowTaskTimeout" }]);
  });
});

test("an ObjectStoragePath and S3Hook see the same objects, and an object appears when it is closed", async () => {
  const { values, errors } = await simulate(
    inTask(`
from airflow.providers.amazon.aws.hooks.s3 import S3Hook
from airflow.sdk import ObjectStoragePath
lake, hook = ObjectStoragePath("s3://aws_default@lake/"), S3Hook()
with (lake / "raw/2026/b.csv").open("w") as file:
    file.write("Тверь")
    file.flush()
    early = hook.check_for_key("raw/2026/b.csv", "lake")
(lake / "empty").mkdir()
(lake / "raw").copy(ObjectStoragePath("file:///tmp/got"), recursive=True)
ObjectStoragePath("file:///tmp/got/a.csv").move(lake / "up/a.csv")
(lake / "up/a.csv").rename("c.csv")
found = [path.key for path in lake.rglob("*.csv")]
(lake / "raw").rmdir()
return [early, found, [path.name for path in lake.iterdir()], hook.read_key("up/c.csv", "lake"), open("/tmp/got/2026/b.csv").read()]`),
    { world: [{ key: "s3://lake/raw/a.csv", content: "Perm" }] },
  );
  expect([errors, values]).toEqual([
    [],
    [[false, ["raw/2026/b.csv", "raw/a.csv", "up/c.csv"], ["up"], "Perm", "Тверь"]],
  ]);
});

test.for<[string, string, string]>([
  ["`pandas==2.2`", "pass", '@task.virtualenv(requirements=["requests>=2", "pandas==2.2"])'],
  ["`pandas`", "import pandas", "@task.virtualenv"],
  ["Python 3.9", "pass", '@task.virtualenv(python_version="3.9")'],
  ["/opt/venv/bin/python", "pass", '@task.external_python(python="/opt/venv/bin/python")'],
  ["`dill`", "return lambda: 1", '@task.virtualenv(serializer="dill")'],
  ["`gs://`", 'from airflow.sdk import ObjectStoragePath as P; P("gs://a/b").exists()', "@task"],
  ["ObjectStoragePath.fs", 'from airflow.sdk import ObjectStoragePath as P; P("s3://a/b").fs', "@task"],
  ["urllib.request.ProxyHandler", "from urllib.request import ProxyHandler", "@task"],
  ["httpx.AsyncClient", "import httpx; httpx.AsyncClient()", "@task"],
  ["Client.stream", "import httpx; httpx.Client().stream", "@task"],
  ["urllib3.PoolManager", "import urllib3; urllib3.PoolManager()", "@task"],
])("%s is refused by name", async ([name, body, decorator]) => {
  const { errors } = await simulate(inTask(body, decorator));
  expect(errors).toMatchObject([{ refused: true, message: expect.stringContaining(name) }]);
});

test("a function in another Python gets its own modules, and can sleep beside another task", async () => {
  const { values } = await simulate(
    `
import counter
counter.seen.append("file")
with DAG("main"):
    @task.virtualenv(requirements="needs.txt", system_site_packages=False)
    def work(seconds):
        import time, counter, requests
        time.sleep(seconds)
        counter.seen.append(seconds)
        return counter.seen
    work(5), work(3)
`,
    { modules: { "counter.py": "seen = []", "needs.txt": "# For the API\nRequests == 2.32.3\n" } },
  );
  expect(values).toEqual([[5], [3]]);
});

describe("a watcher", () => {
  const watching = (trigger: string) => `
from airflow.providers.standard.triggers.file import FileDeleteTrigger
from inbox import *
with DAG("main", schedule=[Asset("inbox", watchers=[AssetWatcher("door", ${trigger})])]):
    @task
    def work(triggering_asset_events):
        return [event.extra["payload"] for event in triggering_asset_events[Asset("inbox")]]
    work()
`;
  const modules = {
    "inbox.py": `import asyncio
from airflow.triggers.base import BaseEventTrigger, TriggerEvent
class Twice(BaseEventTrigger):
    def serialize(self):
        return f"inbox.{type(self).__name__}", {}
    async def run(self):
        for number in (1, 2):
            await asyncio.sleep(3600)
            yield TriggerEvent(number)
class Broken(Twice):
    async def run(self):
        yield TriggerEvent(1 / 0)
`,
  };

  test("starts a run for each file on time, however long it has waited, and only while the DAG is on", async () => {
    const world = ["1h", "20d", "50d"].map((after) => ({ file: "/in/ready", after }));
    const month: Action = { type: "advance", by: "30d" };
    const actions: Action[] = [ON, month, { type: "schedule", on: false }, month];
    const { runs } = await simulate(watching('FileDeleteTrigger("/in/ready")'), { modules, world }, actions);
    expect(runs.map(({ runAfter }) => Math.floor((runAfter - START) / 10_000))).toEqual([360, 20 * 8640]);
  });

  test("passes on every event, and starts again when its trigger ends", async () => {
    const { values, origins } = await simulate(watching("Twice()"), { modules }, [ON, { type: "advance", by: "190m" }]);
    expect(values).toEqual([[1], [2], [1]]);
    expect(origins[0]).toMatch(/, reported by the watcher `door`\.$/);
  });

  test("that fails is reported once", async () => {
    const { problems } = await simulate(watching("Broken()"), { modules }, [ON, { type: "advance", by: "10s" }]);
    expect(problems).toEqual(["The trigger of the watcher `door` raised `ZeroDivisionError`: division by zero."]);
  });
});

test("a run names the alias that started it only if its schedule has that alias", async () => {
  const code = `from airflow.sdk import AssetAlias
DAILY, JUNE = AssetAlias("daily"), Asset("june")
for name, schedule in {"by_alias": [DAILY], "by_asset": [JUNE]}.items():
    with DAG(name, schedule=schedule):
        task(task_id="read")(lambda: None)()
with DAG("main"):
    task(task_id="write", outlets=[DAILY])(lambda outlet_events: outlet_events[DAILY].add(JUNE))()
`;
  const actions: Action[] = [{ ...ON, dagId: "by_alias" }, { ...ON, dagId: "by_asset" }, { type: "trigger" }];
  expect((await simulate(code, {}, actions)).origins.slice(1)).toEqual([
    "Triggered by an update of `june` through the alias `daily`.",
    "Triggered by an update of `june`.",
  ]);
});

test("a file that is imported only to draw its graph finds the files that the lab starts with", async () => {
  const source = `${HEADER}import os, tempfile
os.makedirs(os.path.join(tempfile.gettempdir(), "staging"))
with DAG("main"):
    for name in os.listdir("/in"):
        task(task_id=name)(lambda: None)()
`;
  const setup: LabSetup = {
    world: [
      { file: "/in/gone", remove: true, at: "2026-05-02" },
      { file: "/in/gone", at: "2026-05-01" },
      { file: "/in/here" },
      { file: "/in/later", after: "1h" },
      { file: "/in/held", id: "held" },
    ],
    arrivals: { held: "never" },
  };
  const file = { name: "main.py", source };
  const drawn = await lab.parse(file, setup);
  expect(drawn.dags[0]?.tasks.map(({ taskId }) => taskId)).toEqual(["here"]);
  const session = lab.dagSession({ setup, durable: false });
  expect(foldHistory(await session.act({ type: "load", file })).files.get("main.py")?.result).toEqual(drawn);
  await session.close();
});

describe("a custom timetable", () => {
  const plugin = (next: string, listed = "Daily") => ({
    modules: {
      "plugins/daily.py": `import pendulum
from airflow.plugins_manager import AirflowPlugin
from airflow.timetables.base import DagRunInfo, DataInterval, Timetable
class Daily(Timetable):
    def infer_manual_data_interval(self, *, run_after):
        return DataInterval(run_after.start_of("day"), run_after.end_of("day"))
    def next_dagrun_info(self, *, last_automated_data_interval, restriction):
        today = pendulum.now("UTC").start_of("day")
        return ${next}
class Plugin(AirflowPlugin):
    name, timetables = "daily", [${listed}]
`,
    },
  });
  const CODE = `
from daily import Daily
from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
with DAG("main", schedule=Daily()):
    task(task_id="work")(lambda data_interval_end: str(data_interval_end))()
with DAG("caller"):
    TriggerDagRunOperator(task_id="call", trigger_dag_id="main", wait_for_completion=True)
`;
  const days: Action[] = [ON, { type: "advance", by: "50h" }];

  test("that reads the clock gets the run that it promised", async () => {
    const { runs } = await simulate(CODE, plugin("DagRunInfo.interval(today, today.add(days=1))"), days);
    expect(runs.map(({ runId }) => runId)).toEqual([1, 2].map((day) => `scheduled__2026-06-0${day}T00:00:00+00:00`));
  });

  test("gives the interval of a run that a task triggers", async () => {
    const { states, values } = await simulate(CODE, plugin("None"), [{ type: "trigger", dagId: "caller" }]);
    expect([states, values[1]]).toEqual([["success", "success"], "2026-06-01 23:59:59.999000+00:00"]);
  });

  test.for([
    ["last_automated_data_interval.end", "The timetable of `main` raised `AttributeError`, so no run was created"],
    ["DagRunInfo.exact(today.naive())", "has no time zone"],
    ["DagRunInfo.exact(today)", "no later than the last one"],
  ] as const)("that returns %s says why the schedule stopped", async ([next, why]) => {
    expect((await simulate(CODE, plugin(next), days)).problems).toEqual([expect.stringContaining(why)]);
  });

  test("that no plugin lists is an import error", async () => {
    const { importError } = await simulate(CODE, plugin("None", ""), []);
    expect(importError?.message).toContain("'Daily' is not registered");
  });
});
