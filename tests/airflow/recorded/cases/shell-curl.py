from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG

SCRIPTS = {
    "to_csv": "curl -fsSL $API/moved | jq -r '.[] | [.id, .city] | @csv'",
    "error_page_is_saved": "curl -s -o f $API/gone; echo $?; cat f",
    "fails": "curl -fsS -o f $API/gone; echo $?; ls",
    "status": "curl -s -o /dev/null -w '%{http_code}\\n' $API/down; curl -sf -w '%{http_code}' $API/gone; echo \" $?\"",
    "posts": "curl -sS -X POST -H 'Content-Type: application/json' -d '{}' -w ' %{http_code}' $API/orders",
    "retries": "curl -fsS --retry 2 --retry-delay 1 $API/down; echo $?; curl -fsS --retry 2 $API/gone; echo $?",
    "retries_into_file": "curl -s --retry 1 -o f $API/down; echo $?; cat f",
    "pipe_hides_failure": "set -e; curl -fs $API/down | jq length; echo $?",
}

with DAG("shell_curl"):
    for name, script in SCRIPTS.items():
        BashOperator(
            task_id=name,
            bash_command=f"({script}) 2>&1 | tr '\\n' '~'",
            env={"API": "http://127.0.0.1:4188"},
        )
