import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ProcessKilled } from "@/lib/python/host";
import { dagWith, newEnvironment, taskWith, Workbench } from "./workbench";

describe("time", () => {
  test("each effect between sleeps happens once, at its own instant", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 3600 }), { maxLength: 6 }), (sleeps) => {
        const bench = new Workbench();
        const loop = `for s in [${sleeps}]:\n    time.sleep(s)\n    print(int(time.time() - start))`;
        bench.run(taskWith(`start = time.time()\n${loop}`, "show_return_value_in_logs=False"));
        expect(bench.log).toEqual(sleeps.map((_, i) => String(sleeps.slice(0, i + 1).reduce((a, b) => a + b))));
      }),
      { numRuns: 15 },
    );
  });

  test("what follows a sleep has not happened while the task sleeps, even in a finally or a bare except", () => {
    const bench = new Workbench();
    const code = "try: time.sleep(5)\nexcept: Variable.set('caught', '1')\nfinally: Variable.set('done', '1')";
    const process = bench.start(taskWith(code));
    expect(process.advance()).toEqual({ kind: "sleep", seconds: 5 });
    expect([...bench.variables.keys()]).toEqual([]);
    expect(process.advance().kind).toBe("success");
    expect([...bench.variables.keys()]).toEqual(["done"]);
  });

  test("a replay sees the answers and random numbers of the first run", () => {
    const bench = new Workbench();
    bench.variables.set("v", "before");
    const code =
      "import uuid\nseen = [Variable.get('v'), str(uuid.uuid4())]\nprint(*seen)\ntime.sleep(1)\nreturn ' '.join(seen)";
    const process = bench.start(taskWith(code));
    process.advance();
    bench.variables.set("v", "after");
    process.advance();
    expect(bench.xcoms.return_value).toMatch(/^before /);
    expect(bench.xcoms.return_value).toBe(bench.log[0]);
  });

  test("a timeout is raised inside the sleep, and finally blocks run", () => {
    const bench = new Workbench();
    const source = taskWith("try: time.sleep(60)\nfinally: print('cleanup')");
    const outcome = bench.run(source, {}, () => ({ kind: "execution-timeout" }));
    expect(outcome).toMatchObject({ kind: "failed", reason: "execution-timeout", retryable: true, error: { line: 5 } });
    expect(bench.log).toEqual(["cleanup"]);
  });

  test("watching the clock in a loop lets time pass", () => {
    const code =
      "end = datetime.now() + timedelta(seconds=3)\nwhile datetime.now() < end: pass\nreturn str(datetime.now())";
    expect(new Workbench().returned(taskWith(code))).toBe("2026-06-01 00:00:03");
  });

  test("random numbers repeat for the same try, differ for the next, and obey the file's seed", () => {
    const draw = (top: string, tryNumber: number) =>
      new Workbench().returned(`import random\n${top}\n${taskWith("return random.random()")}`, { tryNumber });
    expect(draw("", 1)).toBe(draw("", 1));
    expect(draw("", 1)).not.toBe(draw("", 2));
    expect(draw("random.seed(42)", 2)).toBe(0.6394267984578837);
  });
});

describe("sensors", () => {
  const sensor = (execute: string) =>
    dagWith(`
class Counter(BaseSensorOperator):
    count = 0
    def poke(self, context):
        self.count += 1
        print("poke", self.count)
        return PokeReturnValue(self.count == 3, self.count)
    ${execute}
Counter(task_id="t", poke_interval=7)`);

  test.for([
    ["", 3],
    ["def execute(self, context): return super().execute(context) * 10", 30],
  ] as const)("the instance is kept between pokes, and each is logged once (%#)", ([execute, result]) => {
    const bench = new Workbench();
    expect(bench.returned(sensor(execute))).toBe(result);
    expect(bench.log).toEqual(["poke 1", "poke 2", "poke 3", "Success criteria met. Exiting."]);
  });

  test("a waiting sensor outlives another lab's use of the interpreter", () => {
    const bench = new Workbench();
    const process = bench.start(sensor(""));
    for (let step = process.advance(); step.kind === "poke"; step = process.advance()) {
      new Workbench().run(taskWith("pass"));
    }
    expect(bench.xcoms.return_value).toBe(3);
    expect(bench.log.filter((line) => line.startsWith("poke"))).toEqual(["poke 1", "poke 2", "poke 3"]);
  });
});

