from typing import NoReturn

from psycopg2._adaptation import Adapted, AsIs, literal, quote_ident
from psycopg2._connection import connection
from psycopg2._cursor import Column, cursor

from runtwice.refusal import refuse

__all__ = ["AsIs", "Column", "QuotedString", "adapt", "connection", "cursor", "quote_ident"]

ISOLATION_LEVEL_DEFAULT = None
ISOLATION_LEVEL_AUTOCOMMIT = 0
ISOLATION_LEVEL_READ_COMMITTED = 1
ISOLATION_LEVEL_REPEATABLE_READ = 2
ISOLATION_LEVEL_SERIALIZABLE = 3
ISOLATION_LEVEL_READ_UNCOMMITTED = 4

STATUS_READY = 1
STATUS_BEGIN = STATUS_IN_TRANSACTION = 2

TRANSACTION_STATUS_IDLE = 0
TRANSACTION_STATUS_INTRANS = 2
TRANSACTION_STATUS_INERROR = 3

QuotedString = Adapted


def adapt(value: object) -> AsIs:
    return AsIs(literal(value))


def __getattr__(name: str) -> NoReturn:
    if name in ("register_adapter", "register_type", "new_type", "new_array_type", "make_dsn", "parse_dsn"):
        refuse(f"psycopg2.extensions.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
