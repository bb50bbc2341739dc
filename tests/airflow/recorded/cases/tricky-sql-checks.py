"""What the check operators make of odd columns, shared dicts, empty results and NULLs."""

from airflow.providers.common.sql.operators.sql import SQLCheckOperator, SQLColumnCheckOperator, SQLExecuteQueryOperator, SQLIntervalCheckOperator, SQLTableCheckOperator, SQLThresholdCheckOperator, SQLValueCheckOperator
from airflow.sdk import DAG

TABLE = "tricky_sql_checks"
# A failed check is not retried, and any other error is, so the try number tells them apart.
DEFAULTS = {"conn_id": "warehouse", "table": TABLE, "retry_on_failure": False, "retries": 1, "retry_delay": 0}


def columns(task_id, mapping, **options):
    return SQLColumnCheckOperator(task_id=task_id, column_mapping=mapping, **options)


def no_nulls():
    return {"null_check": {"equal_to": 0}}


with DAG("tricky_sql_checks", default_args=DEFAULTS):
    create = SQLExecuteQueryOperator(
        task_id="create",
        sql=f"""CREATE TABLE {TABLE} (ds date, n int, gap int, "Name" text, nothing int);
            INSERT INTO {TABLE} VALUES ('2026-06-01', 1, NULL, 'a'), ('2026-05-25', 1, 2, 'b')""",
    )
    shared = no_nulls()
    create >> [
        columns("plain", {"N": no_nulls(), "n": {"distinct_check": {"equal_to": 1}}}),
        columns("sum", {"n + 1": no_nulls()}),
        columns("call", {"abs(n)": {"min": {"geq_to": 0}}}),
        columns("cast", {"n::bigint": no_nulls()}),
        columns("qualified", {f"{TABLE}.n": no_nulls()}),
        columns("quoted", {'"Name"': no_nulls()}),
        columns("no_checks", {"gap": {}, "n": no_nulls()}),
        columns("own_dicts", {"gap": no_nulls(), "n": no_nulls()}),
        columns("shared_dict", {"gap": shared, "n": shared}),
        columns("null_result", {"nothing": {"max": {"equal_to": 0}}}, accept_none=False),
        columns("other_type", {"n": {"max": {"equal_to": "1"}}}),
        columns("clause_of_none", {"n": {"max": {"equal_to": 1, "partition_clause": None}}}),
        SQLTableCheckOperator(task_id="spaced_name", checks={"has rows": {"check_statement": "COUNT(*) > 0"}}),
        SQLTableCheckOperator(task_id="no_rows", checks={"big": {"check_statement": "n > 0"}}, partition_clause="n = 9"),
        SQLCheckOperator(task_id="no_columns", sql=f"SELECT FROM {TABLE}"),
        SQLValueCheckOperator(task_id="null_value", sql="SELECT NULL", pass_value=0),
        SQLThresholdCheckOperator(task_id="null_threshold", sql="SELECT NULL", min_threshold=0, max_threshold=1),
        SQLIntervalCheckOperator(task_id="two_in_one", metrics_thresholds={"SUM(n), COUNT(*)": 2}),
    ]
