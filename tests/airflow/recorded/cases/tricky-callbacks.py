"""Which callbacks run, and what they see, for each way a task can end."""

import sys
import time

from airflow.exceptions import AirflowFailException, AirflowSensorTimeout, AirflowSkipException
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, Variable, task

def noting(kind):
    def note(context):
        ti = context["ti"]
        name = f"tricky_callbacks_{ti.task_id}"
        state = getattr(ti.state, "value", ti.state)
        seen = f"{kind}:{ti.try_number}:{state}:{type(context.get('exception')).__name__}"
        Variable.set(name, f"{Variable.get(name, default='')} {seen}")

    return note


CALLBACKS = {f"on_{kind}_callback": noting(kind) for kind in ("execute", "success", "failure", "retry", "skipped")}

with DAG("tricky_callbacks"):

    @task(retries=1, retry_delay=1, **CALLBACKS)
    def end(how):
        if how == "exit_0":
            sys.exit(0)
        if how == "exit_1":
            sys.exit(1)
        if how == "unserialisable":
            return object()
        raise {"skip": AirflowSkipException, "fail": AirflowFailException, "sensor": AirflowSensorTimeout}[how]

    @task(trigger_rule="all_done")
    def read(names):
        time.sleep(8)
        return {name: Variable.get(f"tricky_callbacks_{name}", default="").split() for name in names}

    ends = [end.override(task_id=how)(how) for how in ("exit_0", "exit_1", "unserialisable", "skip", "fail", "sensor")]
    ends.append(end.override(task_id="template")("{{ absent }}"))
    empty = EmptyOperator(task_id="empty", **CALLBACKS)
    [*ends, empty] >> read(["empty", *(one.operator.task_id for one in ends)])
