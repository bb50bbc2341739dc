"""psycopg2's interface to the lab's database. As there, parameters are quoted here and each string is sent whole."""

from psycopg2 import extensions
from psycopg2._adaptation import Binary
from psycopg2._connection import connect
from psycopg2._exceptions import (
    DatabaseError,
    DataError,
    Error,
    IntegrityError,
    InterfaceError,
    InternalError,
    NotSupportedError,
    OperationalError,
    ProgrammingError,
    Warning,
)

from . import errors

__all__ = [
    "Binary",
    "DataError",
    "DatabaseError",
    "Error",
    "IntegrityError",
    "InterfaceError",
    "InternalError",
    "NotSupportedError",
    "OperationalError",
    "ProgrammingError",
    "Warning",
    "connect",
    "errors",
    "extensions",
]

apilevel = "2.0"
paramstyle = "pyformat"
