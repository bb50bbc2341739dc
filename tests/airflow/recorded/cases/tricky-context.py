"""The context's keys and values, and the arguments that a callable is given."""

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, Param, task

with DAG("tricky_context", params={"n": Param(1, type="integer"), "deep": {"a": 1}}, default_args={"params": {"shared": 1}}):

    @task(params={"n": 2})
    def keys(**context):
        ti, run = context["ti"], context["dag_run"]
        return {
            "keys": sorted(context),
            "params": dict(context["params"]),
            "values": [str(context[key]) for key in ("ts_nodash_with_tz", "task_instance_key_str", "run_id", "task", "dag")],
            "types": [type(context[key]).__name__ for key in ("logical_date", "data_interval_start", "ti", "params")],
            "ti": [ti.map_index, ti.max_tries, ti.run_id, ti.dag_id, hasattr(ti, "log_url"), hasattr(ti, "execution_date")],
            "run": [run.conf, str(run.run_type), str(run.logical_date), str(run.run_after), hasattr(run, "get_task_instances")],
        }

    @task
    def positional(ds):
        return ds

    @task
    def own_default(ds="mine", other="{{ ds }}"):
        return [ds, other]

    keys(), positional("given"), positional.override(task_id="omitted")()
    PythonOperator(task_id="classic", python_callable=lambda ds, templates_dict: [ds, templates_dict], templates_dict={"a": "{{ ds }}"})
    PythonOperator(task_id="clash", python_callable=lambda ds: ds, op_args=["x"])
    PythonOperator(task_id="override", python_callable=lambda ds: ds, op_kwargs={"ds": "x", "unused": 1})
    PythonOperator(task_id="missing", python_callable=lambda day: day)
