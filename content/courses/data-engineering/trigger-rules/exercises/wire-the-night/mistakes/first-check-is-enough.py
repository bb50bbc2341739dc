from airflow.sdk import DAG, chain, task


@task
def step(ti=None):
    print("Running", ti.task_id)


with DAG("nightly", schedule=None):
    start = step.override(task_id="start")()
    stage_orders = step.override(task_id="stage_orders")()
    stage_payments = step.override(task_id="stage_payments")()
    check_orders = step.override(task_id="check_orders")()
    check_payments = step.override(task_id="check_payments")()
    load = step.override(task_id="load", trigger_rule="one_success")()

    chain(
        start,
        [stage_orders, stage_payments],
        [check_orders, check_payments],
        load,
    )
