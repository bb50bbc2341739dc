"""The standard library's `zoneinfo`, over the host's time zone data: Pyodide has none of its own."""

from __future__ import annotations

from datetime import datetime, timedelta, tzinfo
from functools import lru_cache
from typing import ClassVar, Self
from zoneinfo.abbreviations import abbreviation

from runtwice import host

DAY = 86_400
_EPOCH_ORDINAL = 719_163


class ZoneInfoNotFoundError(KeyError):
    pass


@lru_cache(maxsize=8192)
def _offset_at(key: str, instant: int) -> int:
    """Seconds east of UTC, at an instant in epoch seconds."""
    return 0 if key == "UTC" else host.call("zoneOffset", zone=key, at=instant * 1000)


def _clock_seconds(dt: datetime) -> int:
    return (dt.toordinal() - _EPOCH_ORDINAL) * DAY + dt.hour * 3600 + dt.minute * 60 + dt.second


class ZoneInfo(tzinfo):
    _instances: ClassVar[dict[tuple[type, str], ZoneInfo]] = {}
    key: str

    def __new__(cls, key: str) -> Self:
        zone = cls._instances.get((cls, key))
        if isinstance(zone, cls):
            return zone
        if key != "UTC" and not host.call("zoneExists", zone=key):
            raise ZoneInfoNotFoundError(f"No time zone found with key {key}")
        zone = cls._instances[cls, key] = super().__new__(cls)
        zone.key = key
        return zone

    def _offset(self, instant: int) -> int:
        return _offset_at(self.key, instant)

    def _offsets_around(self, seconds: int) -> tuple[int, int]:
        """Asking at midnights lets nearly every answer come from the cache."""
        midnight = seconds - seconds % DAY
        return self._offset(midnight - DAY), self._offset(midnight + 2 * DAY)

    def _offset_of_clock(self, dt: datetime) -> int:
        clock = _clock_seconds(dt)
        before, after = self._offsets_around(clock)
        if before == after:
            return before
        preferred, other = (after, before) if dt.fold else (before, after)
        only_other_fits = self._offset(clock - preferred) != preferred and self._offset(clock - other) == other
        return other if only_other_fits else preferred

    def _saving(self, dt: datetime) -> int:
        winter = min(self._offset(_clock_seconds(datetime(dt.year, month, 15))) for month in (1, 7))
        return max(self._offset_of_clock(dt) - winter, 0)

    def utcoffset(self, dt: datetime | None, /) -> timedelta | None:
        if self.key == "UTC":
            return timedelta()
        return None if dt is None else timedelta(seconds=self._offset_of_clock(dt))

    def dst(self, dt: datetime | None, /) -> timedelta | None:
        return self.utcoffset(None) if dt is None else timedelta(seconds=self._saving(dt))

    def tzname(self, dt: datetime | None, /) -> str | None:
        if dt is None:
            return "UTC" if self.key == "UTC" else None
        return abbreviation(self.key, self._offset_of_clock(dt), self._saving(dt))

    def fromutc(self, dt: datetime, /) -> datetime:
        if self.key == "UTC":
            return dt
        instant = _clock_seconds(dt)
        before, after = self._offsets_around(instant)
        offset = before if before == after else self._offset(instant)
        repeated = before > offset and self._offset(instant + offset - before) == before
        local = datetime.__add__(dt, timedelta(seconds=offset))
        return datetime.replace(local, fold=1) if repeated else local

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self.key,)

    def __str__(self) -> str:
        return self.key

    def __repr__(self) -> str:
        return f"zoneinfo.ZoneInfo(key={self.key!r})"
