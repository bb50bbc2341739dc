import operator
from collections.abc import Callable
from typing import Any


def _forward(operation: Callable[..., Any]) -> Callable[..., Any]:
    return lambda self, *args: operation(self._value(), *args)


class Proxy:
    """Acts as a value that is fetched when it is used. As in Airflow, it may equal None but never `is` None."""

    def __init__(self, fetch: Callable[[], Any]) -> None:
        self._value = fetch

    __getattr__ = _forward(getattr)
    __str__, __repr__, __format__ = _forward(str), _forward(repr), _forward(format)
    __bool__, __hash__ = _forward(bool), _forward(hash)
    __eq__, __ne__ = _forward(operator.eq), _forward(operator.ne)
    __lt__, __le__, __gt__, __ge__ = map(_forward, (operator.lt, operator.le, operator.gt, operator.ge))
    __add__, __sub__ = _forward(operator.add), _forward(operator.sub)
    __radd__, __rsub__ = _forward(operator.add), _forward(lambda value, other: other - value)
