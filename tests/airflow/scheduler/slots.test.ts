import { expect, test } from "vitest";
import { HOUR, ScriptedAirflow, START, SUCCESS, sensor, type TaskSpec } from "./scripted-airflow";

const startOrder = ({ events }: ScriptedAirflow) =>
  events.flatMap((event) => (event.type === "task" && event.state === "running" ? event.taskId : []));
const hasFile = sensorFor("poke");
const writer: TaskSpec = {
  pool: "small",
  upstream: ["first"],
  body: (host) => host.writeFile({ path: "/ready", body: "", base64: false }) ?? SUCCESS,
};

function sensorFor(mode: "poke" | "reschedule"): TaskSpec {
  return { ...sensor({ mode, timeout: 3600 }, (host) => host.readFile({ path: "/ready" }) !== null), pool: "small" };
}

test("a pool of one takes tasks by priority, which counts the tasks downstream", () => {
  const pool = "small";
  const tasks = { lone: { pool }, head: { pool }, tail: { upstream: ["head"] }, urgent: { pool, priorityWeight: 9 } };
  expect(startOrder(new ScriptedAirflow({ tasks }, { pools: { small: 1 } }).trigger())).toEqual([
    "urgent",
    "head",
    "lone",
    "tail",
  ]);
});

test("a task that needs more slots than are free does not hold up a smaller one", () => {
  const pool = "small";
  const tasks = { a: { pool, priorityWeight: 3 }, wide: { pool, poolSlots: 2, priorityWeight: 2 }, b: { pool } };
  expect(startOrder(new ScriptedAirflow({ tasks }, { pools: { small: 2 } }).trigger())).toEqual(["a", "b", "wide"]);
});

test("sensors in poke mode starve the task that they wait for, and the reasons say so", () => {
  const airflow = new ScriptedAirflow(
    { tasks: { a: hasFile, b: hasFile, first: {}, writer } },
    { pools: { small: 2 } },
  );
  airflow.act({ type: "trigger", wait: false }, { type: "advance", by: "10m", wait: false });
  expect(airflow.why("writer")).toBe(
    "Waiting for a slot: the pool `small` has 2, held by `a` and `b`. A sensor in poke mode keeps its slot for as long as it waits.",
  );
  airflow.act({ type: "advance" });
  expect(airflow.states()).toEqual({ a: "failed", b: "failed", first: "success", writer: "success" });
  expect(airflow.why("a")).toBe(
    "Failed: the sensor reached its `timeout` of 1 h, while holding a slot that `writer` needed.",
  );
});

test("the same sensors in reschedule mode let it through, in one try each", () => {
  const waiting = sensorFor("reschedule");
  const airflow = new ScriptedAirflow(
    { tasks: { a: waiting, b: waiting, first: {}, writer } },
    { pools: { small: 2 } },
  ).trigger();
  expect(airflow.run().state).toBe("success");
  expect(airflow.task("a").tryNumber).toBe(1);
  expect(airflow.now - START).toBeLessThan(70_000);
});

test("a task in a pool that does not exist stays scheduled until the pool is made", () => {
  const airflow = new ScriptedAirflow({ tasks: { a: { pool: "new" } } }).trigger();
  expect([airflow.run().state, airflow.why("a")]).toEqual([
    "running",
    "Stuck: there is no pool named `new`, so it is never started.",
  ]);
  expect(airflow.act({ type: "pool", name: "new", slots: 1 }).run().state).toBe("success");
});

test.for(["poke", "reschedule"] as const)(
  "a week of one-second pokes in %s mode is thinned, and times out on time",
  (mode) => {
    let pokes = 0;
    const airflow = new ScriptedAirflow({
      tasks: { wait: sensor({ mode, pokeInterval: 1 }, () => ++pokes < 0) },
    }).trigger();
    expect(airflow.task("wait").state).toBe("failed");
    expect(pokes).toBeLessThan(2500);
    expect(airflow.now - START - 168 * HOUR).toBeGreaterThan(0);
    expect(airflow.now - START - 168 * HOUR).toBeLessThan(3000);
  },
);

test("a thinned wait still sees an arrival at its very next poke", () => {
  const wait = sensor({ pokeInterval: 1 }, (host) => host.getObject({ bucket: "b", key: "k" }) !== null);
  const airflow = new ScriptedAirflow({ tasks: { wait } }, { world: [{ key: "s3://b/k", after: "3d" }] }).trigger();
  expect(airflow.task("wait").state).toBe("success");
  expect(airflow.now - START - 72 * HOUR).toBeLessThan(2100);
});

test("an arrival can be made late or never, even after it has come", () => {
  const airflow = new ScriptedAirflow(
    { tasks: { a: hasFile } },
    { pools: { small: 1 }, world: [{ id: "in", file: "/ready" }] },
  );
  expect(airflow.trigger().run().state).toBe("success");
  expect(
    airflow
      .act({ type: "world", arrivals: { in: "never" } })
      .trigger()
      .run().state,
  ).toBe("failed");
  airflow.act({ type: "world", arrivals: { in: { late: "30m" } } }).trigger();
  const [{ startedAt = 0, endedAt = 0 } = {}] = airflow.task("a").tries;
  expect([airflow.run().state, Math.round(((endedAt ?? 0) - startedAt) / 60_000)]).toEqual(["success", 30]);
});
