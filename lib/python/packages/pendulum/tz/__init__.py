from datetime import datetime, timedelta, tzinfo
from functools import cache
from zoneinfo import ZoneInfo

from pendulum.tz.timezone import UTC, FixedTimezone, Timezone

__all__ = ["UTC", "FixedTimezone", "Timezone"]

# A name, an offset in hours, or any tzinfo.
type Zone = str | float | tzinfo


@cache
def fixed_timezone(offset: int) -> FixedTimezone:
    return FixedTimezone(offset)


def timezone(name: str | int) -> Timezone | FixedTimezone:
    if isinstance(name, int):
        return fixed_timezone(name)
    return UTC if name.lower() == "utc" else Timezone(name)


def local_timezone() -> Timezone:
    return UTC


def as_timezone(zone: Zone | None, at: datetime | None = None) -> Timezone | FixedTimezone:
    if isinstance(zone, Timezone | FixedTimezone):
        return zone
    if zone is None or zone == "local":
        return local_timezone()
    if isinstance(zone, ZoneInfo):
        return timezone(zone.key)
    if isinstance(zone, tzinfo):
        offset = zone.utcoffset(at) or timedelta()
        return UTC if zone.tzname(None) == "UTC" else fixed_timezone(int(offset.total_seconds()))
    return timezone(zone if isinstance(zone, str) else int(zone * 3600))
