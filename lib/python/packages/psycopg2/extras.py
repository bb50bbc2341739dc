import itertools
import json
import re
from collections import OrderedDict, namedtuple
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any

from psycopg2._adaptation import AsIs, Parameters, binder, quote_text
from psycopg2._cursor import Query, cursor, query_text
from psycopg2._range import DateRange as DateRange
from psycopg2._range import DateTimeRange as DateTimeRange
from psycopg2._range import DateTimeTZRange as DateTimeTZRange
from psycopg2._range import NumericRange as NumericRange
from psycopg2._range import Range as Range


class Json(AsIs):
    def __init__(self, adapted: object, dumps: Callable[[Any], str] | None = None) -> None:
        super().__init__(adapted)
        self.dumps = dumps or json.dumps

    def getquoted(self) -> bytes:
        return quote_text(self.dumps(self.adapted)).encode()


class RealDictRow(OrderedDict[str, Any]):
    pass


class DictRow(list[Any]):
    """A list that column names can index too."""

    def __init__(self, names: Iterable[str], values: list[Any]) -> None:
        super().__init__(values)
        self._places = {name: place for place, name in enumerate(names)}

    def __getitem__(self, key: Any) -> Any:
        return super().__getitem__(self._places[key] if isinstance(key, str) else key)

    def __contains__(self, name: object) -> bool:
        return name in self._places

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self else default  # noqa: SIM401

    def keys(self) -> Iterator[str]:
        return iter(self._places)

    def values(self) -> Iterator[Any]:
        return (self[name] for name in self._places)

    def items(self) -> Iterator[tuple[str, Any]]:
        return zip(self.keys(), self.values(), strict=True)


def _names(cur: cursor) -> tuple[str, ...]:
    return tuple(column.name for column in cur.description or ())


@lru_cache(maxsize=256)
def _record(names: tuple[str, ...]) -> Callable[..., tuple[Any, ...]]:
    fields = [re.sub(r"^(?=[\d_])", "f", re.sub(r"\W", "_", name)) for name in names]
    return namedtuple("Record", fields)


class RealDictCursor(cursor):
    def make_row(self, values: list[Any]) -> RealDictRow:
        return RealDictRow(zip(_names(self), values, strict=True))


class DictCursor(cursor):
    def make_row(self, values: list[Any]) -> DictRow:
        return DictRow(_names(self), values)


class NamedTupleCursor(cursor):
    def make_row(self, values: list[Any]) -> tuple[Any, ...]:
        return _record(_names(self))(*values)


def execute_batch(cur: cursor, sql: Query, argslist: Iterable[Parameters], page_size: int = 100) -> None:
    bind_row = binder(query_text(sql))
    for page in itertools.batched(argslist, page_size, strict=False):
        cur.execute(";".join(map(bind_row, page)))


def execute_values(
    cur: cursor,
    sql: Query,
    argslist: Iterable[Any],
    template: Query | None = None,
    page_size: int = 100,
    fetch: bool = False,
) -> list[Any] | None:
    text = query_text(sql)
    placeholders = [mark for mark in re.findall("%(.)", text) if mark != "%"]
    if stray := [mark for mark in placeholders if mark != "s"]:
        raise ValueError(f"unsupported format character: '{stray[0]}'")
    if len(placeholders) != 1:
        amount = "contains more than one" if placeholders else "doesn't contain any"
        raise ValueError(f"the query {amount} '%s' placeholder")
    fetched: list[Any] = []
    for page in itertools.batched(argslist, page_size, strict=False):
        template = template or f"({','.join(['%s'] * len(page[0]))})"
        cur.execute(text % ",".join(map(binder(query_text(template)), page)))
        if fetch:
            fetched += cur.fetchall()
    return fetched if fetch else None


def register_uuid() -> None:
    """UUIDs are always registered, as Airflow's hook does it."""
