"""The built-in timetables describe themselves, and the scheduler works out their runs. It asks any other class."""

from __future__ import annotations

from datetime import datetime, timedelta
from enum import Enum
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import pendulum
from dateutil.relativedelta import relativedelta

from airflow.exceptions import AirflowTimetableInvalid
from runtwice import host
from runtwice.refusal import refuse
from runtwice.refused_methods import refuses
from runtwice_airflow.instants import to_instant, zone_name

if TYPE_CHECKING:
    from datetime import tzinfo

    from airflow.sdk.definitions.asset import BaseAsset

type Delta = timedelta | relativedelta

_PRESETS = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@quarterly": "0 0 1 */3 *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}


class DataInterval(NamedTuple):
    start: datetime
    end: datetime

    @classmethod
    def exact(cls, at: datetime) -> DataInterval:
        return cls(at, at)


class TimeRestriction(NamedTuple):
    earliest: datetime | None
    latest: datetime | None
    catchup: bool


class DagRunInfo(NamedTuple):
    run_after: datetime
    data_interval: DataInterval

    @classmethod
    def exact(cls, at: datetime) -> DagRunInfo:
        return cls(at, DataInterval.exact(at))

    @classmethod
    def interval(cls, start: datetime, end: datetime) -> DagRunInfo:
        return cls(end, DataInterval(start, end))

    @property
    def logical_date(self) -> datetime:
        return self.data_interval.start


def to_moment(instant: float) -> datetime:
    return pendulum.from_timestamp(instant / 1000)


def to_interval(interval: dict[str, float]) -> DataInterval:
    return DataInterval(to_moment(interval["start"]), to_moment(interval["end"]))


class Timetable:
    description = ""
    periodic = True
    can_be_scheduled = True
    active_runs_limit: int | None = None
    asset_condition: BaseAsset | None = None

    @property
    def summary(self) -> str:
        return type(self).__name__

    def validate(self) -> None:
        """Raise `AirflowTimetableInvalid` if it could never give a run."""

    def serialize(self) -> dict[str, Any]:
        return {}

    @classmethod
    def deserialize(cls, data: dict[str, Any]) -> Self:
        return cls()

    def infer_manual_data_interval(self, *, run_after: datetime) -> DataInterval:
        return to_interval(host.call("manualInterval", timetable=self.describe(), at=to_instant(run_after)))

    def next_dagrun_info(
        self, *, last_automated_data_interval: DataInterval | None, restriction: TimeRestriction
    ) -> DagRunInfo | None:
        last, (earliest, latest, catchup) = last_automated_data_interval, restriction
        found = host.call(
            "nextInterval",
            timetable=self.describe(),
            last=last and {"start": to_instant(last.start), "end": to_instant(last.end)},
            restriction={"earliest": to_instant(earliest), "latest": to_instant(latest), "catchup": bool(catchup)},
            now=round(host.now() * 1000),
        )
        return DagRunInfo.interval(*to_interval(found)) if found else None

    def generate_run_id(
        self, *, run_type: Enum, run_after: datetime, data_interval: DataInterval | None, **extra: object
    ) -> str:
        return f"{run_type.value}__{run_after.isoformat()}"

    def _is_built_in(self) -> bool:
        return type(self).__module__.startswith("airflow.timetables.")

    def describe(self) -> dict[str, Any]:
        """`Timetable` in serialized-dag.ts."""
        raise NotImplementedError(f"{type(self).__name__} needs `next_dagrun_info` and `infer_manual_data_interval`")


_INNER_STEPS = ("_align_to_next", "_align_to_prev", "_get_next", "_get_prev", "_skip_to_latest")


@refuses(*_INNER_STEPS, advice="Call `super().next_dagrun_info`.")
class CronTimetable(Timetable):
    def __init__(self, expressions: list[str], timezone: str | tzinfo) -> None:
        self._expressions = [" ".join(_PRESETS.get(cron.lower(), cron).split()) for cron in expressions]
        self._timezone = pendulum.timezone(timezone) if isinstance(timezone, str) else timezone
        self._zone_name = zone_name(self._timezone)
        self._expression = self._expressions[0]

    def serialize(self) -> dict[str, Any]:
        """A fixed offset is stored as its seconds."""
        is_offset = self._zone_name.startswith(("UTC+", "UTC-"))
        offset = self._timezone.utcoffset(None) if is_offset else None
        return {"expression": self._expression, "timezone": int(offset.total_seconds()) if offset else self._zone_name}

    @property
    def summary(self) -> str:
        return ", ".join(self._expressions)

    def validate(self) -> None:
        for cron in self._expressions:
            if len(cron.split()) in (6, 7):
                refuse(f"A cron expression with seconds or years ({cron!r})")
            if len(cron.split()) != 5:
                raise AirflowTimetableInvalid(f"{cron!r} is not a preset, nor a cron expression of 5 fields.")
            if problem := host.call("cronProblem", expression=cron):
                if problem["kind"] == "unsupported":
                    refuse(f"A cron expression with {problem['message']} ({cron!r})")
                raise AirflowTimetableInvalid(f"[{cron}] is not acceptable: {problem['message']}")


@refuses(*_INNER_STEPS, advice="Call `super().next_dagrun_info`.")
class DeltaTimetable(Timetable):
    def __init__(self, delta: Delta) -> None:
        self._delta = delta

    def serialize(self) -> dict[str, Any]:
        return {"delta": dump_delta(self._delta)}

    @property
    def summary(self) -> str:
        return str(self._delta)

    def validate(self) -> None:
        if not any(amount > 0 for amount in describe_delta(self._delta).values()):
            raise AirflowTimetableInvalid(f"schedule interval must be positive, not {self._delta!r}")


def describe_delta(delta: Delta) -> dict[str, float]:
    if isinstance(delta, timedelta):
        return {"months": 0, "seconds": delta.total_seconds()}
    if any(
        getattr(delta, name, None) is not None
        for name in ("year", "month", "day", "weekday", "hour", "minute", "second")
    ):
        refuse("A schedule whose relativedelta sets a field, such as `day=1`,", "Write a cron expression.")
    parts = vars(delta)
    rest = timedelta(**{name: parts[name] for name in ("days", "hours", "minutes", "seconds")})
    return {"months": 12 * parts["years"] + parts["months"], "seconds": rest.total_seconds()}


def dump_delta(delta: Delta) -> float | dict[str, float]:
    return delta.total_seconds() if isinstance(delta, timedelta) else describe_delta(delta)


def load_delta(data: float | dict[str, Any]) -> Delta:
    return relativedelta(**data) if isinstance(data, dict) else timedelta(seconds=data)
