"""With `include_prior_dates` a run id stands for a date, in whichever DAGs have a run of that id."""

from airflow.sdk import DAG, task

SOURCE = "mixed_prior_other_dag_source"

with DAG(SOURCE):

    @task
    def mark(run_id=None):
        return run_id

    @task
    def part(n, run_id=None):
        return f"{run_id} {n}"

    mark(), part.expand(n=[0, 1])

with DAG("mixed_prior_other_dag"):

    @task
    def look(ti=None):
        def pull(task_ids, **options):
            return ti.xcom_pull(dag_id=SOURCE, task_ids=task_ids, include_prior_dates=True, **options)

        return {
            "all": pull("mark"),
            "one": pull("mark", map_indexes=-1),
            "mapped": sorted(pull("part") or []),
            "mapped one": pull("part", map_indexes=1),
            "by its own run": pull("mark", run_id="other_third"),
            "by no run": pull("mark", run_id="other_absent"),
            "not prior": ti.xcom_pull(dag_id=SOURCE, task_ids="mark"),
        }

    look()
