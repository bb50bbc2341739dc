"""What templates reach as `macros`."""

import json
import time
import uuid
from datetime import datetime, timedelta
from random import random
from typing import NoReturn

import dateutil
import pendulum

from runtwice.refusal import refuse

__all__ = [
    "datetime",
    "datetime_diff_for_humans",
    "dateutil",
    "ds_add",
    "ds_format",
    "ds_format_locale",
    "json",
    "random",
    "time",
    "timedelta",
    "uuid",
]


def ds_add(ds: str, days: int) -> str:
    return f"{datetime.strptime(str(ds), '%Y-%m-%d') + timedelta(days=days):%Y-%m-%d}" if days else str(ds)


def ds_format(ds: str, input_format: str, output_format: str) -> str:
    return format(datetime.strptime(str(ds), input_format), output_format)


def datetime_diff_for_humans(dt: datetime, since: datetime | None = None) -> str:
    return pendulum.instance(dt).diff_for_humans(since)


def ds_format_locale(*_args: object, **_kwargs: object) -> NoReturn:
    refuse("macros.ds_format_locale", "Use macros.ds_format.")


def __getattr__(name: str) -> NoReturn:
    if name == "yaml":
        refuse("macros.yaml")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
