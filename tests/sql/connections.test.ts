import { beforeEach, describe, expect, test } from "vitest";
import { MOST_CONNECTIONS } from "@/lib/sql/connection";
import { applyPatch, diff, forPosting } from "@/lib/sql/snapshot";
import { listTables } from "@/lib/sql/tables";
import { openTestDatabase } from "./test-database";

const NOON = Date.UTC(2026, 5, 1, 12);
const database = await openTestDatabase();
const [a, b, c] = ["a", "b", "c"].map((name) => database.connect(name));
a.send("CREATE TABLE t (id int PRIMARY KEY, v int); INSERT INTO t VALUES (1, 0), (2, 0), (3, 0)");
const start = database.snapshot();
beforeEach(() => database.restore(start));

function replyOf(outcome) {
  expect(outcome).toMatchObject({ kind: "done" });
  return outcome.reply;
}

/** The last result's rows, each as one text. */
function rowsOf(outcome) {
  const { error, results } = replyOf(outcome);
  expect(error).toBeNull();
  return results.at(-1).rows.map((row) => row.join(" "));
}

const run = (connection, sql) => rowsOf(connection.send(sql));
const codeOf = (outcome) => replyOf(outcome).error?.code;
const values = (connection) => run(connection, "SELECT v FROM t ORDER BY id").join();
const hold = (connection, id) => run(connection, `BEGIN; UPDATE t SET v = v + 1 WHERE id = ${id}`);
const seenBy = (connection) => {
  const isOwn = "pg_xact_status(xmin::text::xid8) = 'in progress'";
  const { rows } = connection.look((query) => query(`SELECT ${isOwn}, * FROM t LIMIT 10`));
  return rows.map(([own, ...row]) => row.join("=") + (own === "t" ? "*" : "")).sort();
};

