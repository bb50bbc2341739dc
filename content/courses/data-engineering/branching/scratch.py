from airflow.providers.common.sql.operators.sql import (
    SQLExecuteQueryOperator,
)
from airflow.sdk import DAG

CREATE = """
CREATE TABLE june AS SELECT * FROM orders
WHERE ordered_at >= '2026-06-01'
  AND ordered_at < '2026-07-01'
"""
TOTAL = "SELECT sum(amount) FROM june"


def sql_task(name, sql):
    return SQLExecuteQueryOperator(
        task_id=name, conn_id="warehouse", sql=sql
    )


with DAG("month_end", schedule=None):
    create = sql_task("create_copy", CREATE)
    total = sql_task("add_up", TOTAL)
    drop = sql_task("drop_copy", "DROP TABLE june")

    create >> total >> drop
