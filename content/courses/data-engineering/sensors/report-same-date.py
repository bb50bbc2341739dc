from datetime import timedelta

from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG

with DAG("report", schedule="0 6 * * *"):
    ExternalTaskSensor(
        task_id="wait_for_load",
        external_dag_id="nightly",
        external_task_id="load",
        failed_states=["failed", "upstream_failed"],
        mode="reschedule",
        timeout=timedelta(hours=2),
    )
