import fc from "fast-check";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { SessionsStore } from "@/components/sessions/sessions-store";
import { entriesOf } from "@/components/sessions/timeline-entries";
import { nodeLab } from "@/lib/lab/node-lab";
import { sessionPlanOf } from "@/lib/sql/session-plan";

const lab = nodeLab();
afterAll(() => lab.close());

const prepare = "CREATE TABLE t (id int PRIMARY KEY, n int); INSERT INTO t VALUES (1, 0), (2, 0);";
const bump = (id: number) => `UPDATE t SET n = n + 1 WHERE id = ${id};`;
const WAIT = `\\session a\nBEGIN; ${bump(1)}\n\\session b\n${bump(1)} SELECT n FROM t WHERE id = 1;\n\\session a\nCOMMIT;`;

function open(script: string) {
  const store = new SessionsStore(lab.sandbox({ prepare }), sessionPlanOf(script));
  onTestFinished(() => store.close());
  const until = (test) =>
    new Promise<void>((resolve) => {
      const check = () => test(store.state()) && resolve();
      store.subscribe(check);
      check();
    });
  const rest = () => until(({ busy }) => !busy);
  const play = (count = Infinity) => {
    store.playTo(count);
    return rest();
  };
  return { store, until, rest, play, told: () => tell(entriesOf(store.state().log).map(({ happening }) => happening)) };
}

const tell = (happenings) =>
  happenings.map(({ kind, step, session, reply }) => {
    const result = reply?.results.at(-1);
    return `${step?.session ?? session} ${reply?.error?.code ?? (result?.columns ? result.rows.join(" ") : result?.tag) ?? kind}`;
  });

it("plans a step for each statement, with its comments, whatever the line ends and the letter case", () => {
  const script =
    "\\session A\n-- First.\nBEGIN; -- Beside.\n\\session b\nCOPY t FROM STDIN;\n3\t0\n\\.\n\\session a\nEND";
  for (const text of [script, script.replaceAll("\n", "\r\n")]) {
    expect(sessionPlanOf(text)).toMatchObject({
      names: ["A", "b"],
      fault: null,
      steps: [
        { number: 1, session: "A", sql: "BEGIN", note: "-- First.\n-- Beside." },
        { number: 2, session: "b", sql: "COPY t FROM STDIN", text: expect.stringContaining("3\t0"), note: undefined },
        { number: 3, session: "A", sql: "END", note: undefined },
      ],
    });
  }
  expect(sessionPlanOf("SELECT 1;").fault).toEqual({ kind: "count" });
  expect(sessionPlanOf("\\session a\n\\session b c").fault).toEqual({ kind: "line", line: 2 });
});

it("shows a wait, the statement queued behind it, and both ending in turn", async () => {
  const { play, told } = open(WAIT);
  await play(4);
  expect(told()).toEqual(["a BEGIN", "a UPDATE 1", "b waiting", "b queued"]);
  await play();
  expect(told().slice(2)).toEqual(["b waiting", "a COMMIT", "b UPDATE 1", "b 2"]);
});

it("counts quick presses of Next, but not while the database loads, and sends a typed text once", async () => {
  const { store, rest, told } = open(WAIT);
  for (const _ of [1, 2]) {
    store.next();
    store.next();
    await rest();
  }
  expect(store.state().sent.size).toBe(3);
  store.type("a", "ROLLBACK");
  store.type("a", "ROLLBACK");
  await rest();
  expect(told().slice(3)).toEqual(["a ROLLBACK", "b UPDATE 1"]);
  store.type("a", "\\session c\nSELECT 1");
  store.type("b", "-- nothing");
  await rest();
  expect(told().slice(5)).toEqual(["a refused", "b empty"]);
});

it.each([
  ["a cancel", (store) => store.cancel("b"), ["b 57014", "b 0"]],
  ["the holder's lost connection", (store) => store.disconnect("a"), ["a closed", "b UPDATE 1", "b 1"]],
  ["the waiter's lost connection", (store) => store.disconnect("b"), ["b closed", "b dropped", "b dropped"]],
])("ends a wait by %s", async (_, act, after) => {
  const { store, play, rest, told } = open(WAIT);
  await play(4);
  act(store);
  await rest();
  expect(told().slice(3)).toEqual(after);
});

it("lets lock_timeout run out with no further press", async () => {
  const { play, until, told } = open(WAIT.replace("\\session b", "\\session b\nSET lock_timeout = 100;"));
  await play(4);
  await until(({ deadlines, busy }) => deadlines.size === 0 && !busy);
  expect(told().slice(3)).toEqual(["b waiting", "b 55P03"]);
});

