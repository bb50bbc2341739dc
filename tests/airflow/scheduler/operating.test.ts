import { describe, expect, test } from "vitest";
import {
  type Body,
  cron,
  type DagSpec,
  FAILURE,
  HOUR,
  REFUSAL,
  returns,
  ScriptedAirflow,
  START,
  SUCCESS,
  type TaskSpec,
} from "./scripted-airflow";

const fails = { body: () => FAILURE };
const daily = (spec: Partial<DagSpec> = {}): DagSpec => ({
  ...cron("0 0 * * *"),
  startDate: START - 72 * HOUR,
  tasks: { a: {} },
  ...spec,
});
const ON = { type: "schedule", on: true } as const;

describe("a run", () => {
  test("is green when its last task is, and says what that hides", () => {
    const airflow = new ScriptedAirflow({
      tasks: { load: fails, cleanup: { upstream: ["load"], triggerRule: "all_done" } },
    }).trigger();
    expect(airflow.why()).toBe("Succeeded, because its only last task, `cleanup`, succeeded, although `load` failed.");
  });

  test("that times out skips its started tasks and calls back", () => {
    const spec = { runTimeout: 60, hasFailureCallback: true, tasks: { slow: {}, next: { upstream: ["slow"] } } };
    const airflow = new ScriptedAirflow(spec, { durations: { slow: "1h" } }).trigger();
    expect(airflow.states()).toEqual({ slow: "skipped", next: "none" });
    expect([airflow.run().state, airflow.run().log[0]?.text]).toEqual(["failed", "timed_out"]);
  });

  test("with fail_fast stops all but its teardowns", () => {
    const tasks = {
      bad: fails,
      slow: {},
      next: { upstream: ["slow"] },
      down: { upstream: ["next"], isTeardown: true, triggerRule: "all_done_setup_success" as const },
    };
    const airflow = new ScriptedAirflow({ failFast: true, tasks }, { durations: { slow: "1h" } }).trigger();
    expect(airflow.states()).toEqual({ bad: "failed", slow: "failed", next: "skipped", down: "success" });
  });

  test("dated before every task's start_date is empty, and says so", () => {
    expect(new ScriptedAirflow({ tasks: { a: { startDate: START + HOUR } } }).trigger().why()).toMatch(
      /Check `start_date`/,
    );
  });

  test("for a taken date is refused, cleared or replaced", () => {
    const again = (ifExists: "refuse" | "clear" | "replace") =>
      new ScriptedAirflow({ tasks: { a: {} } }).trigger().act({ type: "trigger", logicalDate: "2026-06-01", ifExists });
    expect(again("refuse").problems).toMatchObject([{ kind: "run-exists" }]);
    expect([again("clear").task("a").tryNumber, again("replace").task("a").tryNumber]).toEqual([2, 1]);
    expect(again("replace").history.runs).toHaveLength(1);
  });

  test("meets a fault on the named try only, and retries after the delay", () => {
    const airflow = new ScriptedAirflow(
      { tasks: { a: { retries: 1 } } },
      { faults: [{ task: "a", do: "fail", try: 1 }] },
    ).trigger();
    expect(airflow.task("a").tries.map(({ startedAt, state }) => [startedAt - START, state])).toEqual([
      [0, "up_for_retry"],
      [301_000, "success"],
    ]);
  });

  test.each([
    ["fail", "failed", 1000],
    ["skip", "skipped", 1000],
    ["crash-after-last-commit", "failed", HOUR],
  ] as const)("under the fault %s, a task of an hour has %s after %i ms", (fault, state, elapsed) => {
    const setup = { durations: { a: "1h" }, faults: [{ task: "a", do: fault }] };
    const airflow = new ScriptedAirflow({ tasks: { a: {} } }, setup).trigger();
    expect([airflow.task("a").state, airflow.now - START]).toEqual([state, elapsed]);
  });

  test("times a long task out", () => {
    const airflow = new ScriptedAirflow(
      { tasks: { a: { executionTimeout: 90 } } },
      { durations: { a: "1h" } },
    ).trigger();
    expect(airflow.why("a")).toBe("Failed: it ran past its `execution_timeout` of 1 min 30 s.");
  });
});

describe("a task that its trigger rule let run", () => {
  const after = (task: TaskSpec) =>
    new ScriptedAirflow({ tasks: { a: fails, b: {}, c: { upstream: ["a", "b"], ...task } } }).trigger();

  test.each<[TaskSpec, string]>([
    [{ triggerRule: "one_failed" }, "`one_failed`, and `a` failed."],
    [{ triggerRule: "all_done" }, "`all_done`, and both `a` and `b` finished, although `a` failed."],
    [{ triggerRule: "one_success", isEmpty: true }, "`one_success`, and `b` succeeded."],
    [{ triggerRule: "always", retries: 1, ...fails }, "`always`, so it waits for nothing."],
  ])("says so: %j", (task, reason) => {
    expect(after(task).why("c").split(" Its turn came because its rule is ")[1]).toBe(reason);
  });

  test("does not once it is marked by hand, or if its rule is the usual one", () => {
    const marked = after({ triggerRule: "all_done" }).act({ type: "mark", taskId: "c", state: "failed" });
    expect(marked.why("c")).toBe("Marked as `failed` by hand.");
    expect(after({ upstream: ["b"] }).why("c")).toBe("Succeeded: its code ran to the end.");
  });
});

