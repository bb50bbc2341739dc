"""Params as a trigger form has them, overridden by a run's conf."""

from airflow.sdk import DAG, Param, get_current_context, task

with DAG(
    "learner_params_form",
    params={
        "cities": Param(["Oslo"], type="array", items={"type": "string"}, title="Cities", examples=["Oslo", "Bern"]),
        "limit": Param(10, type=["null", "integer"], minimum=1, section="Advanced"),
        "dry_run": False,
        "day": Param("2026-01-01", type="string", format="date"),
        "nested": {"b": 1, "a": {"zz": 2, "y": 3}},
        "text": "{{ ds }}",
    },
):

    @task
    def cities(params):
        return params["cities"]

    @task(map_index_template="{{ city }}")
    def load(name, limit):
        get_current_context()["city"] = name
        return [name, limit]

    @task(params={"dry_run": None, "own": 1})
    def look(text, params=None, dag_run=None):
        return [text, repr(params), list(dag_run.conf), dag_run.conf.get("absent", "default")]

    @task
    def as_attribute(params):
        return params.limit

    load.partial(limit="{{ params.limit }}").expand(name=cities())
    look("{{ params.text }} {{ dag_run.conf['extra'] }} {{ params.cities | join('+') }} {{ params.nested.a }}")
    as_attribute()
