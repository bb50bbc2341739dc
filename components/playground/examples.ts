import type { LabSetup } from "@/lib/airflow/setup";
import type { LabName } from "./open-files";

// These run on any dataset, and on none.

const sql = `SELECT table_name, count(*) AS columns
FROM information_schema.columns
WHERE table_schema = 'public'
GROUP BY table_name
ORDER BY table_name;
`;

export const playgroundSessions = {
  title: "deadlock.sql",
  prepare: `CREATE TABLE demo_accounts (id int PRIMARY KEY, balance int NOT NULL);
INSERT INTO demo_accounts VALUES (1, 100), (2, 100);`,
  script: String.raw`\session a
BEGIN;
UPDATE demo_accounts SET balance = balance - 10 WHERE id = 1;

\session b
BEGIN;
UPDATE demo_accounts SET balance = balance - 20 WHERE id = 2;
UPDATE demo_accounts SET balance = balance + 20 WHERE id = 1;

\session c
SELECT application_name AS session, pid, pg_blocking_pids(pid) AS waits_for
FROM pg_stat_activity ORDER BY 1;

\session a
UPDATE demo_accounts SET balance = balance + 10 WHERE id = 2;
ROLLBACK;

\session b
COMMIT;
`,
};

const dag = `from datetime import datetime, timedelta

from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.providers.standard.sensors.filesystem import FileSensor
from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 6, 1))
def playground():
    wait = FileSensor(
        task_id="wait",
        filepath="/data/ready",
        poke_interval=60,
        timeout=1800,
    )

    @task(retries=1, retry_delay=timedelta(minutes=1))
    def load(ds=None):
        hook = PostgresHook(postgres_conn_id="warehouse")
        hook.run("CREATE TABLE IF NOT EXISTS loads (day date)")
        hook.run("INSERT INTO loads VALUES (%s)", parameters=[ds])
        return hook.get_first("SELECT count(*) FROM loads")[0]

    @task
    def report(rows):
        print(f"loads: {rows}")

    rows = load()
    wait >> rows
    report(rows)


playground()
`;

export const playgroundSetup: LabSetup = {
  pools: { small: 2 },
  world: [{ id: "/data/ready", file: "/data/ready", after: "3m" }],
};

/** What each lab's draft starts as, and its name where it needs one. */
export const examples: Record<LabName, { name: string; code: string }> = {
  sql: { name: "playground.sql", code: sql },
  dag: { name: "playground.py", code: dag },
};
