from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, TYPE_CHECKING, Any, NamedTuple, Self

from psycopg2._adaptation import Parameters, bind, binder, quote_ident, quote_text
from psycopg2._casting import CASTS
from psycopg2._exceptions import InterfaceError, ProgrammingError
from psycopg2._replies import Result
from psycopg2.sql import Composable

from runtwice.refusal import refuse

if TYPE_CHECKING:
    from psycopg2._connection import connection

type Query = str | bytes | Composable

_ROWS_PER_STRING = 1000
# By type OID.
_BYTES = {16: 1, 18: 1, 19: 64, 20: 8, 21: 2, 23: 4, 26: 4, 700: 4, 701: 8, 1082: 4, 1083: 8, 1114: 8, 1184: 8}
_BYTES |= {1186: 16, 1266: 12, 2950: 16}
_DECLARED_SIZE = {1042, 1043, 1700}


class Column(NamedTuple):
    name: str
    type_code: int
    display_size: None = None
    internal_size: int | None = None
    precision: None = None
    scale: None = None
    null_ok: None = None


class _ColumnOfDeclaredSize(Column):
    """The lab's database does not report the `(10, 2)` of a `numeric(10, 2)`."""

    def __getattribute__(self, name: str) -> Any:
        if name in ("internal_size", "precision", "scale"):
            refuse(f"The `{name}` of a numeric or varchar column")
        return super().__getattribute__(name)


def _column(name: str, type_code: int) -> Column:
    if type_code in _DECLARED_SIZE:
        return _ColumnOfDeclaredSize(name, type_code)
    return Column(name, type_code, internal_size=_BYTES.get(type_code, -1))


def query_text(query: Query) -> str:
    if isinstance(query, Composable):
        return query.as_string()
    if not isinstance(query, str | bytes):
        raise TypeError(f"argument 1 must be a string or unicode object: got {type(query).__name__} instead")
    return query.decode() if isinstance(query, bytes) else query


def _count(result: Result) -> int:
    count = result["tag"].rpartition(" ")[2]
    return int(count) if count.isdigit() else -1 if result["columns"] is None else len(result["rows"])


class cursor:
    """A named cursor also reads its rows at once, but ends with its transaction as a server's would."""

    def __init__(self, conn: connection, name: str | None = None, withhold: bool = False) -> None:
        self.connection = conn
        self.name = name
        self.withhold = withhold
        self.arraysize = 1
        self.itersize = 2000
        self.query: bytes | None = None
        self._closed = False
        self._transaction = conn.transactions_ended
        self._hold(None)

    @property
    def closed(self) -> bool:
        return self._closed or bool(self.connection.closed)

    def close(self) -> None:
        self._closed = True

    def mogrify(self, query: Query, vars: Parameters = None) -> bytes:
        return bind(query_text(query), vars).encode()

    def execute(self, query: Query, vars: Parameters = None) -> None:
        self._send(bind(query_text(query), vars))

    def executemany(self, query: Query, vars_list: Iterable[Parameters]) -> None:
        # Inside a transaction, sending many statements as one string changes no outcome, and is much faster.
        size = _ROWS_PER_STRING if self.connection.in_transaction_mode else 1
        text, counts = query_text(query), list[int]()
        bind_row, separator = binder(text), "\n;\n" if "--" in text else ";\n"
        for batch in itertools.batched(vars_list, size, strict=False):
            counts += map(_count, self._send(separator.join(map(bind_row, batch))))
        self._hold(None)
        self.rowcount = -1 if -1 in counts else sum(counts)

    def callproc(self, procname: str, parameters: Sequence[Any] = ()) -> Sequence[Any]:
        self.execute(f"SELECT * FROM {procname}({','.join(['%s'] * len(parameters))})", parameters)
        return parameters

    def fetchone(self) -> Any:
        return next(iter(self.fetchmany(1)), None)

    def fetchmany(self, size: int | None = None) -> list[Any]:
        self._require_open()
        if self.name and not self.withhold and self._transaction != self.connection.transactions_ended:
            raise ProgrammingError("named cursor isn't valid anymore")
        if self.description is None:
            raise ProgrammingError("no results to fetch")
        casts = [CASTS.get(column.type_code, str) for column in self.description]
        rows = self._rows[self.rownumber : self.rownumber + (self.arraysize if size is None else size)]
        self.rownumber += len(rows)
        return [
            self.make_row([None if cell is None else cast(cell) for cast, cell in zip(casts, row, strict=True)])
            for row in rows
        ]

    def fetchall(self) -> list[Any]:
        return self.fetchmany(len(self._rows))

    def make_row(self, values: list[Any]) -> Any:
        return tuple(values)

    def copy_expert(self, sql: Query, file: IO[Any], size: int = 8192) -> None:
        text = query_text(sql)
        if re.search(r"\bfrom\s+stdin\b", text, re.IGNORECASE):
            data = file.read()
            self._send(text, copyData=data.decode() if isinstance(data, bytes) else data)
            return
        self._send(text)
        output = "".join(f"{row[0]}\n" for row in self._rows)
        self.description = None
        file.write(output if hasattr(file, "encoding") else output.encode())

    def copy_from(
        self, file: IO[Any], table: str, sep: str = "\t", null: str = "\\N", columns: Iterable[str] | None = None
    ) -> None:
        self.copy_expert(_copy_command(table, columns, "FROM stdin", sep, null), file)

    def copy_to(
        self, file: IO[Any], table: str, sep: str = "\t", null: str = "\\N", columns: Iterable[str] | None = None
    ) -> None:
        self.copy_expert(_copy_command(table, columns, "TO stdout", sep, null), file)

    def _send(self, sql: str, **options: object) -> list[Result]:
        self._require_open()
        self._hold(None)
        if self.name and not self.withhold and not self.connection.in_transaction_mode:
            raise ProgrammingError("can't use a named cursor outside of transactions")
        self.query, self._transaction = sql.encode(), self.connection.transactions_ended
        results = self.connection.send(sql, **options)["results"] if sql else []
        if not results:
            raise ProgrammingError("can't execute an empty query")
        self._hold(results[-1])
        return results

    def _hold(self, result: Result | None) -> None:
        columns = result["columns"] if result else None
        self.description = None if columns is None else tuple(_column(c["name"], c["typeOid"]) for c in columns)
        self.statusmessage = result["tag"] if result else None
        self.rowcount = _count(result) if result else -1
        self.rownumber = 0
        self._rows = result["rows"] if result else []

    def _require_open(self) -> None:
        if self.closed:
            raise InterfaceError("cursor already closed")

    def __iter__(self) -> Iterator[Any]:
        return self

    def __next__(self) -> Any:
        for row in self.fetchmany(1):
            return row
        raise StopIteration

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_details: object) -> None:
        self.close()


def _copy_command(table: str, columns: Iterable[str] | None, direction: str, sep: str, null: str) -> str:
    listed = f"({','.join(map(quote_ident, columns))})" if columns else ""
    return (
        f"COPY {quote_ident(table)}{listed} {direction} WITH DELIMITER AS {quote_text(sep)} NULL AS {quote_text(null)}"
    )
