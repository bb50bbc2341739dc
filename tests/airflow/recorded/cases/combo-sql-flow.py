"""SQL results feed a branch, a sensor and parameters."""

from datetime import date, datetime
from airflow.sdk import DAG, task
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.common.sql.operators.sql import BranchSQLOperator, SQLExecuteQueryOperator
from airflow.providers.common.sql.sensors.sql import SqlSensor


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)



with DAG(dag_id="combo_sql_flow", start_date=datetime(2026, 1, 1), default_args={"conn_id": "warehouse"}) as dag:
    rows = SQLExecuteQueryOperator(task_id="rows", sql="SELECT 1.50, date '{{ ds }}', timestamptz '{{ ts }}', NULL, interval '1 day'")
    @task
    def arguments(rows):
        return {"n": rows[0][0], "day": rows[0][1]}
    given = arguments(rows.output)
    SQLExecuteQueryOperator(task_id="uses", sql=["SELECT %(n)s * 2", "SELECT %(day)s + 1 WHERE false"], parameters=given)
    SqlSensor(task_id="text_zero", sql="SELECT '0'", timeout=0)
    BranchSQLOperator(task_id="pick", sql="SELECT 1.0", follow_task_ids_if_true=["yes"], follow_task_ids_if_false="no") >> [empty("yes"), empty("no")]
