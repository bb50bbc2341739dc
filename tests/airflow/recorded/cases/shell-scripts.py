import json
import os

import shell_folder
from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG, task

HERE = os.path.dirname(shell_folder.__file__)

with DAG("shell_scripts", params={"city": "Kazan"}, template_searchpath=HERE):
    BashOperator(task_id="template_with_crlf", bash_command="shell/report.sh")
    BashOperator(task_id="file_with_crlf", bash_command=f"bash {HERE}/shell/windows.sh ")
    clean = f"printf '2026-06-01,a\\n2026-06-02,b\\n' | python3 {HERE}/shell/clean.py"
    BashOperator(task_id="python_file", bash_command=f'echo "$({clean} --day {{{{ ds }}}}) $(cat kept.txt)"')
    BashOperator(task_id="python_skips", bash_command=f"{clean} --day never")
    BashOperator(task_id="python_usage", bash_command=f"{clean} 2>/dev/null; echo $?")
    BashOperator(task_id="python_raises", bash_command="python3 -c '1/0' 2>&1 | tail -1")
    BashOperator(task_id="other_skip_codes", bash_command="exit 3", skip_on_exit_code=[2, 3])
    BashOperator(task_id="no_skip_code", bash_command="exit 99", skip_on_exit_code=None)
    BashOperator(task_id="own_env", bash_command='echo "${HOME:-none} $A"', env={"A": "{{ ds_nodash }}"})
    BashOperator(task_id="missing_cwd", bash_command="pwd", cwd="/no/such/folder")
    BashOperator(
        task_id="atomic_file",
        bash_command="""
            set -euo pipefail
            tmp=$(mktemp -p .)
            trap 'rm -f "$tmp"' EXIT
            seq 3 | awk '{ print $1 "," $1 * 1.5 }' | sed '1i id,amount' > "$tmp"
            mv "$tmp" out.csv && gzip out.csv
            echo "$(ls) $(zcat out.csv.gz | tail -n +2 | cut -d, -f2 | paste -sd+)"
        """,
    )
    counts = BashOperator(task_id="as_json", bash_command="jq -nc '[1, 2]'", output_processor=json.loads)

    @task.bash
    def each(number):
        return f"echo $(( {number} * 10 ))"

    @task
    def listed(numbers):
        return numbers

    each.expand(number=listed(counts.output))
