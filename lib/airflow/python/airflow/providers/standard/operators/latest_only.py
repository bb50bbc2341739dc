from airflow.providers.standard.operators.branch import BaseBranchOperator, Branches
from airflow.providers.standard.utils.dates import run_date
from airflow.sdk.definitions.context import Context
from airflow.sdk.states import DagRunType
from runtwice import host
from runtwice_airflow.instants import to_instant


class LatestOnlyOperator(BaseBranchOperator):
    """Skips its children in a run that catches up, so that only the latest run goes on."""

    def choose_branch(self, context: Context) -> Branches:
        run = context["dag_run"]
        if run.run_type != DagRunType.MANUAL:
            start, end = (
                to_instant(edge or run_date(context)) for edge in (run.data_interval_start, run.data_interval_end)
            )
            next_end = host.call("nextDataIntervalEnd", dagId=self.dag_id, start=start, end=end)
            if next_end is not None and host.now() * 1000 > next_end:
                self.log.info("Not latest execution, skipping downstream.")
                return []
        return sorted(self.downstream_task_ids)
