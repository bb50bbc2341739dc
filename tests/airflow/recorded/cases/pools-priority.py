"""With one slot, the heaviest task goes first. By default a task's weight includes its descendants'."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, Variable, task

with DAG("pools_priority", default_args={"pool": "priority"}):

    @task
    def note(ti=None):
        order = Variable.get("pools_priority", default="") + " " + ti.task_id
        Variable.set("pools_priority", order)
        return order.split()

    note.override(task_id="light", priority_weight=2)()
    note.override(task_id="heavy", priority_weight=9)()
    note.override(task_id="parent", priority_weight=1)() >> note.override(task_id="child", priority_weight=20)()
    absolute = note.override(task_id="absolute", priority_weight=3, weight_rule="absolute")()
    absolute >> EmptyOperator(task_id="ignored", priority_weight=50)