describe("waiting", () => {
  test.each([
    ["UPDATE t SET v = 1", "UPDATE t SET v = 2", "transactionid", "ShareLock", "t"],
    ["INSERT INTO t VALUES (9)", "INSERT INTO t VALUES (9)", "transactionid", "ShareLock", "t_pkey"],
    ["TABLE t", "TRUNCATE t", "relation", "AccessExclusiveLock", "t"],
    ["SELECT pg_advisory_xact_lock(1)", "SELECT pg_advisory_lock_shared(1)", "advisory", "ShareLock", null],
    ["DELETE FROM t", "CREATE INDEX CONCURRENTLY ON t (v)", "virtualxid", "ShareLock", null],
    ["LOCK t IN SHARE MODE", "VACUUM t", "relation", "ShareUpdateExclusiveLock", "t"],
    [
      "SET TRANSACTION ISOLATION LEVEL SERIALIZABLE; DELETE FROM t",
      "BEGIN ISOLATION LEVEL SERIALIZABLE READ ONLY DEFERRABLE; TABLE t",
      "SafeSnapshot",
      null,
      null,
    ],
  ])("after %s, %s says what it waits for, and goes on", (first, second, type, mode, relation) => {
    run(a, `BEGIN; ${first}`);
    expect(b.send(second)).toMatchObject({ kind: "waiting", lock: { type, mode, relation } });
    expect([b.blockers(), b.canResume, b.resume().kind]).toEqual([[a.id], false, "waiting"]);
    expect(seenBy(b).slice(0, 3)).toEqual(["1=0", "2=0", "3=0"]);
    run(a, "ROLLBACK");
    expect([b.blockers(), b.canResume]).toEqual([[], true]);
    expect(codeOf(b.resume())).toBeUndefined();
  });

  test.each([
    [0, 1],
    [1, 0],
  ])("waiters wake in the order %i, %i, after a return to the event loop", async (...order) => {
    run(a, "SELECT pg_advisory_lock(0), pg_advisory_lock(1)");
    const waiters = [b, c];
    for (const [key, waiter] of waiters.entries()) {
      waiter.send(`SELECT pg_advisory_lock(${key}); UPDATE t SET v = v * 10 + ${key + 1} WHERE id = 1`);
    }
    for (const key of order) {
      await new Promise((resolve) => setTimeout(resolve));
      run(a, `SELECT pg_advisory_unlock(${key})`);
      rowsOf(waiters[key].resume());
    }
    expect(values(a)).toBe(`${order.map((key) => key + 1).join("")},0,0`);
  });

  test.each([
    ["the real clock", null],
    ["a simulated clock", NOON],
  ])("on %s, what a procedure said, drew and committed before its waits happens once", (_, instant) => {
    database.setClock(instant);
    run(
      a,
      `CREATE TABLE log (n serial, said text);
       CREATE PROCEDURE p() LANGUAGE plpgsql AS $$ DECLARE said text; BEGIN FOR key IN 1..3 LOOP
         said := concat_ws(' ', clock_timestamp(), random(), gen_random_uuid());
         INSERT INTO log (said) VALUES (said); COMMIT; RAISE NOTICE '%', said; PERFORM pg_advisory_xact_lock(key);
       END LOOP; END $$;
       SELECT pg_advisory_lock(key) FROM generate_series(1, 3) key`,
    );
    run(b, "SELECT random(), gen_random_uuid()");
    let outcome = b.send("CALL p()");
    for (const key of [1, 2, 3]) {
      expect(outcome).toMatchObject({ kind: "waiting", commits: key });
      run(a, `SELECT pg_advisory_unlock(${key}), gen_random_uuid(), pg_sleep(0.002)`);
      outcome = b.resume();
    }
    const said = replyOf(outcome).notices.map(({ message }, index) => `${index + 1} ${message}`);
    expect(run(c, "SELECT * FROM log ORDER BY n")).toEqual(said);
    expect(said).toHaveLength(3);
  });

  test("a COPY waits inside a trigger, and a string keeps the results from before its wait", () => {
    run(
      a,
      `CREATE TABLE feed (id int);
       CREATE FUNCTION bump() RETURNS trigger LANGUAGE plpgsql AS
         $$ BEGIN UPDATE t SET v = v + 1 WHERE id = NEW.id; RETURN NEW; END $$;
       CREATE TRIGGER bump BEFORE INSERT ON feed FOR EACH ROW EXECUTE FUNCTION bump()`,
    );
    hold(a, 2);
    hold(c, 3);
    b.send("SELECT to_tsvector('english', 'cats'); COPY feed FROM STDIN", { copyData: `${"1\n".repeat(300)}2\n3\n` });
    run(a, "COMMIT");
    expect([b.resume().kind, b.blockers()]).toEqual(["waiting", [c.id]]);
    run(c, "COMMIT");
    expect(replyOf(b.resume()).results).toMatchObject([{ rows: [["'cat':1"]] }, { tag: "COPY 302" }]);
    expect(values(a)).toBe("300,2,2");
  });

  test("a waiter's rows outlast being pushed out of the buffers by another session", () => {
    hold(a, 1);
    run(b, "BEGIN; CREATE TEMP TABLE mine AS SELECT n FROM generate_series(1, 50000) n");
    b.send("INSERT INTO t SELECT n, 1 FROM generate_series(10, 60000) n; UPDATE t SET v = 5 WHERE id = 1");
    run(c, "CREATE TABLE big AS SELECT n FROM generate_series(1, 100000) n; CHECKPOINT");
    run(a, "COMMIT");
    rowsOf(b.resume());
    expect(run(b, "COMMIT; SELECT sum(v), (SELECT count(*) FROM mine), (SELECT count(*) FROM big) FROM t")).toEqual([
      "59996 50000 100000",
    ]);
  });

  test("the database's own session fails where it would have to wait", () => {
    hold(a, 1);
    expect(database.send("DELETE FROM t").error).toMatchObject({
      code: "55P03",
      hint: expect.stringMatching(/Another session/),
    });
  });
});

describe("time", () => {
  beforeEach(() => database.setClock(NOON));

  test("a deadlock is found by whichever waiter is told to look", () => {
    hold(a, 1);
    hold(b, 2);
    expect(a.send("UPDATE t SET v = 7 WHERE id = 2")).toMatchObject({ deadlockCheckAt: NOON + 1000 });
    expect(b.send("UPDATE t SET v = 8 WHERE id = 1").kind).toBe("waiting");
    expect(codeOf(a.resume({ signal: "deadlock-check" }))).toBe("40P01");
    rowsOf(b.resume());
    expect(run(b, "COMMIT; SELECT sum(v) FROM t")).toEqual(["9"]);
  });

  test("a check that finds no deadlock is made once", () => {
    hold(a, 1);
    b.send("DELETE FROM t");
    expect(b.resume({ signal: "deadlock-check" })).toMatchObject({ kind: "waiting", deadlockCheckAt: null });
  });

  test.each([
    ["SET lock_timeout = '3s'; SET statement_timeout = '5s'", 3000, "timeout", "55P03"],
    ["SET lock_timeout = '5s'; SET statement_timeout = '2s'", 2000, "timeout", "57014"],
    ["SELECT", null, "cancel", "57014"],
  ])("%s gives a limit of %s ms, and %s ends the wait with %s", (settings, limit, signal, code) => {
    hold(a, 1);
    run(b, settings);
    expect(b.send("DELETE FROM t").timeoutAt).toBe(limit && NOON + limit);
    expect(codeOf(b.resume({ signal }))).toBe(code);
    expect(run(b, "SELECT count(*) FROM pg_locks WHERE NOT granted")).toEqual(["0"]);
  });

  test("each transaction has its own now(), and a waiter sees the time at which it goes on", () => {
    hold(a, 1);
    database.setClock(NOON + 60_000);
    b.send("UPDATE t SET v = 1 WHERE id = 1; SELECT now()::time, clock_timestamp()::time");
    database.setClock(NOON + 120_000);
    expect(run(a, "SELECT now()::time")).toEqual(["12:00:00"]);
    run(a, "COMMIT");
    expect(rowsOf(b.resume())).toEqual(["12:01:00 12:02:00"]);
  });

  test("others can run during a sleep, and statement_timeout ends one", () => {
    const sleep = a.send("DELETE FROM t; SELECT pg_sleep(30); SELECT clock_timestamp()::time", { stopInSleep: true });
    expect(sleep).toMatchObject({ kind: "sleeping", until: NOON + 30_000 });
    expect(values(b)).toBe("0,0,0");
    expect(rowsOf(a.resume())).toEqual(["12:00:30"]);
    run(a, "SET statement_timeout = '1s'");
    expect(codeOf(a.send("SELECT pg_sleep(2)"))).toBe("57014");
  });
});

