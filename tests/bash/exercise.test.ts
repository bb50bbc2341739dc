import { afterAll, expect, test } from "vitest";
import { nodeLab } from "@/lib/lab/node-lab";
import { madeExercise } from "../grading/made-exercise";
import { FIXTURE_SITE, loadExercise } from "../grading/open-exercise";

const { datasets } = await loadExercise("safe-task", FIXTURE_SITE);
const lab = nodeLab({ datasets });
afterAll(() => lab.close());

const dagWith = (write: string) => `from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG

with DAG("nightly"):
    export = BashOperator(task_id="export", bash_command="""
        set -euo pipefail
        out=/tmp/{{ ds }}.csv
        rows() { psql -At -F, -c "SELECT id, day, amount FROM sales WHERE day = '{{ ds }}' AND city $1 'Kazan'"; }
        ${write}
    """)
    export >> BashOperator(task_id="load", bash_command="""
        psql -1 -v ON_ERROR_STOP=1 -c "DELETE FROM facts WHERE day = '{{ ds }}'" -c "COPY facts FROM STDIN CSV" < /tmp/{{ ds }}.csv
    """)
`;

const SAFE = dagWith(`[ -e $out ] && exit; rows = > $out.part; rows '<>' >> $out.part; mv $out.part $out`);
const TRUSTS_HALF_A_FILE = dagWith(
  `[ -e $out ] && exit; a=$(rows =); b=$(rows '<>'); echo "$a" > $out; echo "$b" >> $out`,
);

test("the grader crashes a script between its commands", async () => {
  const definition = {
    kind: "dag",
    dataset: "shop",
    checks: { day: { label: "The day", sql: "SELECT id, amount FROM facts" } },
    scenarios: [{ id: "crash", title: "A crash", steps: [{ run: "2026-06-01", crash: "atomic" }] }],
  };
  const files = { "solution.py": SAFE, "starter.py": TRUSTS_HALF_A_FILE };
  const { grade, told } = await madeExercise(lab, definition, files);
  expect(await grade(SAFE)).toMatchObject({ passed: true });
  expect(await told(TRUSTS_HALF_A_FILE)).toContain('died after command 6 of its script, `echo "$a" > $out`.');
});
