"""PostgreSQL's range types as Python values."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

_BOUNDS = re.compile(r'([\[(])"?([^",]*)"?,"?([^",]*)"?([\])])')


@dataclass(frozen=True, repr=False)
class Range:
    lower: Any = None
    upper: Any = None
    bounds: str = "[)"
    empty: bool = False

    @classmethod
    def read(cls, text: str, cast: Callable[[str], Any]) -> Self:
        if not (found := _BOUNDS.fullmatch(text)):
            return cls(empty=True)
        opening, lower, upper, closing = found.groups()
        return cls(cast(lower) if lower else None, cast(upper) if upper else None, opening + closing)

    @property
    def isempty(self) -> bool:
        return self.empty

    @property
    def lower_inf(self) -> bool:
        return not self.empty and self.lower is None

    @property
    def upper_inf(self) -> bool:
        return not self.empty and self.upper is None

    @property
    def lower_inc(self) -> bool:
        return self.lower is not None and self.bounds[0] == "["

    @property
    def upper_inc(self) -> bool:
        return self.upper is not None and self.bounds[1] == "]"

    def __contains__(self, value: Any) -> bool:
        above = self.lower is None or value > self.lower or (self.lower_inc and value == self.lower)
        below = self.upper is None or value < self.upper or (self.upper_inc and value == self.upper)
        return not self.empty and above and below

    def __bool__(self) -> bool:
        return not self.empty

    def __str__(self) -> str:
        return "empty" if self.empty else f"{self.bounds[0]}{self.lower}, {self.upper}{self.bounds[1]}"

    def __repr__(self) -> str:
        arguments = "empty=True" if self.empty else f"{self.lower!r}, {self.upper!r}, {self.bounds!r}"
        return f"{type(self).__name__}({arguments})"


class NumericRange(Range): ...


class DateRange(Range): ...


class DateTimeRange(Range): ...


class DateTimeTZRange(Range): ...