describe("pausing before a commit", () => {
  test("a lone statement holds its locks and hides its rows", () => {
    expect(a.send("UPDATE t SET v = v + 1", { pauseBeforeCommit: 1 }).kind).toBe("paused");
    expect([values(b), seenBy(a)]).toEqual(["0,0,0", ["1=1*", "2=1*", "3=1*"]]);
    expect(b.send("UPDATE t SET v = v + 1").kind).toBe("waiting");
    expect(replyOf(a.resume()).commits).toBe(1);
    rowsOf(b.resume());
    expect(values(c)).toBe("2,2,2");
  });

  test("a block pauses at the commits asked for, and closing it keeps only those that it made", () => {
    const block = "DO $$ BEGIN FOR n IN 1..3 LOOP UPDATE t SET v = 1 WHERE id = n; COMMIT; END LOOP; END $$";
    expect(a.send(block, { pauseBeforeCommit: 2 })).toMatchObject({ kind: "paused", commits: 1 });
    expect(values(b)).toBe("1,0,0");
    expect(a.resume({ pauseBeforeCommit: 3 })).toMatchObject({ kind: "paused", commits: 2 });
    a.close();
    expect(values(b)).toBe("1,1,0");
  });

  test("another session's writes do not count as this one's commits", () => {
    run(a, "BEGIN; TABLE t");
    run(b, "DELETE FROM t");
    expect(replyOf(a.send("COMMIT", { pauseBeforeCommit: 1 })).commits).toBe(0);
  });
});

