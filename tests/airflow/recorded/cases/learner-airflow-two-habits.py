"""What Airflow 2 let a task do."""

from airflow.sdk import DAG, task


def probe(lines, **names):
    found = {}
    for line in filter(None, map(str.strip, lines.splitlines())):
        *statements, expression = line.split("; ")
        try:
            exec("\n".join(statements), names)
            found[line] = repr(eval(expression, names))
        except Exception as error:
            found[line] = type(error).__name__
    return found


with DAG("learner_airflow_two_habits"):

    @task
    def look(**context):
        return probe(
            """
            from airflow.models import Variable; Variable.get("learner_absent")
            from airflow.models import Variable; Variable.get("learner_absent", default_var=1)
            from airflow.models import Variable; Variable.get("learner_absent", default=1)
            from airflow.models import DagRun; DagRun.find(dag_id="a")
            from airflow.models import XCom; XCom.get_one(key="a", dag_id="a", task_id="a", run_id="a")
            from airflow.models import Connection; Connection.get_connection_from_secrets("warehouse").conn_type
            from airflow.models import Connection; Connection(conn_id="a", uri="postgres://u:p@h:1/d").host
            from airflow.utils.state import State; State.SUCCESS == "success", str(State.FAILED), f"{State.FAILED}"
            from airflow.utils.state import State; sorted(State.finished)
            from airflow.utils.state import TaskInstanceState, DagRunState; str(TaskInstanceState.SUCCESS), f"{DagRunState.FAILED}"
            from airflow.utils.types import DagRunType; str(DagRunType.MANUAL), dag_run.run_type == DagRunType.MANUAL
            from airflow.utils.trigger_rule import TriggerRule; str(TriggerRule.ALL_DONE), TriggerRule.is_valid("all_done")
            from airflow.utils import timezone; timezone.datetime(2026, 1, 1).isoformat()
            from airflow.utils.helpers import chain; chain.__name__
            from airflow.models.baseoperator import chain, cross_downstream; chain.__name__
            from airflow.operators.python import get_current_context; get_current_context()["ds"]
            from airflow.macros import ds_add; ds_add(ds, -1)
            from airflow.configuration import conf; conf.getint("core", "max_map_length")
            from airflow.exceptions import AirflowSensorTimeout, AirflowTaskTimeout, AirflowConfigException; 1
            from airflow.sdk.exceptions import AirflowSkipException; 1
            from airflow.sdk import AirflowSkipException; 1
            context["execution_date"]
            context["conf"]
            ti.xcom_push(key="a", value=1, execution_date=logical_date)
            ti.xcom_pull("look", key="a", include_prior_dates=True)
            ti.xcom_pull(task_id="look")
            ti.xcom_push(1)
            ti.set_state("skipped")
            dag.get_dagrun(run_id)
            dag.following_schedule(logical_date)
            dag_run.execution_date
            """,
            context=context,
            **context,
        )

    look()
