from typing import Any

from airflow.providers.standard.utils.dates import run_date
from airflow.providers.standard.utils.weekday import WeekDays, week_days
from airflow.sdk import timezone
from airflow.sdk.bases.sensor import BaseSensorOperator
from airflow.sdk.definitions.context import Context


class DayOfWeekSensor(BaseSensorOperator):
    def __init__(self, *, week_day: WeekDays, use_task_logical_date: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.week_day = week_days(week_day)
        self.use_task_logical_date = use_task_logical_date

    def poke(self, context: Context) -> bool:
        day = run_date(context) if self.use_task_logical_date else timezone.utcnow()
        return day.isoweekday() in self.week_day
