from collections.abc import Collection
from datetime import timedelta, tzinfo

from dateutil.relativedelta import relativedelta

from airflow.configuration import conf
from airflow.sdk.definitions.asset import AssetAll, BaseAsset
from airflow.timetables.base import Timetable
from airflow.timetables.interval import CronDataIntervalTimetable, DeltaDataIntervalTimetable
from airflow.timetables.simple import AssetTriggeredTimetable, ContinuousTimetable, NullTimetable, OnceTimetable
from airflow.timetables.trigger import CronTriggerTimetable, DeltaTriggerTimetable


def timetable_for(schedule: object, timezone: tzinfo) -> Timetable:
    """The timetable that a DAG's `schedule` stands for."""
    intervals = conf.getboolean("scheduler", "create_cron_data_intervals")
    match schedule:
        case None:
            return NullTimetable()
        case Timetable():
            return schedule
        case "@once":
            return OnceTimetable()
        case "@continuous":
            return ContinuousTimetable()
        case str():
            return (CronDataIntervalTimetable if intervals else CronTriggerTimetable)(schedule, timezone=timezone)
        case timedelta() | relativedelta():
            return (DeltaDataIntervalTimetable if intervals else DeltaTriggerTimetable)(schedule)
        case BaseAsset():
            return AssetTriggeredTimetable(schedule)
        case Collection():
            if not all(isinstance(item, BaseAsset) for item in schedule):
                raise ValueError(
                    "All elements in 'schedule' should be either assets, asset references, or asset aliases"
                )
            return AssetTriggeredTimetable(AssetAll(*schedule)) if schedule else NullTimetable()
    raise ValueError(f"{schedule!r} is not a valid schedule.")
