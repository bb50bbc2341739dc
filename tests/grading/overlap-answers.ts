// Answers to two-reloads-at-once, written from its text and model-labelled.

const DELETE = "DELETE FROM fact_orders WHERE order_date = '{{ ds }}';";
const DAY = "SELECT order_id, ordered_at::date AS day, city, amount FROM orders WHERE ordered_at::date = '{{ ds }}'";
const INSERT = `INSERT INTO fact_orders ${DAY};`;
const RELOAD = `${DELETE}\n${INSERT}`;
const ONE_STATEMENT = `WITH gone AS (${DELETE.slice(0, -1)}) ${INSERT}`;
const MERGE = `MERGE INTO fact_orders f USING (${DAY}) s ON false
  WHEN NOT MATCHED BY SOURCE AND f.order_date = '{{ ds }}' THEN DELETE
  WHEN NOT MATCHED THEN INSERT VALUES (s.order_id, s.day, s.city, s.amount);`;
const LOCK = "pg_advisory_xact_lock(hashtext('fact_orders {{ ds }}'));";

const after = (first: string, begin = "BEGIN") => `${begin};\n${first}\n${RELOAD}\nCOMMIT;`;
const block = (body: string) => `DO $$\nBEGIN\n${body}\nEND $$;`;
const mode = (name: string) => `LOCK TABLE fact_orders IN ${name} MODE;`;
const tries = (count: number, pause: number) =>
  block(`FOR i IN 1..${count} LOOP IF pg_try_advisory_xact_lock(7) THEN ${RELOAD} RETURN; END IF;
    PERFORM pg_sleep(${pause}); END LOOP; RAISE 'busy';`);
const impatient = (count: number) =>
  block(`SET LOCAL lock_timeout = '200ms'; FOR i IN 1..${count} LOOP BEGIN PERFORM ${LOCK} ${RELOAD} RETURN;
    EXCEPTION WHEN lock_not_available THEN NULL; END; END LOOP; RAISE 'busy';`);
const keyed = (key: string) => after(`SELECT pg_advisory_xact_lock(${key});`);

export const rightAnswers: Record<string, string> = {
  "an advisory lock with two keys": keyed("1, DATE '{{ ds }}' - DATE '2000-01-01'"),
  "a session lock that is never released": `SELECT pg_advisory_lock(7);\n${ONE_STATEMENT}`,
  "a session lock before a snapshot": `SELECT pg_advisory_lock(7);\n${after("", "BEGIN ISOLATION LEVEL SERIALIZABLE")}`,
  "the default table lock": after("LOCK fact_orders;"),
  "the weakest table lock that will do": after(mode("SHARE UPDATE EXCLUSIVE")),
  "a table lock, which takes no snapshot": after(mode("EXCLUSIVE"), "BEGIN ISOLATION LEVEL REPEATABLE READ"),
  "a table lock in a block": block(`${mode("EXCLUSIVE")}\n${RELOAD}`),
  "a lock on a row of another table": after("SELECT FROM cities WHERE city = 'Moscow' FOR UPDATE;"),
  "a lock on the day's orders": after("SELECT FROM orders WHERE ordered_at::date = '{{ ds }}' FOR UPDATE;"),
  "a temporary table filled before the lock": `CREATE TEMP TABLE fresh AS ${DAY};
    BEGIN; SELECT ${LOCK} ${DELETE} INSERT INTO fact_orders TABLE fresh; COMMIT;`,
  "a patient lock_timeout": after(`SET LOCAL lock_timeout = '5s'; SELECT ${LOCK}`),
  "a loop that sleeps": block(
    `WHILE NOT pg_try_advisory_xact_lock(7) LOOP PERFORM pg_sleep(0.05); END LOOP; ${RELOAD}`,
  ),
  "a loop that spins": block(`LOOP EXIT WHEN pg_try_advisory_xact_lock(7); END LOOP; ${RELOAD}`),
  "a loop that spins, in a transaction": after(block("LOOP EXIT WHEN pg_try_advisory_xact_lock(7); END LOOP;")),
  "two tries, a second apart": tries(2, 1),
  "short limits that add up to a second": impatient(5),
  "MERGE under a lock": `BEGIN; SELECT ${LOCK} ${MERGE} COMMIT;`,
  "leaving the day to the run that has the lock": block(`IF pg_try_advisory_xact_lock(7) THEN ${RELOAD} END IF;`),
  "a temporary procedure": `CREATE PROCEDURE pg_temp.reload() LANGUAGE plpgsql AS $$ BEGIN PERFORM ${LOCK} ${RELOAD} END $$;
    CALL pg_temp.reload();`,
};

