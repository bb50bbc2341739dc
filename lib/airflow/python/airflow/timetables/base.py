"""Timetables here only describe themselves. The scheduler works out their runs."""

from __future__ import annotations

from datetime import timedelta
from typing import TYPE_CHECKING, Any

import pendulum
from dateutil.relativedelta import relativedelta

from airflow.exceptions import AirflowTimetableInvalid
from runtwice import host
from runtwice.refusal import refuse
from runtwice_airflow.instants import zone_name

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


class Timetable:
    can_be_scheduled = True
    active_runs_limit: int | None = None
    asset_condition: BaseAsset | None = None

    @property
    def summary(self) -> str:
        return type(self).__name__

    def validate(self) -> None:
        """Raise `AirflowTimetableInvalid` if it could never give a run."""

    def describe(self) -> dict[str, Any]:
        """`Timetable` in serialized-dag.ts."""
        raise NotImplementedError


class CronTimetable(Timetable):
    def __init__(self, expressions: list[str], timezone: str | tzinfo) -> None:
        self.expressions = [" ".join(_PRESETS.get(cron.lower(), cron).split()) for cron in expressions]
        self.timezone = zone_name(pendulum.timezone(timezone) if isinstance(timezone, str) else timezone)

    @property
    def summary(self) -> str:
        return ", ".join(self.expressions)

    def validate(self) -> None:
        for cron in self.expressions:
            if len(cron.split()) in (6, 7):
                refuse(f"A cron expression with seconds or years ({cron!r})")
            if len(cron.split()) != 5:
                raise AirflowTimetableInvalid(f"{cron!r} is not a preset, nor a cron expression of 5 fields.")
            if problem := host.call("cronProblem", expression=cron):
                if problem["kind"] == "unsupported":
                    refuse(f"A cron expression with {problem['message']} ({cron!r})")
                raise AirflowTimetableInvalid(f"[{cron}] is not acceptable: {problem['message']}")


class DeltaTimetable(Timetable):
    def __init__(self, delta: Delta) -> None:
        self.delta = delta

    @property
    def summary(self) -> str:
        return str(self.delta)

    def validate(self) -> None:
        if not any(amount > 0 for amount in describe_delta(self.delta).values()):
            raise AirflowTimetableInvalid(f"schedule interval must be positive, not {self.delta!r}")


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
