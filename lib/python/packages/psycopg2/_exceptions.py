from typing import NamedTuple


class Diagnostics(NamedTuple):
    severity: str | None = None
    sqlstate: str | None = None
    message_primary: str | None = None
    message_detail: str | None = None
    message_hint: str | None = None
    context: str | None = None
    constraint_name: str | None = None


class Warning(Exception):
    pass


class Error(Exception):
    pgcode: str | None = None
    pgerror: str | None = None
    diag = Diagnostics()


class InterfaceError(Error):
    pass


class DatabaseError(Error):
    pass


class DataError(DatabaseError):
    pass


class OperationalError(DatabaseError):
    pass


class IntegrityError(DatabaseError):
    pass


class InternalError(DatabaseError):
    pass


class ProgrammingError(DatabaseError):
    pass


class NotSupportedError(DatabaseError):
    pass


# Tracebacks name a class by its module.
for _kind in (Warning, Error, InterfaceError, DatabaseError, *DatabaseError.__subclasses__()):
    _kind.__module__ = "psycopg2"
