const DAY = "ordered_at >= '{{ ds }}' AND ordered_at < date '{{ ds }}' + 1";
const COLUMNS = "order_id, ordered_at::date AS order_date, city, amount";
const SOURCE = `SELECT ${COLUMNS} FROM orders WHERE ${DAY}`;
const DELETE = "DELETE FROM fact_orders WHERE order_date = '{{ ds }}';";
const INSERT = `INSERT INTO fact_orders ${SOURCE};`;
const atomic = (...statements: string[]) => ["BEGIN;", ...statements, "COMMIT;"].join("\n");
const where = (condition: string) =>
  atomic(DELETE, `INSERT INTO fact_orders SELECT ${COLUMNS} FROM orders WHERE ${condition};`);
const selecting = (query: string) => atomic(DELETE, `INSERT INTO fact_orders ${query};`);
const fromStage = atomic(DELETE, "INSERT INTO fact_orders SELECT * FROM stage;");
const DEDUPE = `DELETE FROM fact_orders a USING fact_orders b
  WHERE a.ctid < b.ctid AND a.order_id = b.order_id AND a.order_date = b.order_date`;
const OWN_DEDUPE = `${DEDUPE} AND a.order_date = '{{ ds }}';`;
const MERGE = `MERGE INTO fact_orders f USING (${SOURCE}) s ON f.order_id = s.order_id AND f.order_date = s.order_date
  WHEN MATCHED THEN UPDATE SET city = s.city, amount = s.amount
  WHEN NOT MATCHED THEN INSERT VALUES (s.order_id, s.order_date, s.city, s.amount)`;
const WHOLE_MERGE = `${MERGE} WHEN NOT MATCHED BY SOURCE AND f.order_date = '{{ ds }}' THEN DELETE;`;
const SWAP = [
  "CREATE TABLE next (LIKE fact_orders INCLUDING ALL);",
  `INSERT INTO next SELECT * FROM fact_orders WHERE order_date <> '{{ ds }}' UNION ALL ${SOURCE};`,
];
const RENAME = ["DROP TABLE fact_orders;", "ALTER TABLE next RENAME TO fact_orders;"];
const RIGHT = atomic(DELETE, INSERT);
const dayOf = (aggregate: string, table: "orders" | "fact_orders") =>
  `(SELECT ${aggregate} FROM ${table} WHERE ${table === "orders" ? DAY : "order_date = '{{ ds }}'"})`;
const onlyIf = (condition: string) => `DO $$ BEGIN IF ${condition} THEN ${DELETE} ${INSERT} END IF; END $$`;

