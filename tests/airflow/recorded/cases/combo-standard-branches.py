"""The calendar branches and LatestOnly in a manual run."""

from datetime import datetime, time
from airflow.sdk import DAG
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.latest_only import LatestOnlyOperator
from airflow.providers.standard.operators.weekday import BranchDayOfWeekOperator
from airflow.providers.standard.operators.datetime import BranchDateTimeOperator


def empty(name, rule="all_success"):
    return EmptyOperator(task_id=name, trigger_rule=rule)



with DAG(dag_id="combo_standard_branches", start_date=datetime(2026, 1, 1)) as dag:
    BranchDayOfWeekOperator(task_id="day", week_day={"Monday"}, use_task_logical_date=True, follow_task_ids_if_true="monday", follow_task_ids_if_false="other") >> [empty("monday"), empty("other")]
    BranchDateTimeOperator(task_id="hour", target_lower=time(23), target_upper=time(1), use_task_logical_date=True, follow_task_ids_if_true="night", follow_task_ids_if_false="light") >> [empty("night"), empty("light")]
    LatestOnlyOperator(task_id="latest") >> empty("report")
