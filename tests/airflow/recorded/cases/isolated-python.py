import os
import sys
from datetime import timedelta

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import (
    BranchExternalPythonOperator,
    ExternalPythonOperator,
    PythonVirtualenvOperator,
)
from airflow.sdk import DAG, task

RATE = 2
os.environ["FROM_FILE"] = "yes"
elsewhere = task.external_python(python=sys.executable)


class Order:
    pass


def leave(code):
    sys.exit(code)


def surroundings(first, *, second, ds, templates_dict):
    seen = [os.environ.get(name) for name in ("FROM_FILE", "GIVEN", "AIRFLOW_CTX_TASK_ID")]
    return [first, second, ds, templates_dict, virtualenv_string_args, seen, __name__]


def choose():
    return "left"


def note(context):
    error = context["exception"]
    context["ti"].xcom_push("error", [type(error).__name__, str(error) if str(error).startswith("Process") else ""])


with DAG("isolated_python", params={"limit": 5}, default_args={"on_failure_callback": note}):

    @task.external_python(python=sys.executable)
    def sees_no_globals():
        return RATE

    @task.external_python(python=sys.executable, multiple_outputs=True)
    def copies(rows: "Unknown", logical_date, params):
        rows.append(3)
        return {"rows": rows, "day": logical_date.format("YYYY-MM-DD"), "limit": params["limit"]}

    @task.external_python(python=sys.executable)
    def wants_ti(ti):
        return ti.task_id

    @task.external_python(python=sys.executable)
    def wants_all(**context):
        return sorted(context)

    @task.external_python(python=sys.executable)
    def returns_a_function():
        return lambda: 1

    @task.external_python(python=sys.executable)
    def cannot_skip():
        from airflow.exceptions import AirflowSkipException

        raise AirflowSkipException("no rows")

    @task.external_python(python=sys.executable)
    def has_no_context():
        from airflow.sdk import get_current_context

        try:
            return get_current_context()["ds"]
        except RuntimeError:
            return "none"

    @elsewhere
    def under_another_name():
        return 1

    @task.virtualenv(system_site_packages=False)
    def bare(**context):
        try:
            import pendulum
        except ImportError as error:
            return [str(error), sorted(context)]

    @task.branch_virtualenv(system_site_packages=False)
    def fork(name):
        return name

    sees_no_globals(), wants_ti(), wants_all(), returns_a_function(), cannot_skip(), has_no_context()
    copies([1, 2]), under_another_name(), bare()
    fork("up") >> [EmptyOperator(task_id="up"), EmptyOperator(task_id="down")]

    here = {"python": sys.executable, "expect_airflow": False}
    given = {
        "python_callable": surroundings,
        "op_args": [(1, 2)],
        "op_kwargs": {"second": timedelta(days=1)},
        "templates_dict": {"day": "{{ ds_nodash }}"},
        "string_args": [" a ", 2],
        "env_vars": {"GIVEN": "1"},
    }
    ExternalPythonOperator(task_id="inherits", **here, **given)
    PythonVirtualenvOperator(task_id="inherits_nothing", inherit_env=False, system_site_packages=False, **given)
    for code in (0, 3, 99):
        ExternalPythonOperator(task_id=f"exit_{code}", python_callable=leave, op_args=[code], skip_on_exit_code=99, **here)
    ExternalPythonOperator(task_id="own_class", python_callable=leave, op_args=[Order()], **here)
    ExternalPythonOperator(task_id="relative", python="python", python_callable=choose, expect_airflow=False)
    branch = BranchExternalPythonOperator(task_id="branch", python_callable=choose, **here)
    branch >> [EmptyOperator(task_id="left"), EmptyOperator(task_id="right")]
