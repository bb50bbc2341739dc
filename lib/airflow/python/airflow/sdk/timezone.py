"""Dates with time zones. One without a zone is taken to be in UTC."""

import datetime as dt
from typing import Any

import pendulum

utc = pendulum.UTC


def utcnow() -> dt.datetime:
    return dt.datetime.now(utc)


def datetime(*args: Any, **kwargs: Any) -> dt.datetime:
    return dt.datetime(*args, **{"tzinfo": utc, **kwargs})


def is_naive(value: dt.datetime) -> bool:
    return value.utcoffset() is None


def make_aware(value: dt.datetime, timezone: dt.tzinfo | None = None) -> dt.datetime:
    if not is_naive(value):
        raise ValueError(f"make_aware expects a naive datetime, got {value}")
    return value.replace(tzinfo=timezone or utc, fold=1)


def make_naive(value: dt.datetime, timezone: dt.tzinfo | None = None) -> dt.datetime:
    if is_naive(value):
        raise ValueError("make_naive() cannot be applied to a naive datetime")
    local = value.astimezone(timezone or utc)
    return dt.datetime.combine(local.date(), local.time())


def coerce_datetime(value: dt.datetime | None, tz: dt.tzinfo | None = None) -> Any:
    if value is None:
        return None
    return pendulum.instance(make_aware(value, tz) if is_naive(value) else value)


def convert_to_utc(value: dt.datetime | None) -> Any:
    if value is None:
        return None
    return pendulum.from_timestamp((value.replace(tzinfo=dt.UTC) if is_naive(value) else value).timestamp())


def parse(string: str, timezone: Any = None, *, strict: bool = False) -> Any:
    return pendulum.parse(string, tz=timezone or utc, strict=strict)