describe("a fresh process", () => {
  const counting = (tasks: number) =>
    dagWith(`
import tally
seen = [Variable.get("top", "unset")]
@task
def t():
    seen.append(1); tally.marks.append(1); os.environ["MARKS"] = os.environ.get("MARKS", "") + "x"
    return [seen, tally.marks, os.environ["MARKS"]]
for _ in range(${tasks}): t()`);

  test.for([1, 60])("each try of a file of %i tasks starts with new globals, modules and environment", (tasks) => {
    const bench = new Workbench(newEnvironment({ modules: [{ name: "tally.py", source: "marks = []" }] }));
    for (const top of ["a", "a", "b", "b"]) {
      bench.variables.set("top", top);
      expect(bench.returned(counting(tasks))).toEqual([[top, 1], [1], "x"]);
    }
  });

  test("the tries of a large file share nothing, even in built-in modules and the library's classes", () => {
    const source = dagWith(`
import decimal, json, sys
@task
def t():
    seen = [sys.getrecursionlimit(), decimal.DefaultContext.prec, hasattr(json.JSONEncoder, "mark"), len(sys.path)]
    sys.setrecursionlimit(500); decimal.DefaultContext.prec = 3; json.JSONEncoder.mark = 1; sys.path.append("x")
    return seen
for _ in range(60): t()`);
    const bench = new Workbench();
    const [first, ...later] = [1, 2, 3].map(() => bench.returned(source));
    expect(first).toEqual([expect.any(Number), 28, false, expect.any(Number)]);
    expect(later).toEqual([first, first]);
  });

  test("one learner's changes to the library do not reach the next learner", () => {
    new Workbench().run(taskWith("import math\nmath.pi = 3"));
    expect(new Workbench().returned(taskWith("import math\nreturn math.pi"))).toBe(Math.PI);
  });

  test("a submodule of the library can be imported by one try after another", () => {
    const bench = new Workbench();
    const source = taskWith("import importlib.util\nreturn importlib.util.find_spec('absent') is None");
    expect([bench.returned(source), bench.returned(source)]).toEqual([true, true]);
  });

  test("a killed process reaches nothing more, and then its failure callback runs", () => {
    const bench = new Workbench();
    bench.calls.getVariable = () => {
      throw new ProcessKilled("the worker died");
    };
    const code = "try: Variable.get('v')\nexcept BaseException: pass\nfinally: Variable.set('after', '1')";
    const outcome = bench.run(taskWith(code, "on_failure_callback=lambda context: print(context['exception'])"));
    expect(outcome).toMatchObject({ kind: "failed", reason: "fault", retryable: true });
    expect(bench.variables.size).toBe(0);
    expect(bench.log).toEqual(["the worker died"]);
  });
});

describe("files", () => {
  test("the standard library works on the simulated files, across a sleep", () => {
    const bench = new Workbench();
    const code = `
import csv, gzip, shutil, tempfile
from pathlib import Path
folder = Path(tempfile.mkdtemp())
(folder / "a/b").mkdir(parents=True)
with gzip.open(folder / "a/b/x.gz", "wt") as file: file.write("Ёж")
with tempfile.NamedTemporaryFile("w", delete=False) as rows: csv.writer(rows).writerow([1, 2])
time.sleep(1)
shutil.move(rows.name, folder / "rows.csv")
os.rename(folder / "a", folder / "c")
with open(folder / "rows.csv", "a") as file: file.write("3,4")
found = sorted(str(path.relative_to(folder)) for path in folder.rglob("*.*"))
texts = [gzip.open(folder / "c/b/x.gz", "rt").read(), (folder / "rows.csv").read_text()]
shutil.rmtree(folder)
return [found, texts, os.listdir("/tmp")]`;
    expect(bench.returned(taskWith(code))).toEqual([["c/b/x.gz", "rows.csv"], ["Ёж", "1,2\n3,4"], []]);
  });

  test("the machine's own files are not there", () => {
    const outcome = new Workbench().run(taskWith(`open(${JSON.stringify(import.meta.filename)})`));
    expect(outcome).toMatchObject({
      error: { type: "FileNotFoundError", message: expect.stringContaining("Errno 2") },
    });
  });
});

