import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { stepsAsJson } from "@/lib/cli/sql-steps";
import { Consoles } from "@/lib/sql/consoles";
import { applyPatch, diff, forPosting } from "@/lib/sql/snapshot";
import { startPostgres } from "../db/postgres-server";
import { asScript, playOnServer } from "./real-sessions";
import { openTestDatabase } from "./test-database";

const RECORDED = new URL("fixtures/sessions/", import.meta.url);
const database = await openTestDatabase();
const empty = database.snapshot();
let consoles = new Consoles(database);

function reset() {
  database.restore(empty);
  consoles = new Consoles(database);
}
beforeEach(reset);

const play = (script, options) => stepsAsJson(consoles.run(script, options).report);
const HOLD = "CREATE TABLE t AS SELECT 1 AS n;\n\\session a\nBEGIN; DELETE FROM t;\n\\session b\n";

test.each(readdirSync(RECORDED).filter((name) => name.endsWith(".sql")))("%s goes as it did on a server", (name) => {
  const read = (file) => readFileSync(new URL(file, RECORDED), "utf8");
  expect(play(read(name))).toEqual(JSON.parse(read(name.replace(/sql$/, "json"))));
});

test("a script reads the same however it was saved, and a statement above a change of session needs no semicolon", () => {
  const script =
    "\ufeffSELECT 1 -- one\r\n  \\SESSION  Анна ; -- hers\r\nSELECT '\\session x'\r\n\\session анна\r\n\\dt";
  expect(play(script)).toEqual([
    { session: "main", sql: "SELECT 1", rows: [["1"]] },
    { session: "Анна", sql: "SELECT '\\session x'", rows: [["\\session x"]] },
    { session: "Анна", sql: "\\dt", rows: [] },
  ]);
});

test.each(["\\session", "\\session a b", "\\session a SELECT 1;"])("%s is refused before anything runs", (line) => {
  expect(consoles.run(`CREATE TABLE t ();\n${line}`).error).toMatchObject({ code: "42601", position: 19 });
  expect(consoles.run("TABLE t").error.code).toBe("42P01");
});

test("an exercise's answer cannot change session", () => {
  expect(consoles.run("\\session a\nSELECT 1", { oneSession: true }).error.message).toBe(
    "\\session cannot be used here",
  );
});

test.each([
  ["outlasts the script", "'1h'", "", "55P03"],
  ["is longer than the wait", "'1s'", "\\session a\nCOMMIT", undefined],
  ["runs out during a sleep", "'200ms'", "\\session a\nDO $$ BEGIN PERFORM pg_sleep(0.2); END $$; COMMIT", "55P03"],
])("a lock_timeout that %s", (_, limit, rest, error) => {
  const steps = play(`${HOLD}SET lock_timeout = ${limit}; DELETE FROM t; SELECT 2;\n${rest}`);
  expect([steps[4].waited, steps[4].error, steps[5].rows]).toEqual([true, error, [["2"]]]);
});

test.each([
  ["idle_in_transaction_session_timeout", "25P03"],
  ["transaction_timeout", "25P04"],
])("%s ends a session that holds another up", (setting, error) => {
  const holder = `CREATE TABLE t AS SELECT 1 AS n;\n\\session a\nSET ${setting} = '1h'; BEGIN; DELETE FROM t;`;
  expect(play(holder).at(-1)).toMatchObject({ count: 1 });
  expect(play("\\session b\nUPDATE t SET n = 2")).toMatchObject([{ waited: true, count: 1 }]);
  expect(play(`\\session a\nCOMMIT; SHOW ${setting}`)).toMatchObject([{ error }, { rows: [["0"]] }]);
});

test.each([
  ["idle_in_transaction_session_timeout", "BEGIN; SELECT; SELECT; SELECT; SELECT; SELECT", undefined],
  ["idle_in_transaction_session_timeout", "BEGIN; SELECT pg_sleep(0.5)", undefined],
  ["idle_in_transaction_session_timeout", "BEGIN;\n\\session c\nSELECT pg_sleep(0.4);\n\\session b\nSELECT", "25P03"],
  ["transaction_timeout", "BEGIN; SELECT; SELECT; SELECT; SELECT", "25P04"],
  ["transaction_timeout", "BEGIN; COMMIT AND CHAIN; COMMIT AND CHAIN; COMMIT AND CHAIN; COMMIT", undefined],
  ["transaction_timeout", "DELETE FROM t", "25P04"],
  ["transaction_timeout", "DO $$ BEGIN PERFORM pg_sleep(9); EXCEPTION WHEN query_canceled THEN END $$", "25P04"],
  ["idle_session_timeout", "\n\\session c\nSELECT; SELECT; SELECT;\n\\session b\nSELECT", "57P05"],
])("a %s of 400 ms and %j give the error %s", (setting, rest, error) => {
  // On a clock that only sleeps move, the machine's speed has no say.
  database.setClock(Date.UTC(2026, 0, 1));
  const steps = play(`${HOLD}SET ${setting} = 400; ${rest}`);
  expect(steps.flatMap((step) => step.error ?? [])).toEqual(error ? [error] : []);
});

