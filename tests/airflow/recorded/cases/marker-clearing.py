from airflow.providers.standard.sensors.external_task import ExternalTaskMarker, ExternalTaskSensor
from airflow.sdk import DAG, task

with DAG("marker_clearing"):

    @task
    def load():
        pass

    load() >> ExternalTaskMarker(task_id="loaded", external_dag_id="marker_clearing_child", external_task_id="wait")

with DAG("marker_clearing_child"):
    ExternalTaskSensor(task_id="wait", external_dag_id="marker_clearing", external_task_id="loaded")