/** How the first overlap that goes wrong ends: with wrong rows, or with this SQLSTATE. Then the mistake that is told. */
export const wrongAnswers: Record<string, [code: string, ending: string, mistake: string | null]> = {
  "one statement": [ONE_STATEMENT, "rows", "no-lock"],
  "a block with no lock": [block(RELOAD), "rows", "no-lock"],
  "a sleep in place of a lock": [after("SELECT pg_sleep(0.2);"), "rows", "no-lock"],
  "many sleeps in a block": [block(`FOR i IN 1..5 LOOP PERFORM pg_sleep(1); END LOOP; ${RELOAD}`), "rows", "no-lock"],
  "MERGE with no lock": [MERGE, "rows", "no-lock"],
  "three quick tries": [tries(3, 0.01), "P0001", null],
  "a lock after the DELETE, in a block": [block(`${DELETE} PERFORM ${LOCK} ${INSERT}`), "rows", "late-lock"],
  "a transaction's lock before a block": [`SELECT ${LOCK}\n${block(RELOAD)}`, "rows", "lock-not-held"],
  "an unlock before the block commits": [
    block(`PERFORM pg_advisory_lock(7); ${RELOAD} PERFORM pg_advisory_unlock(7);`),
    "rows",
    "early-unlock",
  ],
  "a try whose answer is ignored": [`SELECT pg_try_advisory_lock(7);\n${after("")}`, "rows", "try-ignored"],
  "a shared advisory lock": [after("SELECT pg_advisory_xact_lock_shared(7);"), "rows", "weak-lock"],
  "FOR UPDATE on the day": [
    after("SELECT * FROM fact_orders WHERE order_date = '{{ ds }}' FOR UPDATE;"),
    "rows",
    "no-rows-to-lock",
  ],
  "FOR SHARE on another table": [after("SELECT FROM cities FOR SHARE;"), "rows", null],
  "a key from the pid": [keyed("pg_backend_pid()"), "rows", "own-key"],
  "a key from the clock": [keyed("extract(epoch FROM clock_timestamp())::bigint"), "rows", "own-key"],
  "a random key": [keyed("(random() * 1e9)::int"), "rows", "own-key"],
  "a key from a new UUID": [keyed("hashtext(gen_random_uuid()::text)"), "rows", null],
  "a snapshot older than the lock": [
    after(`SELECT ${LOCK}`, "BEGIN ISOLATION LEVEL REPEATABLE READ"),
    "rows",
    "old-snapshot",
  ],
  "SERIALIZABLE with a lock": [after(`SELECT ${LOCK}`, "BEGIN ISOLATION LEVEL SERIALIZABLE"), "40001", "serializable"],
  "a SHARE lock": [after(mode("SHARE")), "40P01", "lock-upgrade"],
  "a SHARE lock in a block": [block(`${mode("SHARE")}\n${RELOAD}`), "40P01", "lock-upgrade"],
  "a read before the table lock": [
    after("SELECT count(*) FROM fact_orders; LOCK fact_orders;"),
    "40P01",
    "lock-upgrade",
  ],
  NOWAIT: [after("LOCK fact_orders NOWAIT;"), "55P03", "gives-up"],
  "an impatient lock_timeout": [after(`SET LOCAL lock_timeout = '10ms'; SELECT ${LOCK}`), "55P03", "gives-up"],
  "a short statement_timeout": [after(`SET LOCAL statement_timeout = 900; SELECT ${LOCK}`), "57014", "gives-up"],
  "short limits that add up to less than a second": [impatient(4), "P0001", null],
  "an error if the lock is taken": [
    block(`IF NOT pg_try_advisory_xact_lock(7) THEN RAISE 'busy'; END IF; ${RELOAD}`),
    "P0001",
    null,
  ],
  "a table of locks that both create": [
    `CREATE TABLE IF NOT EXISTS loads (day date PRIMARY KEY);\n${after("LOCK loads;")}`,
    "23505",
    "created-twice",
  ],
  "a look at pg_locks, and only then the lock": [
    `CREATE TEMP TABLE seen AS SELECT FROM pg_locks WHERE locktype = 'advisory';
    SELECT pg_advisory_lock_shared(7);
    ${block(`IF NOT EXISTS (TABLE seen) THEN ${RELOAD} END IF;`)}`,
    "rows",
    "weak-lock",
  ],
  "a wait until nobody else is writing": [
    block(`WHILE EXISTS (SELECT FROM pg_locks WHERE relation = 'fact_orders'::regclass AND pid <> pg_backend_pid())
      LOOP PERFORM pg_sleep(0.1); END LOOP; ${RELOAD}`),
    "rows",
    null,
  ],
  "a key from today's date, at midnight": [keyed("hashtext(current_date::text)"), "rows", null],
};
