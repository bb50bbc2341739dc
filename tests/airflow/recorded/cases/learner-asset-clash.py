"""Two assets that share a name, and two that share an address."""

from airflow.sdk import DAG, Asset, task

with DAG("learner_asset_clash"):

    @task
    def write():
        pass

    write.override(task_id="a", outlets=[Asset("learner_clash", "file:///tmp/a")])()
    write.override(task_id="b", outlets=[Asset("learner_clash", "file:///tmp/b")])()
    write.override(task_id="c", outlets=[Asset("learner_clash_c", "file:///tmp/c")])()
    write.override(task_id="d", outlets=[Asset("file:///tmp/c")])()