it("ends a forgotten transaction at its limit, and in a run of steps at the same step as the whole script does", async () => {
  const idle = WAIT.replace("BEGIN;", "SET idle_in_transaction_session_timeout = 300; BEGIN;");
  const paused = open(idle);
  await paused.play(4);
  await paused.until(({ deadlines, busy }) => deadlines.size === 0 && !busy);
  expect(paused.told().slice(3)).toEqual(["b waiting", "b UPDATE 1"]);
  expect(paused.store.state().sessions[0].isTerminated).toBe(true);

  const { store, play, told } = open(idle);
  await play();
  expect(told().slice(3)).toEqual(["b waiting", "b UPDATE 1", "b 1", "a 25P03"]);
  expect(tell(store.state().log)).toEqual(tell((await open(idle).store.sandbox.run(idle)).report.events));
});

it("keeps a wait through Stop, and forgets everything on Start again", async () => {
  const { store, play, rest, told } = open(WAIT);
  await play(3);
  store.type("a", "DO $$ BEGIN LOOP END LOOP; END $$");
  store.stop();
  await rest();
  expect(store.state().failure.error.reason).toBe("stopped");
  await play();
  expect(told().at(-1)).toBe("b 2");

  store.type("a", "DO $$ BEGIN LOOP END LOOP; END $$");
  store.startAgain();
  await rest();
  expect(store.state()).toMatchObject({ log: [], sessions: [], failure: null });
  await play();
  expect(told().at(-1)).toBe("b 2");
});

it("goes to the first step when Next is pressed while it starts again", async () => {
  const { store, play, rest, told } = open(WAIT);
  await play(3);
  store.startAgain();
  store.startAgain();
  store.next();
  await rest();
  expect(told()).toEqual(["a BEGIN"]);
});

it("gives the same results step by step, with a look after each, as when the script runs at once", async () => {
  const statement = fc.constantFrom(
    ...[bump(1), bump(2), "INSERT INTO t VALUES (3, 0);", "DELETE FROM t WHERE id = 2;", "SELECT sum(n) FROM t;"],
    ...["LOCK t;", "TRUNCATE t;", "SELECT count(*) FROM pg_locks WHERE relation = 't'::regclass;", "COMMIT;"],
  );
  const level = fc.constantFrom("READ COMMITTED", "REPEATABLE READ", "SERIALIZABLE");
  const steps = fc.array(fc.tuple(fc.constantFrom("a", "b"), statement), { minLength: 5, maxLength: 7 });
  await fc.assert(
    fc.asyncProperty(level, steps, async (isolation, middle) => {
      const both = (sql) => ["a", "b"].map((name) => [name, sql]);
      const all = [...both(`BEGIN ISOLATION LEVEL ${isolation};`), ...middle, ...both("COMMIT; TABLE t ORDER BY id;")];
      const script = all.map(([name, sql]) => `\\session ${name}\n${sql}`).join("\n");
      const { store, play } = open(script);
      for (const { number } of store.plan.steps) {
        await play(number);
        await Promise.all(store.plan.names.map((name) => store.sandbox.preview("t", 5, name)));
      }
      await expect(
        open(script)
          .store.sandbox.run(script)
          .then(({ report }) => tell(report.events)),
      ).resolves.toEqual(tell(store.state().log));
    }),
    { numRuns: 6 },
  );
});

it("counts a session's uncommitted rows, and lists them first when they lie past the limit", async () => {
  const { store, play } = open("\\session a\nBEGIN; INSERT INTO t VALUES (3, 0), (4, 0), (5, 0);\n\\session b");
  await play();
  const look = (name, limit) => store.sandbox.preview("t", limit, name);
  expect(await look("a", 5)).toMatchObject({ uncommitted: [false, false, true, true, true], uncommittedCount: 3 });
  expect(await look("a", 4)).toMatchObject({ uncommitted: [true, true, true, false], uncommittedCount: 3 });
  expect(await look("b", 5)).toMatchObject({ uncommitted: [false, false], uncommittedCount: 0 });
});

it("shows each session its rows in one order, by the columns that have one", async () => {
  const table = `CREATE TABLE u (j json, gone int, "?column?" int, s text); ALTER TABLE u DROP gone;
    INSERT INTO u VALUES ('{}', 2, 'x'), ('{}', 1, 'z'), ('{}', 1, 'y');`;
  const { store, play } = open(`\\session a\n${table} BEGIN; UPDATE u SET j = '[]' WHERE s = 'y';\n\\session b`);
  await play();
  for (const name of ["a", "b"]) {
    expect((await store.sandbox.preview("u", 5, name)).rows.map((row) => row[2])).toEqual(["y", "z", "x"]);
  }
});
