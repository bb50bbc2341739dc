from collections.abc import Collection
from typing import Any

from airflow.exceptions import AirflowTimetableInvalid
from airflow.sdk.definitions.asset import AssetAll, BaseAsset
from airflow.timetables.base import Timetable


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

    def describe(self) -> dict[str, Any]:
        return self.timetable.describe()
