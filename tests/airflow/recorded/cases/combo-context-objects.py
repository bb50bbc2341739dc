"""What the objects of the context offer."""

from datetime import datetime
from airflow.sdk import DAG, Label, Param, TaskGroup, task
from airflow.providers.standard.operators.empty import EmptyOperator


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)


def probe(lines, **names):
    found = {}
    for line in filter(None, map(str.strip, lines.splitlines())):
        try:
            found[line] = repr(eval(line, globals() | names))
        except Exception as error:
            found[line] = type(error).__name__
    return found



with DAG(dag_id="combo_context_objects", start_date=datetime(2026, 1, 1), params={"n": Param(3, type="integer"), "tags": ["a"]}, tags=["x"], default_args={"owner": "me", "retries": 0}) as dag:
    with TaskGroup("group"):
        @task(params={"own": 1}, doc_md="Doc")
        def look(**context):
            return probe("""
                ti.state
                str(ti.state), ti.state == "running"
                ti.max_tries, ti.map_index, ti.is_mapped
                ti.key
                ti.duration
                ti.logical_date
                ti.operator
                ti.pool
                ti.dag_run
                ti.get_dagrun()
                ti.mark_success_url == ti.log_url
                ti.get_first_reschedule_date(dict(ti=ti, task_reschedule_count=0))
                ti.get_previous_ti()
                type(ti.start_date).__name__
                dag_run.conf, dag_run.clear_number
                dag_run.conf
                str(dag_run.run_type), dag_run.run_type == "manual", dag_run.run_type.value
                dag_run.external_trigger
                dag_run.get_task_instances()
                str(dag_run.logical_date), type(dag_run.logical_date).__name__
                str(dag_run.run_after), str(dag_run.data_interval_end)
                dag.schedule, dag.catchup, dag.tags, dag.default_args
                dag.schedule_interval
                dag.timetable.summary, type(dag.timetable).__name__
                dag.timezone.name, str(dag.start_date)
                dag.is_paused_upon_creation, dag.max_active_runs, dag.owner_links
                [t.task_id for t in dag.topological_sort()]
                sorted(dag.task_group.children), sorted(dag.task_group_dict)
                dag.get_edge_info("group.look", "after")
                task.task_display_name, task.label, task.owner
                task.retry_delay, task.retries, task.execution_timeout
                task.trigger_rule, str(task.trigger_rule)
                task.on_failure_callback, task.on_success_callback
                task.pool, task.queue, task.priority_weight, task.executor_config, task.email
                task.task_group.group_id, task.task_group.downstream_task_ids, task.task_group.upstream_task_ids
                task.template_fields, task.op_args
                task.task_type, task.operator_name, task.doc_md
                task.xcom_push(context, "a", 1)
                task.xcom_pull(context, task_ids="after")
                task.downstream_list
                params, type(params).__name__
                dict(task.params)
                var["value"].get("combo_absent"), var["json"].get("combo_absent", 1)
                prev_start_date_success is None, str(prev_data_interval_end_success)
                sorted(context)
                """, context=context, **context)
        first = look()
    first >> Label("then") >> empty("after")