export const rightAnswers: Record<string, string> = {
  "a cast to date": where("ordered_at::date = '{{ds}}'"),
  "an explicit zone": where("(ordered_at AT TIME ZONE 'UTC')::date = '{{   ds }}'::date"),
  "one statement with a CTE": `WITH gone AS (${DELETE.replace(";", "")}) ${INSERT}`,
  "MERGE that matches nothing": `MERGE INTO fact_orders f USING (${SOURCE}) s ON false
    WHEN NOT MATCHED BY SOURCE AND f.order_date = '{{ ds }}' THEN DELETE
    WHEN NOT MATCHED THEN INSERT VALUES (s.order_id, s.order_date, s.city, s.amount)`,
  "MERGE after removing the day's duplicates": atomic(OWN_DEDUPE, WHOLE_MERGE),
  "a DO block with a loop": `DO $load$ DECLARE r fact_orders; BEGIN ${DELETE}
    FOR r IN ${SOURCE} LOOP INSERT INTO fact_orders VALUES (r.*); END LOOP; END $load$;`,
  "a procedure that commits at its end": `CREATE OR REPLACE PROCEDURE load() LANGUAGE plpgsql AS $$
    BEGIN ${DELETE} ${INSERT} COMMIT; END $$; CALL load();`,
  "a BEGIN ATOMIC function": `CREATE OR REPLACE FUNCTION load() RETURNS void BEGIN ATOMIC ${DELETE} ${INSERT} END; SELECT load();`,
  "a temporary staging table": `CREATE TEMP TABLE stage AS ${SOURCE};\n${fromStage}`,
  "a permanent staging table": `DROP TABLE IF EXISTS stage; CREATE TABLE stage AS ${SOURCE};\n${fromStage}\nDROP TABLE stage;`,
  "a DO block that commits only its staging": `DO $$ BEGIN CREATE TABLE IF NOT EXISTS stage (LIKE fact_orders); COMMIT;
    TRUNCATE stage; COMMIT; INSERT INTO stage ${SOURCE}; COMMIT; ${DELETE} INSERT INTO fact_orders TABLE stage; END $$`,
  "a table swap": ["DROP TABLE IF EXISTS next;", ...SWAP, atomic(...RENAME)].join("\n"),
  "a unique index of its own": atomic(
    DELETE,
    "CREATE UNIQUE INDEX IF NOT EXISTS one ON fact_orders (order_id, order_date);",
    `INSERT INTO fact_orders ${SOURCE} ON CONFLICT (order_id, order_date) DO UPDATE SET amount = excluded.amount;`,
  ),
  "a lock, savepoints and a trailing SELECT": `START TRANSACTION ISOLATION LEVEL SERIALIZABLE; LOCK fact_orders;
    SAVEPOINT s; TRUNCATE fact_orders; ROLLBACK TO s; ${DELETE} ${INSERT} RELEASE s; END;
    ANALYZE fact_orders; SELECT count(*) FROM fact_orders`,
  "another session time zone": `SET TIME ZONE 'Asia/Tokyo'; SET DateStyle = 'German';\n${selecting(
    "SELECT order_id, '{{ ds }}', city, amount FROM orders WHERE (ordered_at AT TIME ZONE 'UTC')::date = '{{ ds }}'",
  )}`,
  "comments, CRLF and a BOM":
    `\ufeff-- COMMIT; it's {{ ds }}\n/* TRUNCATE; /* nested; */ */\n${RIGHT.toLowerCase()};;\n-- end`.replaceAll(
      "\n",
      "\r\n",
    ),
  "an audit column, a log and an index": `ALTER TABLE fact_orders ADD IF NOT EXISTS loaded_at timestamptz DEFAULT now();
    CREATE TABLE IF NOT EXISTS log (id serial, day date); CREATE INDEX IF NOT EXISTS by_time ON orders (ordered_at);
    INSERT INTO log (day) VALUES ('{{ ds }}'); ${RIGHT} VACUUM fact_orders;`,
  "a left join and DISTINCT ON the key":
    selecting(`SELECT DISTINCT ON (order_id) order_id, ordered_at::date, o.city, amount
    FROM orders o LEFT JOIN couriers USING (courier_id) WHERE ordered_at BETWEEN '{{ ds }}' AND '{{ ds }} 23:59:59.999999'`),
};

