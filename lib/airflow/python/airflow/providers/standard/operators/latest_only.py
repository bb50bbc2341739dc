from pendulum import instance

from airflow.providers.standard.operators.branch import BaseBranchOperator, Branches
from airflow.providers.standard.utils.dates import run_date
from airflow.sdk.definitions.context import Context
from airflow.sdk.states import DagRunType
from airflow.timetables.base import DataInterval, TimeRestriction
from runtwice import host


class LatestOnlyOperator(BaseBranchOperator):
    """Skips its children in a run that catches up, so that only the latest run goes on."""

    def choose_branch(self, context: Context) -> Branches:
        run = context["dag_run"]
        if run.run_type != DagRunType.MANUAL:
            edges = (run.data_interval_start, run.data_interval_end)
            following = context["dag"].timetable.next_dagrun_info(
                last_automated_data_interval=DataInterval(*(instance(edge or run_date(context)) for edge in edges)),
                restriction=TimeRestriction(None, None, catchup=True),
            )
            if following and host.now() > following.data_interval.end.timestamp():
                self.log.info("Not latest execution, skipping downstream.")
                return []
        return sorted(self.downstream_task_ids)
