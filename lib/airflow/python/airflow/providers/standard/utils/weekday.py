from collections.abc import Iterable
from enum import IntEnum


class WeekDay(IntEnum):
    MONDAY = 1
    TUESDAY = 2
    WEDNESDAY = 3
    THURSDAY = 4
    FRIDAY = 5
    SATURDAY = 6
    SUNDAY = 7


type WeekDays = str | WeekDay | Iterable[str | WeekDay]


def week_days(days: WeekDays) -> set[WeekDay]:
    found = set()
    for day in [days] if isinstance(days, str | WeekDay) else days:
        if not isinstance(day, WeekDay) and day.upper() not in WeekDay.__members__:
            raise AttributeError(f'Invalid Week Day passed: "{day}"')
        found.add(day if isinstance(day, WeekDay) else WeekDay[day.upper()])
    return found