describe("clearing and marking", () => {
  const chain = { a: {}, b: { upstream: ["a"], retries: 1, ...fails }, c: { upstream: ["b"] } };

  test("a cleared task has its retries again, and takes its downstream only if asked", () => {
    const airflow = new ScriptedAirflow({ tasks: chain }).trigger().act({ type: "clear", taskId: "b" });
    expect(airflow.task("b").tryNumber).toBe(4);
    airflow.load({ tasks: { ...chain, b: { upstream: ["a"] } } }).act({ type: "clear", taskId: "b" });
    expect(airflow.states()).toEqual({ a: "success", b: "success", c: "upstream_failed" });
    expect(airflow.act({ type: "clear", taskId: "b", downstream: true }).run().state).toBe("success");
  });

  test("marking a failed task as a success lets the run go on", () => {
    const airflow = new ScriptedAirflow({ tasks: chain })
      .trigger()
      .act({ type: "mark", taskId: "b", state: "success" });
    expect([airflow.run().state, airflow.task("c").state]).toEqual(["success", "success"]);
  });

  test("clearing a task clears its setup and teardown", () => {
    const tasks = {
      up: { isSetup: true },
      work: { upstream: ["up"] },
      down: { upstream: ["up", "work"], isTeardown: true },
      other: {},
    };
    const airflow = new ScriptedAirflow({ tasks }).trigger().act({ type: "clear", taskId: "work" });
    expect(airflow.run().instances.map(({ tryNumber }) => tryNumber)).toEqual([2, 2, 2, 1]);
  });

  test("a cleared run takes the new version of its DAG", () => {
    const airflow = new ScriptedAirflow({ tasks: chain }).trigger().load({ tasks: { a: {}, d: { upstream: ["a"] } } });
    expect(airflow.act({ type: "clear" }).states()).toEqual({ a: "success", b: "removed", c: "removed", d: "success" });
  });

  test("a mapped task follows its list as it shrinks and grows", () => {
    const list = { body: returns(({ tryNumber }) => Array([0, 2, 1, 3][tryNumber])) };
    const airflow = new ScriptedAirflow({
      tasks: { list, each: { upstream: ["list"], expansion: [{ kind: "xcom", taskId: "list" }] } },
    }).trigger();
    expect(airflow.act({ type: "clear" }).states()).toEqual({
      list: "success",
      "each[0]": "success",
      "each[1]": "removed",
    });
    expect(Object.values(airflow.act({ type: "clear" }).states())).toEqual(Array(4).fill("success"));
  });
});

