import fc from "fast-check";
import { expect, test } from "vitest";
import { Workbench } from "./workbench";

// A file that has been executed a few times is not executed again while its tries leave its objects alone.

const file = (top: string, look: string) => `
import itertools, logging, os, time
from airflow.sdk import DAG, Variable, task
${top}
with DAG("d", params={"list": [1]}) as dag:
    @task
    def t(argument, params=None):
        seen = repr((${look}))
        exec(Variable.get("change", ""), globals() | locals())
        return seen
    t({"day": "{{ ds }}", "rows": rows})
`;

const TOP = `
rows, others, settings, names = [1], [], {"a": 1}, {"x"}
log = logging.getLogger("mine")
os.environ["MODE"] = "full"
class Counter:
    made = 0
    def __init__(self): self.n = 0
counter = Counter()
def closure():
    n = 0
    def bump(by=0):
        nonlocal n
        n += by
        return n
    return bump
bump = closure()
def remembers(seen=[]): return seen
`;
const LOOK = `rows, others, settings, names, log.level, logging.getLogger("mine") is log, os.environ.get("MODE"),
  Counter.made, vars(counter), bump(), vars(bump), remembers(), dag.task_ids, dag.get_task("t").retries, params, argument`;

const CHANGES = [
  "rows.append(2)",
  "rows[0] = True",
  "others.append(rows.pop())",
  "settings['b'] = settings.pop('a')",
  "settings['a'] = 1.0",
  "names.add('y')",
  "bump.__globals__['rows'] = [1, 2]",
  "log.setLevel(50)",
  "log.info('Only a message')",
  "os.environ['MODE'] = 'part'",
  "Counter.made += 1",
  "counter.n += 1",
  "counter.m = vars(counter).pop('n')",
  "bump(1)",
  "bump.calls = 1",
  "remembers().append(1)",
  "dag.get_task('t').retries = 3",
  "task(task_id='late', dag=dag)(lambda: 1)()",
  "params['list'].append(2)",
  "argument['rows'].append(2)",
  "rows.append(2); time.sleep(1)",
];

/** What each try sees, when it goes on to make its change. The first few change nothing, so that the file is kept. */
function seenBy(changes: string[]): Set<unknown> {
  const source = file(TOP, LOOK);
  const bench = new Workbench();
  return new Set(
    ["", "", "", "", "", ...changes, ""].map((change) => {
      bench.variables.set("change", change);
      return bench.returned(source);
    }),
  );
}

test.for(CHANGES)("the next try sees nothing of `%s`", (change) => {
  expect(seenBy([change]).size).toBe(1);
});

test("no try sees what an earlier one changed, in whatever order", () => {
  const changes = fc.array(fc.oneof(fc.constant(""), fc.constantFrom(...CHANGES)), { minLength: 10, maxLength: 30 });
  fc.assert(
    fc.property(changes, (some) => seenBy(some).size === 1),
    { numRuns: 8 },
  );
});

test.for([
  ["numbers = itertools.count()", "next(numbers)", "0"],
  ["numbers = (n for n in range(99))", "next(numbers)", "0"],
  ["numbers = iter(range(99))", "next(numbers)", "0"],
  ["data = bytearray()", "data.append(1) or len(data)", "1"],
  ["import random; dice = random.Random(1)", "dice.randrange(1000)", "137"],
  ["import random; random.seed(1)", "random.randrange(1000)", "137"],
  ["import io; text = io.StringIO('ab')", "text.read(1)", "'a'"],
  ["import json; json.answer = 42", "json.answer", "42"],
  ["logging.root.setLevel(40)", "logging.root.level", "40"],
])("after `%s`, whose state cannot be watched, every try starts over", ([top, look = "", fresh]) => {
  const bench = new Workbench();
  const seen = Array.from({ length: 8 }, () => bench.returned(file(`rows = []; ${top}`, look)));
  expect(new Set(seen)).toEqual(new Set([fresh]));
});

test("a file that is left alone is executed only a few times, yet prints each time and follows its Variables", () => {
  const top = `rows = []; print("Importing"); city = Variable.get("city"); DAG.executions = getattr(DAG, "executions", 0) + 1`;
  const source = file(top, "city, DAG.executions");
  const bench = new Workbench();
  bench.variables.set("city", "Oslo");
  expect(Array.from({ length: 20 }, () => bench.returned(source)).at(-1)).toBe("('Oslo', 4)");
  bench.variables.set("city", "Bern");
  expect(bench.returned(source)).toBe("('Bern', 5)");
  expect(bench.log.filter((line) => line === "Importing")).toHaveLength(21);
});

test("a sensor that is waiting shares its file's objects with no other try", () => {
  const source = `
from airflow.sdk import DAG, Variable, task
rows = []
with DAG("d"):
    @task.sensor
    def s():
        return rows
    @task
    def t():
        rows.extend(Variable.get("rows", ""))
    s(), t()
`;
  const bench = new Workbench();
  for (let round = 0; round < 6; round++) bench.run(source);
  const sensor = bench.start(source, { taskId: "s" });
  sensor.advance();
  bench.variables.set("rows", "x");
  bench.run(source);
  expect(sensor.advance().kind).toBe("poke");
});
