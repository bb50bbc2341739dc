"""A group mapped over a mapped task, with an outside value and an inner group."""

from datetime import datetime
from airflow.sdk import DAG, TaskGroup, task, task_group


with DAG(dag_id="combo_map_mapped_to_group", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def work(n, plus=0):
        return n * 2 + plus
    @task_group
    def lane(n, plus):
        with TaskGroup("inner"):
            start = work(n, plus)
        @task
        def pull(ti):
            return repr([ti.xcom_pull("lane.inner.work"), ti.xcom_pull("lane.inner.work", map_indexes=ti.map_index)])
        start >> pull()
    lane.partial(plus=work.override(task_id="base")(10)).expand(n=work.expand(n=[1, 2]))