test("a statement that one call leaves waiting ends in a later one, or when it is interrupted", () => {
  const { report } = consoles.run(`${HOLD}SET lock_timeout = '2s'; DELETE FROM t; TRUNCATE t; TABLE t`, {
    elapsedMs: 0,
  });
  expect(report.sessions.at(-1)).toMatchObject({
    name: "b",
    waiting: { step: { sql: "DELETE FROM t" }, wait: { blockedBy: ["a"], relation: "t" } },
    dueInMs: 2000,
    queued: [{ sql: "TRUNCATE t" }, { sql: "TABLE t" }],
  });
  const told = ({ events }) =>
    events.map(({ kind, step, reply }) => [kind, step.sql, reply?.error?.code].join(" ").trim());
  expect(consoles.run("", { elapsedMs: 1500 }).report.sessions.at(-1).dueInMs).toBe(500);
  expect(told(consoles.run("", { elapsedMs: 500 }).report)).toEqual(["done DELETE FROM t 55P03", "waiting TRUNCATE t"]);
  expect(told(consoles.run("TABLE t", { elapsedMs: 0 }).report)).toEqual(["waiting TABLE t"]);
  expect(told(consoles.interrupt("b", "close"))).toEqual(["dropped TRUNCATE t", "dropped TABLE t", "done TABLE t"]);
  expect(consoles.sessions().map(({ name, transaction }) => `${name} ${transaction}`)).toEqual(["main idle", "a open"]);
});

test("a session that was terminated says so once, and connects again", () => {
  const kill = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'a'";
  const steps = play(`${HOLD}${kill};\n\\session a\nCOMMIT; TABLE t`);
  expect(steps.slice(-2)).toMatchObject([{ error: "57P01" }, { rows: [["1"]] }]);
});

const SET_UP = [
  "CREATE TABLE t (id int PRIMARY KEY, n int)",
  "CREATE TABLE child (parent int REFERENCES t ON DELETE CASCADE)",
  "INSERT INTO t VALUES (1, 0), (2, 0)",
].map((sql) => ({ session: "a", sql }));
const BEGINS = ["READ COMMITTED", "REPEATABLE READ", "SERIALIZABLE"].map((level) => `BEGIN ISOLATION LEVEL ${level}`);
const STATEMENTS = [
  ...["COMMIT AND CHAIN", "ROLLBACK AND CHAIN"].flatMap((end) => [end, end, end]),
  "COMMIT",
  "SAVEPOINT s",
  "ROLLBACK TO s",
  "SELECT * FROM t ORDER BY id",
  "UPDATE t SET n = n + 1 WHERE id = KEY RETURNING n",
  "UPDATE t SET n = (SELECT sum(n) + 1 FROM t) WHERE id = KEY",
  "DELETE FROM t WHERE id = KEY",
  "INSERT INTO t VALUES (KEY, 5)",
  "INSERT INTO t VALUES (KEY, 7) ON CONFLICT (id) DO UPDATE SET n = t.n + 7 RETURNING n",
  "INSERT INTO child VALUES (KEY)",
  "SELECT n FROM t WHERE id = KEY FOR SHARE",
  "SELECT id FROM t ORDER BY id FOR UPDATE SKIP LOCKED",
  "SELECT pg_advisory_xact_lock(KEY)",
  "LOCK t IN SHARE MODE",
  "ALTER TABLE t ALTER n SET DEFAULT KEY",
  "DO $$ BEGIN UPDATE t SET n = n * 2 WHERE id = KEY; UPDATE t SET n = n + 3 WHERE id = 3 - KEY; END $$",
];
const SESSIONS = ["a", "b", "c"];

/** Plays each step in a call of its own, as a page would, with looks and a change of worker between them. */
function playInTurns(steps) {
  const report = { steps: [], events: [], sessions: [] };
  const played = [];
  for (const step of steps) {
    const before = { snapshot: database.snapshot(), state: structuredClone(consoles.state) };
    const { steps: added, events } = consoles.run(step.sql, { session: step.session }).report;
    // Waiters that a real server wakes together race each other, so such a step is left out.
    const isRace = new Set(events.filter((event) => event.step.id < added[0].id).map((e) => e.step.session)).size > 1;
    const { snapshot, state } = isRace ? before : { snapshot: database.snapshot(), state: consoles.state };
    database.restore(applyPatch(empty, structuredClone(forPosting(diff(empty, snapshot)))));
    consoles = new Consoles(database, structuredClone(state));
    if (isRace) continue;
    played.push(step);
    report.steps.push(...added);
    report.events.push(...events);
    const seen = consoles.viewer(step.session).look((query) => query("TABLE t"));
    expect(seen.columns).toHaveLength(2);
  }
  return { played, answers: stepsAsJson(report) };
}

test("random interleavings of three sessions get a real server's answers", async () => {
  const server = await startPostgres();
  onTestFinished(() => server.remove());
  const address = await server.newDatabase();
  const step = fc
    .tuple(fc.constantFrom(...SESSIONS), fc.constantFrom(...STATEMENTS), fc.constantFrom("1", "2"))
    .map(([session, sql, key]) => ({ session, sql: sql.replaceAll("KEY", key) }));
  const begins = fc.tuple(...SESSIONS.map((session) => fc.constantFrom(...BEGINS).map((sql) => ({ session, sql }))));
  let waits = 0;

  await fc.assert(
    fc.asyncProperty(begins, fc.array(step, { minLength: 15, maxLength: 15 }), async (first, rest) => {
      reset();
      const ends = SESSIONS.map((session) => ({ session, sql: "COMMIT" }));
      const { played, answers } = playInTurns([...SET_UP, ...first, ...rest, ...ends]);
      expect(answers).toEqual(await playOnServer(address, played));
      reset();
      expect(play(asScript(played))).toEqual(answers);
      waits += answers.filter(({ waited }) => waited).length;
    }),
    { numRuns: 12, endOnFailure: true },
  );
  expect(waits).toBeGreaterThan(5);
}, 120_000);