describe("schedules", () => {
  test("catch up from start_date, or run only the latest tick", () => {
    expect(new ScriptedAirflow(daily({ catchup: true })).act(ON).dates).toEqual(["05-29", "05-30", "05-31", "06-01"]);
    expect(new ScriptedAirflow(daily()).act(ON, { type: "advance", by: "2d" }).dates).toEqual([
      "06-01",
      "06-02",
      "06-03",
    ]);
  });

  test("max_active_runs makes a catch-up take turns", () => {
    const { history } = new ScriptedAirflow(daily({ catchup: true, maxActiveRuns: 1 })).act(ON);
    expect(history.runs.map(({ startedAt }) => (startedAt ?? 0) - START)).toEqual([0, 1000, 2000, 3000]);
  });

  test("come to rest although each run outlasts the interval", () => {
    const airflow = new ScriptedAirflow(daily(), { durations: { a: "36h" } }).act(ON);
    expect(airflow.history.runs.map(({ state }) => state)).toEqual(["success", "running"]);
  });

  test("depends_on_past holds every later run until the failure is dealt with", () => {
    const spec = daily({ catchup: true, tasks: { a: { dependsOnPast: true } } });
    const airflow = new ScriptedAirflow(spec, { faults: [{ task: "a", do: "fail", logicalDate: "2026-05-30" }] }).act(
      ON,
    );
    expect(airflow.history.runs.map(({ state }) => state)).toEqual(["success", "failed", "running", "running"]);
    expect(airflow.why("a", 2)).toMatch(/`a` is `failed` in the previous run, `scheduled__2026-05-30T00:00:00\+00:00`/);
    airflow.act({ type: "mark", runId: airflow.run(1).info.runId, taskId: "a", state: "success" });
    expect([airflow.run(2).state, airflow.run(3).state]).toEqual(["success", "success"]);
  });

  test("a backfill leaves out existing runs unless told, and refuses the future", () => {
    const range = { type: "backfill", from: "2026-05-01", to: "2026-05-03" } as const;
    const airflow = new ScriptedAirflow(daily(), {
      faults: [{ task: "a", do: "fail", logicalDate: "2026-05-02", try: 1 }],
    });
    airflow.act(
      range,
      range,
      { ...range, reprocess: "failed" },
      { type: "backfill", from: "2026-07-01", to: "2026-07-02" },
    );
    expect(airflow.history.runs.map((run) => [run.state, run.instance("a")?.tryNumber])).toEqual([
      ["success", 1],
      ["success", 2],
      ["success", 1],
    ]);
    expect(airflow.problems).toMatchObject([{ why: "empty" }, { why: "future" }]);
  });

  test("a backfill to a bare date stops at its midnight", () => {
    const range = { type: "backfill", from: "2026-05-01", to: "2026-05-03" } as const;
    expect(new ScriptedAirflow(daily(cron("0 2 * * *"))).act(range).dates).toEqual(["05-01", "05-02"]);
  });

  describe("a backfill that may advance the clock", () => {
    const ahead = { type: "backfill", from: "2026-06-02", to: "2026-06-03", advance: true } as const;

    test("waits until its last run is due", () => {
      const airflow = new ScriptedAirflow(daily()).act(ahead);
      expect(airflow.history.runs.map(({ state, createdAt }) => [state, createdAt - START])).toEqual([
        ["success", 48 * HOUR + 1000],
        ["success", 48 * HOUR + 1000],
      ]);
    });

    test("leaves to the schedule the dates that it runs on the way", () => {
      const airflow = new ScriptedAirflow(daily()).act(ON, ahead);
      expect([airflow.dates, airflow.problems]).toEqual([["06-01", "06-02", "06-03"], []]);
    });

    test.each([
      ["no-schedule", { tasks: { a: {} } }, {}],
      ["backfill-range", daily(), { from: "2026-06-04" }],
      ["backfill-range", daily(cron("0 0 1 1 *")), {}],
      ["backfill-depends-on-past", daily({ tasks: { a: { dependsOnPast: true } } }), {}],
      ["limit", daily(), { to: "2126-01-01" }],
    ])("does not move it when refused with %s", (kind, spec, change) => {
      const airflow = new ScriptedAirflow(spec).act({ ...ahead, ...change }, { type: "advance" });
      expect([airflow.problems, airflow.now]).toMatchObject([[{ kind }], START]);
    });
  });

  test("a consumer runs once all its assets are updated, with no logical date", () => {
    const asset = (name: string) => ({ name, uri: name });
    const updates =
      (name: string): Body =>
      () => ({ kind: "success", skip: null, assetEvents: [{ asset: asset(name), extra: {} }] });
    const conditions = ["x", "y"].map((name) => ({ kind: "asset" as const, asset: asset(name) }));
    const airflow = new ScriptedAirflow([
      { dagId: "x", tasks: { a: { body: updates("x") } } },
      { dagId: "y", tasks: { a: { body: updates("y") } } },
      { dagId: "both", assetCondition: { kind: "all", conditions }, tasks: { a: {} } },
    ]).act({ ...ON, dagId: "both" }, { type: "trigger", dagId: "x" }, { type: "trigger", dagId: "x" });
    expect(airflow.history.runsOf("both")).toEqual([]);
    airflow.act({ type: "trigger", dagId: "y" });
    expect(airflow.history.runsOf("both")).toMatchObject([{ state: "success", info: { logicalDate: null } }]);
  });
});

describe("runaways end with a message, and the lab still works", () => {
  const triggersItself: Body = (host, { run }) => {
    host.triggerDagRun({ dagId: "dag", runId: `after ${run.runAfter}`, logicalDate: null, conf: {}, reset: false });
    return SUCCESS;
  };

  test.for<[string, DagSpec]>([
    ["runs", { maxActiveRuns: 1, tasks: { first: {}, a: { upstream: ["first"], body: triggersItself } } }],
    ["refusals", { tasks: { a: { expansion: [{ kind: "literal", length: 1000 }], body: () => REFUSAL } } }],
    ["retries", { tasks: { a: { retries: 1e9, retryExponentialBackoff: true, ...fails } } }],
  ])("too many %s", ([what, spec]) => {
    const airflow = new ScriptedAirflow(spec).trigger();
    expect(airflow.problems).toMatchObject([{ kind: "limit", what }]);
    expect(
      airflow
        .load({ tasks: { a: {} } })
        .act({ type: "trigger", logicalDate: null })
        .run().state,
    ).toBe("success");
  });

  test("a 100,000-way expansion", () => {
    const airflow = new ScriptedAirflow({
      tasks: { a: { expansion: [{ kind: "literal", length: 100_000 }] } },
    }).trigger();
    expect(airflow.why("a")).toBe("Failed: it would expand into 100,000 instances, and the lab allows 4,096.");
  });

  test("a date that does not exist", () => {
    const airflow = new ScriptedAirflow({ tasks: { a: {} } }).act({ type: "trigger", logicalDate: "2026-06-31" });
    expect([airflow.problems[0]?.kind, airflow.history.runs]).toEqual(["invalid-action", []]);
  });
});
