"""FileSensor finds files, patterns and folders that hold a file, but not an empty folder."""

from pathlib import Path

from airflow.providers.standard.sensors.filesystem import FileSensor
from airflow.sdk import DAG, task

ROOT = "/tmp/runtwice-cases/files"

with DAG("files_sensor"):

    @task
    def write():
        for folder in ("2026-06-01/deep", "empty"):
            Path(ROOT, folder).mkdir(parents=True, exist_ok=True)
        Path(ROOT, "2026-06-01/deep/orders.csv").write_text("")

    def wait(task_id, path, **options):
        return FileSensor(task_id=task_id, filepath=f"{ROOT}/{path}", poke_interval=1, timeout=2, **options)

    write() >> [
        wait("file", "{{ ds }}/deep/orders.csv"),
        wait("pattern", "*/deep/*.csv"),
        wait("folder", "{{ ds }}"),
        wait("empty_folder", "empty"),
        wait("not_recursive", "**/orders.csv", soft_fail=True),
        wait("recursive", "**/orders.csv", recursive=True),
        wait("deferrable", "{{ ds }}/deep/orders.csv", deferrable=True),
        wait("no_connection", "{{ ds }}", fs_conn_id="absent"),
    ]
