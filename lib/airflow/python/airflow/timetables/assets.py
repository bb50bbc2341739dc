from collections.abc import Collection
from datetime import datetime
from typing import Any

from airflow.exceptions import AirflowTimetableInvalid
from airflow.sdk.definitions.asset import AssetAll, BaseAsset
from airflow.timetables.base import DagRunInfo, DataInterval, Timetable


class AssetOrTimeSchedule(Timetable):
    def __init__(self, *, timetable: Timetable, assets: Collection[BaseAsset] | BaseAsset) -> None:
        self.timetable = timetable
        self.asset_condition = assets if isinstance(assets, BaseAsset) else AssetAll(*assets)
        self.active_runs_limit = timetable.active_runs_limit

    @property
    def summary(self) -> str:
        return f"Asset or {self.timetable.summary}"

    def validate(self) -> None:
        if self.timetable.asset_condition:
            raise AirflowTimetableInvalid("cannot nest asset timetables")
        self.timetable.validate()

    def infer_manual_data_interval(self, *, run_after: datetime) -> DataInterval:
        return self.timetable.infer_manual_data_interval(run_after=run_after)

    def next_dagrun_info(self, **question: Any) -> DagRunInfo | None:
        return self.timetable.next_dagrun_info(**question)

    def _is_built_in(self) -> bool:
        return super()._is_built_in() and self.timetable._is_built_in()

    def describe(self) -> dict[str, Any]:
        return self.timetable.describe()
