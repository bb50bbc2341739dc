from datetime import datetime, time, timedelta
from typing import Any

from airflow.exceptions import AirflowException
from airflow.providers.standard.operators.branch import BaseBranchOperator, Branches
from airflow.providers.standard.utils.dates import run_date
from airflow.sdk import timezone
from airflow.sdk.definitions.context import Context


class BranchDateTimeOperator(BaseBranchOperator):
    def __init__(
        self,
        *,
        follow_task_ids_if_true: Branches,
        follow_task_ids_if_false: Branches,
        target_lower: datetime | time | None,
        target_upper: datetime | time | None,
        use_task_logical_date: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        if target_lower is None and target_upper is None:
            raise AirflowException("Both target_upper and target_lower are None. At least one must be defined.")
        self.follow_task_ids_if_true, self.follow_task_ids_if_false = follow_task_ids_if_true, follow_task_ids_if_false
        self.target_lower, self.target_upper = target_lower, target_upper
        self.use_task_logical_date = use_task_logical_date

    def choose_branch(self, context: Context) -> Branches:
        now = run_date(context) if self.use_task_logical_date else timezone.utcnow()
        targets = (self.target_lower, self.target_upper)
        lower, upper = (
            timezone.coerce_datetime(datetime.combine(now, one) if isinstance(one, time) else one, self.dag.timezone)
            for one in targets
        )
        if lower and upper and upper < lower and any(isinstance(one, time) for one in targets):
            upper += timedelta(days=1)
        return (
            self.follow_task_ids_if_true if (lower or now) <= now <= (upper or now) else self.follow_task_ids_if_false
        )
