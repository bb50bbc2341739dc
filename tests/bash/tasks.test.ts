import { afterAll, expect, test } from "vitest";
import type { LabSetup } from "@/lib/airflow/setup";
import { nodeLab } from "@/lib/lab/node-lab";

const lab = nodeLab({ datasets: [] });
afterAll(() => lab.close());

/** Runs the scripts as parallel tasks, and returns what each did, in order. */
async function run(scripts: Record<string, string>, setup: LabSetup = {}, options = "") {
  const source = `from datetime import timedelta
from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG
with DAG("scripts"):
    for name, script in ${JSON.stringify(scripts)}.items():
        BashOperator(task_id=name, bash_command=script${options})`;
  const session = lab.dagSession({ prepare: "CREATE TABLE t AS SELECT 1 AS n", setup });
  await session.act({ type: "load", file: { name: "scripts.py", source } });
  const events = await session.act({ type: "trigger" });
  const activities = events.flatMap((event) => (event.type === "activity" ? [event.activity] : []));
  return {
    kinds: activities.map(({ kind }) => kind),
    log: activities.flatMap((one) => (one.kind === "log" ? one.text : [])),
  };
}

const HOLDER = "{ echo 'BEGIN; UPDATE t SET n = n + 1;'; sleep 60; echo 'COMMIT;'; } | psql -q > /dev/null";

test("psql waits for another task's lock", async () => {
  const { kinds, log } = await run({
    holder: HOLDER,
    waiter: `sleep 5; echo "got $(psql -qAtc 'UPDATE t SET n = n * 10 RETURNING n') after $SECONDS s"`,
  });
  expect(kinds).toContain("lock-wait");
  expect(log).toContain("got 20 after 60 s");
});

test("execution_timeout ends a psql that waits", async () => {
  const { log } = await run(
    { holder: HOLDER, waiter: "sleep 5; psql -c 'DELETE FROM t'; echo went on" },
    {},
    ', execution_timeout=timedelta(seconds=20 if name == "waiter" else 100)',
  );
  expect(log).toContain("Sending SIGTERM signal to process group");
  expect(log).not.toContain("went on");
});

test("a fault crashes a script between its commands, and the retry finds what it left", async () => {
  const { log } = await run(
    { load: "trap 'rm /tmp/rows' EXIT; echo a >> /tmp/rows; echo lines $(wc -l < /tmp/rows)" },
    { faults: [{ task: "load", try: 1, do: "crash-after-command", afterCommand: 2 }] },
    ", retries=1",
  );
  expect(log.filter((line) => line.startsWith("lines"))).toEqual(["lines 2"]);
});

test("psql's \\copy finds its file past brackets and quotes that hold the words from and to", async () => {
  const { log } = await run({
    copy: String.raw`psql -qc "\copy (SELECT n AS \"up to\", ') to x' FROM t) TO 'a b.csv' CSV" -c "\copy t(n)FROM pstdin" <<< 5
      cat 'a b.csv'; psql -Atc 'SELECT sum(n) FROM t'`,
  });
  expect(log).toEqual(expect.arrayContaining(["1,) to x", "6"]));
});

test("psql reads the quotes of its own commands, and lines up a tab", async () => {
  const { log } = await run({
    quotes: String.raw`psql -t <<'EOF'
\set q '''x'''
\set a 'it\'s'
\echo :q :a :'q' "d q"
SELECT E'a\tb';
EOF`,
  });
  expect(log).toEqual(expect.arrayContaining([`'x' it's '''x''' "d q"`, " a       b"]));
});
