from typing import Any

from airflow.sdk.definitions.asset import BaseAsset
from airflow.timetables.base import Timetable


class NullTimetable(Timetable):
    can_be_scheduled = False

    @property
    def summary(self) -> str:
        return "None"

    def describe(self) -> dict[str, Any]:
        return {"kind": "none"}


class OnceTimetable(Timetable):
    def describe(self) -> dict[str, Any]:
        return {"kind": "once"}


class ContinuousTimetable(Timetable):
    active_runs_limit = 1

    def describe(self) -> dict[str, Any]:
        return {"kind": "continuous"}


class AssetTriggeredTimetable(Timetable):
    def __init__(self, assets: BaseAsset) -> None:
        self.asset_condition = assets

    @property
    def summary(self) -> str:
        return "Asset"

    def describe(self) -> dict[str, Any]:
        return {"kind": "none"}
