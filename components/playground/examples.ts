import type { LabSetup } from "@/lib/airflow/setup";
import type { LabName } from "./open-files";

// These run on any dataset, and on none.

const sql = `SELECT table_name, count(*) AS columns
FROM information_schema.columns
WHERE table_schema = 'public'
GROUP BY table_name
ORDER BY table_name;
`;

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
