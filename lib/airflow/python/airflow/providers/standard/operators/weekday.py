from typing import Any

from airflow.providers.standard.operators.branch import BaseBranchOperator, Branches
from airflow.providers.standard.utils.dates import run_date
from airflow.providers.standard.utils.weekday import WeekDays, week_days
from airflow.sdk import timezone
from airflow.sdk.definitions.context import Context


class BranchDayOfWeekOperator(BaseBranchOperator):
    def __init__(
        self,
        *,
        follow_task_ids_if_true: Branches,
        follow_task_ids_if_false: Branches,
        week_day: WeekDays,
        use_task_logical_date: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.follow_task_ids_if_true, self.follow_task_ids_if_false = follow_task_ids_if_true, follow_task_ids_if_false
        self.week_day = week_days(week_day)
        self.use_task_logical_date = use_task_logical_date

    def choose_branch(self, context: Context) -> Branches:
        now = run_date(context) if self.use_task_logical_date else timezone.utcnow().astimezone(self.dag.timezone)
        return self.follow_task_ids_if_true if now.isoweekday() in self.week_day else self.follow_task_ids_if_false
