"""A staging table, a merge and checks, with `conn_id` in default_args."""

from airflow.providers.common.sql.operators.sql import SQLColumnCheckOperator, SQLExecuteQueryOperator, SQLValueCheckOperator
from airflow.sdk import DAG, task

with DAG("learner_sql_pipeline", default_args={"conn_id": "warehouse"}, params={"table": "learner_fact"}):
    create = SQLExecuteQueryOperator(
        task_id="create",
        sql=[
            "CREATE TABLE {{ params.table }} (id int PRIMARY KEY, day date, amount numeric(10, 2), at timestamptz)",
            "CREATE TABLE learner_stage (LIKE learner_fact)",
            "INSERT INTO learner_stage SELECT n, '{{ ds }}', n * 1.5, '{{ ts }}' FROM generate_series(1, 3) n",
        ],
    )
    merge = SQLExecuteQueryOperator(
        task_id="merge",
        sql="""
            MERGE INTO learner_fact f USING learner_stage s ON f.id = s.id
            WHEN NOT MATCHED THEN INSERT VALUES (s.id, s.day, s.amount, s.at);
            SELECT * FROM learner_fact WHERE day = %(day)s ORDER BY id LIMIT 2;
            -- done
        """,
        parameters={"day": "{{ ds }}"},
    )
    unquoted = SQLExecuteQueryOperator(task_id="unquoted", sql="SELECT {{ ds }}")
    missing = SQLExecuteQueryOperator(task_id="wrong_conn", conn_id="postgres_default", sql="SELECT 1")
    count = SQLValueCheckOperator(task_id="count", sql="SELECT count(*) FROM learner_fact", pass_value="{{ 1 + 2 }}")
    columns = SQLColumnCheckOperator(
        task_id="columns",
        table="learner_fact",
        partition_clause="day = '{{ ds }}'",
        column_mapping={"amount": {"min": {"greater_than": 1}, "max": {"leq_to": 4, "tolerance": 0.2}}},
    )

    @task
    def use(rows):
        return repr(rows)

    create >> merge >> [count, columns]
    use(merge.output)
