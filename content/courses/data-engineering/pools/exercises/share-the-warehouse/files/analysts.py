from airflow.sdk import DAG, task

with DAG("analysts", schedule=None):

    @task(pool="etl")
    def long_query():
        print("Thinking")

    long_query()
