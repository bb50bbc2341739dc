"""A mapped SQL operator, whose rows are mapped over in turn. Expanded values are templated only if they are literal."""

from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.sdk import DAG

with DAG("mixed_mapped_sql", default_args={"conn_id": "warehouse"}):
    cities = SQLExecuteQueryOperator(task_id="cities", sql="VALUES ('Oslo', 1.50), ('{{ '{{ ds }}' }}', 2)")
    each = SQLExecuteQueryOperator.partial(task_id="each", sql="SELECT %s, %s, '{{ ti.map_index }}'")
    each.expand(parameters=cities.output)
    SQLExecuteQueryOperator.partial(task_id="literal").expand(sql=["SELECT '{{ ds }}'"])
