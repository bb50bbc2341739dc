"""What a deferred sensor's timeout does to `soft_fail` and to retries."""

from datetime import timedelta

from airflow.providers.standard.sensors.filesystem import FileSensor
from airflow.sdk import DAG

with DAG("mixed_deferred_timeout", default_args={"deferrable": True, "poke_interval": 5, "timeout": 20, "filepath": "/tmp/runtwice-cases/never"}):
    FileSensor(task_id="plain")
    FileSensor(task_id="soft", soft_fail=True)
    FileSensor(task_id="retried", retries=1, retry_delay=timedelta(seconds=1))