describe("code that does not end well", () => {
  test.for([
    ["while True:\n    try:\n        while True: pass\n    except: pass", "Unsupported", "loop for ever"],
    ["import logging\nwhile True: logging.info('again')", "Unsupported", "logging 2,000,000 lines"],
    ["def f(): f()\nf()", "RecursionError", "recursion"],
    ["class A:\n    def __getattr__(self, name): return self.other\nA().x", "RecursionError", ""],
    ["return 'x' * 10**9", "MemoryError", ""],
    ["return 'x' * 10**7", "Unsupported", "limit is 5 MB"],
    ["return [0] * 10**7", "Unsupported", "1,000,000 items"],
    ["import threading\nthreading.Thread().start()", "Unsupported", "thread"],
  ])("%s fails clearly, and Python works afterwards", ([code = "", type, message = ""]) => {
    const bench = new Workbench();
    expect(bench.run(taskWith(code))).toMatchObject({ error: { type, message: expect.stringContaining(message) } });
    expect(bench.returned(taskWith("return 6 * 7"))).toBe(42);
  });

  test("an endless loop is stopped at its line, and at the same turn whatever ran before it", () => {
    const source = taskWith("try:\n    for n in itertools.count(): pass\nfinally: print(n)");
    const [first, second] = ["pass", "sorted(map(str, range(777)))"].map((before) => {
      const bench = new Workbench();
      bench.run(taskWith(before));
      const error = { type: "Unsupported", line: 7, message: expect.stringContaining("endless loop") };
      expect(bench.run(`import itertools\n${source}`)).toMatchObject({ error });
      return bench.log;
    });
    expect(first).toEqual(second);
  });

  test("work inside C code is not taken for a loop's turns", () => {
    expect(new Workbench().returned(taskWith("return sum(map(len, map(str, range(3_000_000))))"))).toBe(19_888_890);
  });

  test("a handler of the task's own still gets its records once the log is full", () => {
    const code = `import io, logging
for n in range(1100): logging.info(n)
text = io.StringIO()
logging.getLogger("own").addHandler(logging.StreamHandler(text))
logging.getLogger("own.child").info("kept %s", 1)
return text.getvalue()`;
    expect(new Workbench().returned(taskWith(code))).toBe("kept 1\n");
  });

  test("any text reaches the host as it is, even half of a surrogate pair", () => {
    const bench = new Workbench();
    bench.run(taskWith(String.raw`print("Пермь 🚚 \\" + chr(0xD83D))`));
    expect(JSON.stringify(bench.log)).toContain(JSON.stringify("Пермь 🚚 \\\ud83d").slice(1, -1));
  });

  test("a print flood is cut, and the log says so", () => {
    const bench = new Workbench();
    expect(bench.run(taskWith("for n in range(100_000): print(n)")).kind).toBe("success");
    expect(bench.log).toHaveLength(1001);
    expect(bench.log.at(-1)).toContain("The log is cut");
  });
});

test("a patch to a library module lasts through its try's waits, and no other try sees it", () => {
  const bench = new Workbench();
  const patcher = bench.start(
    taskWith("import json\njson.x = 1\ndel json.load\ntime.sleep(1)\nreturn [json.x, hasattr(json, 'load')]"),
  );
  const look = taskWith("import json\nreturn [hasattr(json, 'x'), hasattr(json, 'load')]");
  patcher.advance();
  expect(bench.returned(look)).toEqual([false, true]);
  patcher.advance();
  expect(bench.xcoms.return_value).toEqual([1, false]);
  expect(bench.returned(look)).toEqual([false, true]);
});

test("a large float is stored as the integer that jsonb makes of it", () => {
  const bench = new Workbench();
  let stored = "";
  bench.calls.xcomPush = ({ json }) => {
    stored = json;
  };
  bench.run(taskWith("return [1.5e16, -0.0, 2.0, '1e+5']"));
  expect(stored).toBe('[15000000000000000, 0.0, 2.0, "1e+5"]');
});
