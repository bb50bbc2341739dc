"""The parts of python-dateutil that DAG files and templates reach for."""

from dateutil import parser, relativedelta, tz

__all__ = ["parser", "relativedelta", "tz"]