describe("opening and closing", () => {
  const activity = "SELECT application_name, state, wait_event FROM pg_stat_activity ORDER BY 1";

  test("closing a waiter leaves nothing behind, although its block catches every error", () => {
    hold(a, 1);
    run(b, "SELECT pg_advisory_lock(5); CREATE TEMP TABLE mine (); SET work_mem = '1MB'");
    b.send(`DO $$ BEGIN
      BEGIN DELETE FROM t; EXCEPTION WHEN query_canceled OR OTHERS THEN NULL; END; INSERT INTO t VALUES (4, 4);
    END $$`);
    expect(run(c, activity)).toEqual(["a idle in transaction ClientRead", "b active transactionid", "c active "]);
    b.close();
    a.close();
    expect(run(c, activity)).toEqual(["c active "]);
    expect(run(c, "SELECT count(*) FROM pg_locks WHERE pid <> pg_backend_pid()")).toEqual(["0"]);
    expect(run(c, "SELECT count(*) FROM pg_class WHERE relname = 'mine'")).toEqual(["0"]);
    expect(values(c)).toBe("0,0,0");
    database.connect();
    expect(run(database.connect("d"), "RESET ALL; SHOW application_name")).toEqual(["d"]);
  });

  test("one connection past the limit is refused, until another closes", () => {
    const added = Array.from({ length: MOST_CONNECTIONS - 3 }, () => database.connect());
    for (const connection of added) connection.send("UPDATE t SET v = v + 1 WHERE id = 1", { pauseBeforeCommit: 1 });
    expect(() => database.connect()).toThrow(
      expect.objectContaining({ error: expect.objectContaining({ code: "53300" }) }),
    );
    while (added.some(({ stop }) => stop)) added.findLast(({ canResume }) => canResume).resume();
    a.close();
    expect(values(database.connect())).toBe(`${added.length},0,0`);
  });

  test("a connection cannot open while the catalogue is locked, and can afterwards", () => {
    run(a, "BEGIN; LOCK pg_class, pg_database");
    expect(() => database.connect()).toThrow("system catalogue is locked");
    run(a, "COMMIT");
    expect(values(database.connect())).toBe("0,0,0");
  });

  test("a backend that sat out thousands of changes to the catalogue sees them all", () => {
    run(b, "PREPARE everything AS SELECT count(*) FROM t; EXECUTE everything");
    run(
      a,
      "DO $$ BEGIN FOR n IN 1..400 LOOP EXECUTE format('CREATE TABLE x%s (id serial); INSERT INTO x%1$s VALUES (0)', n); COMMIT; END LOOP; END $$",
    );
    run(a, "ALTER TABLE t RENAME TO old; CREATE TABLE t AS SELECT 1 AS other; SELECT pg_stat_force_next_flush()");
    expect(run(b, "EXECUTE everything")).toEqual(["1"]);
    expect(run(b, "SELECT sum(n_tup_ins) FROM pg_stat_user_tables WHERE relname LIKE 'x%'")).toEqual(["400"]);
    expect([a, b, a].flatMap((one) => run(one, "INSERT INTO x400 DEFAULT VALUES RETURNING id"))).toEqual([
      "1",
      "2",
      "3",
    ]);
  });

  test("pg_cancel_backend ends a wait, and pg_terminate_backend a session", () => {
    hold(a, 1);
    b.send("DELETE FROM t");
    expect(run(c, `SELECT pg_cancel_backend(${b.pid}), pg_cancel_backend(${a.pid})`)).toEqual(["t t"]);
    expect(codeOf(b.resume())).toBe("57014");
    expect(values(a)).toBe("1,0,0");
    b.send("UPDATE t SET v = v + 5");
    run(c, `SELECT pg_terminate_backend(${a.pid})`);
    rowsOf(b.resume());
    expect([codeOf(a.send("COMMIT")), values(c)]).toEqual(["57P01", "5,5,5"]);
    expect(codeOf(b.send("DELETE FROM t; SELECT pg_terminate_backend(pg_backend_pid())"))).toBe("57P01");
    expect([run(c, activity), values(c)]).toEqual([["c active "], "5,5,5"]);
  });

  test("a notification comes with the listener's next reply", () => {
    run(a, "LISTEN loads");
    run(b, "NOTIFY loads, 'done'");
    expect(replyOf(a.send("SELECT")).notices).toMatchObject([
      { message: expect.stringMatching(/"loads" with payload "done"/) },
    ]);
  });
});

describe("looking", () => {
  test("each session sees its own rows, marked, also while it waits behind an exclusive lock", () => {
    run(a, "BEGIN; SAVEPOINT s; INSERT INTO t VALUES (4, 4); RELEASE s; DELETE FROM t WHERE id = 2");
    run(b, "BEGIN; CREATE TABLE mine (); UPDATE t SET v = 3 WHERE id = 3");
    b.send("DELETE FROM t WHERE id = 2");
    c.send("BEGIN; LOCK t");
    const before = database.snapshot();
    expect([a, b, c].map(seenBy)).toEqual([
      ["1=0", "3=0", "4=4*"],
      ["1=0", "2=0", "3=3*"],
      ["1=0", "2=0", "3=0"],
    ]);
    expect(b.look(listTables).map(({ name }) => name)).toEqual(["mine", "t"]);
    expect(() => b.look((query) => query("TABLE missing"))).toThrow('relation "missing" does not exist');
    expect(database.snapshot()).toBe(before);
  });

  test("another session's temporary tables are not listed, nor a table dropped since the snapshot", () => {
    run(b, "CREATE TEMP TABLE mine (); CREATE TABLE doomed ()");
    run(a, "BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1");
    run(b, "DROP TABLE doomed");
    expect([a, b].map((one) => one.look(listTables).map(({ name }) => name))).toEqual([["t"], ["t", "mine"]]);
  });

  test("a snapshot is kept, a failed transaction sees what is committed, and another's lock is no obstacle", () => {
    run(a, "BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1");
    run(b, "UPDATE t SET v = 1");
    b.send("BEGIN; DELETE FROM t; SELECT 1 / 0");
    run(c, "BEGIN; TRUNCATE t");
    expect([a, b, c].map(seenBy)).toEqual([["1=0", "2=0", "3=0"], ["1=1", "2=1", "3=1"], []]);
  });
});

test("a snapshot with a waiter can be posted, and resumed any number of times in any database", async () => {
  hold(a, 1);
  b.send("UPDATE t SET v = v + 10");
  const posted = structuredClone(forPosting(diff(start, database.snapshot())));
  const other = await openTestDatabase();
  for (const [end, expected] of [
    ["COMMIT", "11,10,10"],
    ["ROLLBACK", "10,10,10"],
  ]) {
    other.restore(applyPatch(start, posted));
    run(other.connection(a.id), end);
    expect(values(c)).toBe("0,0,0");
    rowsOf(other.connection(b.id).resume());
    expect(values(other.connection(c.id))).toBe(expected);
  }
});
