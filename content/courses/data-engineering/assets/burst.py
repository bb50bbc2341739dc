from airflow.sdk import DAG, Asset, Metadata, task
from airflow.timetables.interval import CronDataIntervalTimetable
from pendulum import datetime
from warehouse import load_day, report_day

ORDERS = Asset("fact_orders")
AT_ONE = CronDataIntervalTimetable("0 1 * * *", "UTC")

with DAG("report", schedule=[ORDERS], max_active_runs=1):

    @task
    def build(triggering_asset_events=None):
        events = triggering_asset_events[ORDERS]
        print([event.extra for event in events])
        report_day(events[-1].extra["day"])

    build()

with DAG("nightly", start_date=datetime(2026, 6, 1), schedule=AT_ONE):

    @task(outlets=[ORDERS])
    def load(ds=None):
        load_day(ds)
        yield Metadata(ORDERS, {"day": ds})

    load()
