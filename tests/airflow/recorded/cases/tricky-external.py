"""ExternalTaskSensor on groups, skipped tasks, several tasks, and things that do not exist."""

from airflow.exceptions import AirflowSkipException
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG, TaskGroup, task

with DAG("tricky_external_source"):

    @task
    def end(how):
        if how != "succeed":
            raise AirflowSkipException if how == "skip" else ValueError

    with TaskGroup("g"):
        end.override(task_id="fine")("succeed")
        end.override(task_id="mapped").expand(how=["succeed", "succeed"])
    end.override(task_id="skipped")("skip")
    end.override(task_id="failed")("fail")

SENSORS = {
    "group": {"external_task_group_id": "g"},
    "mapped": {"external_task_id": "g.mapped"},
    "several": {"external_task_ids": ["g.fine", "skipped"], "allowed_states": ["success", "skipped"]},
    "skipped": {"external_task_id": "skipped", "skipped_states": ["skipped"]},
    "failed_softly": {"external_task_id": "failed", "failed_states": ["failed"], "soft_fail": True},
    "failed_run": {"allowed_states": ["failed"]},
    "absent": {"external_task_id": "absent", "check_existence": True, "soft_fail": True},
    "by_function": {"external_task_id": "g.fine", "execution_date_fn": lambda logical_date: [logical_date]},
}

with DAG("tricky_external", default_args={"external_dag_id": "tricky_external_source", "poke_interval": 1, "timeout": 1}):
    for name, options in SENSORS.items():
        ExternalTaskSensor(task_id=name, **options)
