from airflow.sdk import DAG, task
from airflow.timetables.interval import CronDataIntervalTimetable
from pendulum import datetime
from warehouse import load_day, report_day

START = datetime(2026, 6, 15)
AT_ONE = CronDataIntervalTimetable("0 1 * * *", "UTC")
AT_THREE = CronDataIntervalTimetable("0 3 * * *", "UTC")

with DAG("nightly", start_date=START, schedule=AT_ONE):

    @task
    def load(ds=None):
        load_day(ds)

    load()

with DAG("report", start_date=START, schedule=AT_THREE):

    @task
    def build(ds=None):
        report_day(ds)

    build()