/** Each with the scenario that catches it and, if it behaves like one, the known mistake. */
export const wrongAnswers: Record<string, [code: string, scenario: string, mistake?: string]> = {
  "an append in a transaction": [atomic(INSERT), "twice", "append"],
  "COMMIT in the middle": [`${atomic(DELETE)}\n${atomic(INSERT)}`, "crash-reload", "no-transaction"],
  "COMMIT AND CHAIN in the middle": [atomic(DELETE, "COMMIT AND CHAIN;", INSERT), "crash-reload", "no-transaction"],
  "COMMIT inside a DO block": [`DO $$ BEGIN ${DELETE} COMMIT; ${INSERT} END $$`, "crash-reload", "no-transaction"],
  "COMMIT inside a nested procedure": [
    `CREATE OR REPLACE PROCEDURE wipe() LANGUAGE plpgsql AS $$ BEGIN ${DELETE} COMMIT; END $$;
     DO $$ BEGIN CALL wipe(); ${INSERT} END $$`,
    "crash-reload",
    "no-transaction",
  ],
  "a commit after every thousand rows": [
    `DO $$ DECLARE r fact_orders; n int = 0; BEGIN ${DELETE} FOR r IN ${SOURCE} LOOP
     INSERT INTO fact_orders VALUES (r.*); n = n + 1; IF n % 1000 = 0 THEN COMMIT; END IF; END LOOP; END $$`,
    "crash-busy-day",
  ],
  "a missing COMMIT": [`BEGIN; ${DELETE} ${INSERT}`, "twice"],
  "the next midnight": [where("ordered_at >= '{{ ds }}' AND ordered_at <= date '{{ ds }}' + 1"), "midnight", "between"],
  "no first midnight": [where("ordered_at > '{{ ds }}' AND ordered_at < date '{{ ds }}' + 1"), "midnight"],
  "a cut-off at a millisecond": [
    where("ordered_at BETWEEN '{{ ds }}' AND '{{ ds }} 23:59:59.999'"),
    "midnight",
    "last-second",
  ],
  "a list of known statuses": [where(`${DAY} AND status IN ('delivered', 'cancelled', 'returned')`), "unusual-orders"],
  "positive amounts only": [where(`${DAY} AND amount >= 0`), "unusual-orders"],
  "an inner join to couriers": [
    where(`${DAY} AND courier_id IN (SELECT courier_id FROM couriers)`),
    "twice",
    "couriers-only",
  ],
  "DISTINCT over look-alikes": [
    selecting(`SELECT DISTINCT ON (ordered_at, city, amount) ${COLUMNS} FROM orders WHERE ${DAY}`),
    "unusual-orders",
  ],
  "rounding to a tenth": [
    selecting(`SELECT order_id, order_date, city, round(amount, 1) FROM (${SOURCE})`),
    "unusual-orders",
  ],
  "a LIMIT": [selecting(`${SOURCE} LIMIT 1000`), "crash-busy-day"],
  "MERGE that leaves removed orders": [MERGE, "source-changes", "removed-orders-stay"],
  "MERGE that leaves duplicates": [WHOLE_MERGE, "duplicates"],
  "MERGE and a separate clean-up": [`${WHOLE_MERGE}\n${OWN_DEDUPE}`, "crash-repair"],
  "MERGE that forgets the city": [atomic(OWN_DEDUPE, WHOLE_MERGE.replace("city = s.city, ", "")), "source-changes"],
  "a clean-up of every day": [atomic(`${DEDUPE};`, WHOLE_MERGE), "untidy-neighbour"],
  "deleting by order id too": [
    atomic(`DELETE FROM fact_orders WHERE order_id IN (SELECT order_id FROM (${SOURCE}));`, DELETE, INSERT),
    "moved-order",
  ],
  "skipping orders known on any day": [
    where(`${DAY} AND order_id NOT IN (SELECT order_id FROM fact_orders)`),
    "moved-order",
  ],
  "skipping when count and sum agree": [
    onlyIf(
      `${dayOf("ROW(count(*), sum(amount))", "orders")} IS DISTINCT FROM ${dayOf("ROW(count(*), sum(amount))", "fact_orders")}`,
    ),
    "source-changes",
  ],
  "skipping a source that it has seen before": [
    `CREATE TABLE IF NOT EXISTS seen (day date, print text); DO $$ DECLARE now text = ${dayOf("string_agg(orders::text, '')", "orders")};
     BEGIN IF EXISTS (SELECT FROM seen WHERE day = '{{ ds }}' AND print = now) THEN RETURN; END IF;
     DELETE FROM seen; INSERT INTO seen VALUES ('{{ ds }}', now); ${DELETE} ${INSERT} END $$`,
    "source-changes",
  ],
  "skipping an empty source": [onlyIf(`EXISTS (${SOURCE})`), "source-changes"],
  "deleting later days too": [atomic(DELETE.replace("=", ">="), INSERT), "other-days"],
  "reloading every day": [
    atomic("TRUNCATE fact_orders;", `INSERT INTO fact_orders SELECT ${COLUMNS} FROM orders;`),
    "twice",
  ],
  "touching orders": [atomic(DELETE, INSERT, `UPDATE orders SET status = 'loaded' WHERE ${DAY};`), "twice"],
  "a hard-coded date": [RIGHT.replaceAll("{{ ds }}", "2026-06-01"), "other-days"],
  "a hard-coded month": [where(`${DAY} AND extract(month FROM ordered_at) = 6`), "other-days"],
  "ignoring the year": [where("to_char(ordered_at, 'MMDD') = to_char(date '{{ ds }}', 'MMDD')"), "other-days"],
  current_date: [where("ordered_at::date = current_date - 1"), "twice"],
  "a Moscow session": [
    `SET TIME ZONE 'Europe/Moscow';\n${selecting(`SELECT order_id, '{{ ds }}', city, amount FROM orders WHERE ${DAY}`)}`,
    "twice",
    "local-time",
  ],
  "a staging table that blocks the rerun": [
    `CREATE TABLE stage AS ${SOURCE};\n${fromStage}\nDROP TABLE stage;`,
    "crash-reload",
  ],
  "a staging table that goes stale": [
    `CREATE TABLE IF NOT EXISTS stage AS ${SOURCE};\n${fromStage}\nDROP TABLE stage;`,
    "crash-reload",
  ],
  "a swap outside a transaction": [["DROP TABLE IF EXISTS next;", ...SWAP, ...RENAME].join("\n"), "crash-reload"],
};
