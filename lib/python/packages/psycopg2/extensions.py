from psycopg2._adaptation import Adapted, AsIs, literal, quote_ident
from psycopg2._connection import connection
from psycopg2._cursor import Column, cursor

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
