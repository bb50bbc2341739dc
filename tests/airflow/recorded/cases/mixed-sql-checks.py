"""The column, table, threshold and interval checks, passing and failing."""

from airflow.providers.common.sql.operators.sql import SQLColumnCheckOperator, SQLExecuteQueryOperator, SQLIntervalCheckOperator, SQLTableCheckOperator, SQLThresholdCheckOperator, SQLValueCheckOperator
from airflow.sdk import DAG

TABLE = "mixed_sql_checks"

with DAG("mixed_sql_checks", default_args={"conn_id": "warehouse", "table": TABLE}):
    create = SQLExecuteQueryOperator(
        task_id="create",
        sql=f"""CREATE TABLE {TABLE} (ds date, n int); -- a comment; with a semicolon
            INSERT INTO {TABLE} VALUES ('2026-06-01', 10), ('2026-06-01', NULL), ('2026-05-25', 4); SELECT ';'""",
        split_statements=True,
    )
    create >> [
        SQLColumnCheckOperator(task_id="nulls", column_mapping={"n": {"null_check": {"equal_to": 0}}}),
        SQLColumnCheckOperator(
            task_id="bounds",
            column_mapping={"n": {"min": {"geq_to": 11, "tolerance": 0.1}, "unique_check": {"equal_to": 0}}},
            partition_clause="ds = '{{ ds }}'",
        ),
        SQLTableCheckOperator(task_id="rows", checks={"enough": {"check_statement": "COUNT(*) = 3"}}),
        SQLTableCheckOperator(
            task_id="each_row",
            checks={"positive": {"check_statement": "n > 0"}},
            retries=1,
            retry_on_failure=False,
        ),
        SQLThresholdCheckOperator(task_id="within", sql="SELECT 5", min_threshold="SELECT 1", max_threshold=5),
        SQLIntervalCheckOperator(task_id="jump", metrics_thresholds={"SUM(n)": 2, "COUNT(*)": 3}),
        SQLValueCheckOperator(task_id="text", sql="SELECT '{{ ds }}'::date", pass_value="{{ ds }}"),
    ]
