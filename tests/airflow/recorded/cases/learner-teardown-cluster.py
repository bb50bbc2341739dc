"""A resource made, used and removed, in the three ways that the documentation shows."""

from airflow.sdk import DAG, setup, task, task_group, teardown

with DAG("learner_teardown_cluster"):

    @setup
    def create(name):
        return f"cluster-{name}"

    @task
    def query(cluster, fail=False):
        if fail:
            raise RuntimeError(cluster)
        return cluster

    @teardown
    def delete(cluster):
        return f"deleted {cluster}"

    @task
    def report():
        pass

    @task_group
    def job(name, fail):
        cluster = create(name)
        with delete.override(task_id="delete")(cluster):
            query(cluster, fail)

    job("a", False) >> job("b", True) >> report()
    plain = query.override(task_id="plain_create")("x")
    plain >> query.override(task_id="work")(plain) >> query.override(task_id="plain_delete")(plain).as_teardown(setups=plain)
