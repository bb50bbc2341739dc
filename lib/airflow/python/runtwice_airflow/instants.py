"""Dates and zones as the scheduler writes them: epoch milliseconds, and names."""

import functools
from datetime import UTC, datetime, tzinfo

from runtwice.refusal import refuse


def to_instant(moment: datetime | None) -> int | None:
    return None if moment is None else round(moment.timestamp() * 1000)


@functools.lru_cache(maxsize=64)
def from_instant(instant: float | None) -> datetime | None:
    return None if instant is None else datetime.fromtimestamp(instant / 1000, UTC)


def zone_name(zone: tzinfo) -> str:
    name = getattr(zone, "key", None) or getattr(zone, "name", None)
    if isinstance(name, str) and name[:1].isalpha():
        return name
    if (offset := zone.utcoffset(None)) is None:
        refuse(f"The time zone {zone!r}")
    hours, minutes = divmod(abs(int(offset.total_seconds())) // 60, 60)
    return f"UTC{'-' if offset.days < 0 else '+'}{hours:02}:{minutes:02}" if offset else "UTC"
