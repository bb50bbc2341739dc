import os
from pathlib import Path

from airflow.providers.standard.triggers.file import FileDeleteTrigger
from airflow.sdk import DAG, Asset, AssetWatcher, task

FLAG, IGNORED = "/tmp/watchers-file.flag", "/tmp/watchers-file.ignored"
arrived = Asset("watchers_arrived", watchers=[AssetWatcher("flag", FileDeleteTrigger(FLAG, poke_interval=2))])
unwanted = Asset("watchers_unwanted", watchers=[AssetWatcher("other", FileDeleteTrigger(IGNORED, poke_interval=2))])

with DAG("watchers_file"):

    @task(inlets=[unwanted])
    def drop():
        Path(IGNORED).touch()
        Path(FLAG).touch()

    drop()

with DAG("watchers_file_consumer", schedule=[arrived]):

    @task
    def consume(triggering_asset_events):
        events = [
            [event.extra, event.source_dag_id, event.source_map_index, event.source_task_instance]
            for event in triggering_asset_events[arrived]
        ]
        return [events, os.path.exists(FLAG), os.path.exists(IGNORED)]

    consume()
