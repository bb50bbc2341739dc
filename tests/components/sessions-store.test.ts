import fc from "fast-check";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { readViews } from "@/components/sessions/read-views";
import { SessionsStore } from "@/components/sessions/sessions-store";
import { entriesOf } from "@/components/sessions/timeline-entries";
import { nodeLab } from "@/lib/lab/node-lab";
import { sessionPlanOf } from "@/lib/sql/session-plan";

const lab = nodeLab();
afterAll(() => lab.close());

const prepare = "CREATE TABLE t (id int PRIMARY KEY, n int); INSERT INTO t VALUES (1, 0), (2, 0);";
const bump = (id: number) => `UPDATE t SET n = n + 1 WHERE id = ${id};`;
const WAIT = `\\session a\nBEGIN; ${bump(1)}\n\\session b\n${bump(1)} SELECT n FROM t WHERE id = 1;\n\\session a\nCOMMIT;`;

function open(script: string, filesOf?) {
  const store = new SessionsStore(lab.sandbox({ prepare }), sessionPlanOf(script), filesOf);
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
        expect((await readViews(store.sandbox, store.plan, "t")).error).toBeUndefined();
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

/** Each session's rows after the script, with `*` for one that it has written and `-` for one that another has deleted. */
async function seenAfter(script: string, table = "t", limit = 10) {
  const { store, play } = open(script);
  await play();
  const { views, error } = await readViews(store.sandbox, store.plan, table, limit);
  if (error) throw error;
  const signs = { written: "*", deleted: "-" };
  return [...views.values()].map(({ rows, marks, counts, rowCount }) => {
    const shown = rows.map((row, index) => (signs[marks[index]] ?? "") + row.join("="));
    return `${shown.join(" ")} (${rowCount} ${counts.written}* ${counts.deleted}-)`;
  });
}

it("counts marked rows, and lists them first when they lie past the limit", async () => {
  const script = "\\session a\nBEGIN; INSERT INTO t VALUES (3, 0), (4, 0); DELETE FROM t WHERE id = 2;\n\\session b";
  expect(await seenAfter(script, "t", 3)).toEqual(["1=0 *3=0 *4=0 (3 2* 0-)", "1=0 -2=0 (2 0* 1-)"]);
  expect(await seenAfter(script, "t", 1)).toEqual(["*3=0 (3 2* 0-)", "-2=0 (2 0* 1-)"]);
});

const DELETE = "DELETE FROM t WHERE id = 1;";
const OLD_SNAPSHOT = "BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT;";

it.each([
  ["an update", `a BEGIN; ${bump(1)}|b`, "-1=0 2=0"],
  ["a delete that it waits for", `a BEGIN; ${DELETE}|b BEGIN; ${DELETE}`, "-1=0 2=0"],
  ["a delete under a table lock", `a BEGIN; LOCK t; ${DELETE}|b`, "-1=0 2=0"],
  ["a delete in a released savepoint", `a BEGIN; SAVEPOINT s; ${DELETE} RELEASE s;|b`, "-1=0 2=0"],
  ["an update of a row that it has locked too", `a BEGIN; ${bump(1)}|b BEGIN; TABLE t FOR KEY SHARE;`, "-1=0 2=0"],
  ["a delete by a statement that waits part way", `a BEGIN; ${bump(2)}|b|c DELETE FROM t;`, "-1=0 -2=0"],
  ["a row lock", "a BEGIN; TABLE t FOR UPDATE;|b", "1=0 2=0"],
  ["a delete that was rolled back", `a BEGIN; SAVEPOINT s; ${DELETE} ROLLBACK TO s;|b`, "1=0 2=0"],
  ["a delete in an aborted transaction", `a BEGIN; ${DELETE} SELECT 1 / 0;|b`, "1=0 2=0"],
  ["a delete that is committed", `a|b ${OLD_SNAPSHOT}|a ${DELETE} BEGIN;`, "1=0 2=0"],
  ["a lock on a row newer than a snapshot", `a ${OLD_SNAPSHOT}|b ${bump(1)} TABLE t FOR UPDATE;`, "1=1 2=0"],
])("marks as deleted only what is, after %s", async (_, turns, rows) => {
  const script = turns.replace(/(?:^|\|)(\w)/g, "\n\\session $1\n");
  expect((await seenAfter(script))[1].replace(/ \(.*/, "")).toBe(rows);
});

it("shows a view only when it is chosen, and keeps the list when it cannot be read", async () => {
  const script = "\\session a\nCREATE VIEW v AS SELECT 4 / (id + n) FROM t; BEGIN; UPDATE t SET n = 2;\n\\session b";
  expect(await seenAfter(script, "v")).toEqual(["1 1 (2 0* 0-)", "2 4 (2 0* 0-)"]);
  const { store, play } = open(script.replace("n = 2", "n = -1"));
  await play();
  expect(await readViews(store.sandbox, store.plan, undefined)).toMatchObject({ table: "t", tables: ["t", "v"] });
  const failed = await readViews(store.sandbox, store.plan, "v");
  expect([failed.tables, String(failed.error)]).toEqual([["t", "v"], expect.stringContaining("division by zero")]);
});

it("gives files to a \\copy of the script, and to one that is typed", async () => {
  const { store, play, rest, told } = open(
    "\\session a\n\\copy t FROM 'a.csv' CSV\n\\session b",
    (text) => new Map(text.includes("a.csv") ? [["a.csv", "3,0\n"]] : [["b.csv", "4,0\n5,0\n"]]),
  );
  await play();
  store.type("b", "\\copy t FROM 'b.csv' CSV");
  await rest();
  expect(told()).toEqual(["a COPY 1", "b COPY 2"]);
});

it("shows each session its rows in one order, by the columns that have one", async () => {
  const table = `CREATE TABLE u (j json, gone int, "?column?" int, s text); ALTER TABLE u DROP gone;
    INSERT INTO u VALUES ('{}', 2, 'x'), ('{}', 1, 'z'), ('{}', 1, 'y');`;
  const { store, play } = open(`\\session a\n${table} BEGIN; UPDATE u SET j = '[]' WHERE s = 'y';\n\\session b`);
  await play();
  const { views } = await readViews(store.sandbox, store.plan, "u");
  expect([...views.values()].map(({ rows }) => rows.map((row) => row[2]).join(""))).toEqual(["yzx", "yzx"]);
});
