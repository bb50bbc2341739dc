import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

UTC = datetime.UTC


def tzutc() -> datetime.tzinfo:
    return UTC


def gettz(name: str | None = None) -> datetime.tzinfo | None:
    try:
        return ZoneInfo(name or "UTC")
    except ZoneInfoNotFoundError:
        return None
