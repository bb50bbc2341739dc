"""Native rendering of params, XComs and mapped values."""

from datetime import datetime
from airflow.sdk import DAG, task


with DAG(dag_id="combo_templates_native", start_date=datetime(2026, 1, 1), render_template_as_native_obj=True, params={"ids": [1, 2], "zip": "007", "flag": "True"}) as dag:
    @task
    def show(*values, item=None):
        return repr([values, item])
    show("{{ params.ids }}", "{{ params.zip }}", "{{ params.flag }}", "12", "[1, 2]", "", "{{ ds }}", "{{ ds_nodash }}", "{{ logical_date }}", "a\n", "{{ none }}", "{{ 1 }}{{ 2 }}")
    show.override(task_id="undefined")("{{ nope }}")
    show.override(task_id="mapped").expand(item=["{{ params.ids }}"])
