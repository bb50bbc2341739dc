from datetime import timedelta

import pendulum
from airflow.providers.standard.operators.latest_only import LatestOnlyOperator
from airflow.sdk import DAG, task
from calendars import Forgetful, NoSundays, Workdays

FRIDAY = pendulum.datetime(2026, 5, 1)


@task
def dates(dag_run):
    moments = [dag_run.logical_date, dag_run.data_interval_start, dag_run.data_interval_end]
    if dag_run.run_type != "manual":
        moments.append(dag_run.run_after)
    return [dag_run.run_id, *(moment.isoformat() for moment in moments)]


with DAG("timetables_custom", schedule=Workdays(8), start_date=FRIDAY, end_date=FRIDAY.add(days=4), catchup=True):
    dates()

with DAG(
    "timetables_custom_cron",
    schedule=NoSundays("0 9 * * *", timezone="Europe/Moscow", interval=timedelta(hours=1)),
    start_date=FRIDAY.add(days=1),
    end_date=FRIDAY.add(days=4),
    catchup=True,
):
    dates()

# It has no `serialize`, so the scheduler's copy loses the argument.
with DAG("timetables_custom_forgetful", schedule=Forgetful(8), start_date=FRIDAY, end_date=FRIDAY, catchup=True):
    LatestOnlyOperator(task_id="latest") >> task(task_id="never")(lambda: None)()
    dates()

with DAG("timetables_custom_manual", schedule=Workdays(3)):
    dates()
