from __future__ import annotations

import contextlib
import gc
import shlex
from typing import Any, Self

from psycopg2._adaptation import quote_text
from psycopg2._cursor import cursor
from psycopg2._exceptions import InterfaceError, OperationalError, ProgrammingError
from psycopg2._replies import Reply, as_exception

from runtwice import host
from runtwice.refusal import Unsupported, refuse

_ISOLATION_LEVELS = {1: "READ COMMITTED", 2: "REPEATABLE READ", 3: "SERIALIZABLE", 4: "READ UNCOMMITTED"}
_KEPT_NOTICES = 50
_TERMINATED = {"57P01", "57P05", "25P03", "25P04"}

# The cycle collector runs at no fixed point, and a replayed try must make the same calls in the same order.
_collector = {"phase": "stop"}
gc.callbacks.append(lambda phase, _info: _collector.update(phase=phase))


class connection:
    closed = 1
    encoding = "UTF8"

    def __init__(self, cursor_factory: type[cursor] | None = None, application_name: str = "") -> None:
        session = host.call("sqlConnect", applicationName=application_name)
        if not isinstance(session, int):
            raise OperationalError(f"connection to server failed: FATAL:  {session['message']}\n")
        self._session = session
        self._process = host.process_id()
        self._autocommit = False
        self._entered = False
        # The driver tracks only the transactions that it began: a COMMIT in a query goes unnoticed.
        self._begun = False
        self._server_state = "idle"
        self.transactions_ended = 0
        self.cursor_factory = cursor_factory
        self.isolation_level: int | str | None = None
        self.readonly: bool | None = None
        self.notices: list[str] = []
        self.closed = 0

    @property
    def autocommit(self) -> bool:
        return self._autocommit

    @autocommit.setter
    def autocommit(self, value: bool) -> None:
        self.set_session(autocommit=bool(value))

    @property
    def status(self) -> int:
        return 2 if self._begun else 1

    @property
    def in_transaction_mode(self) -> bool:
        return not self._autocommit or self._entered

    def get_transaction_status(self) -> int:
        return {"idle": 0, "open": 2, "aborted": 3}[self._server_state]

    def set_session(
        self, isolation_level: int | str | None = None, readonly: bool | None = None, autocommit: bool | None = None
    ) -> None:
        self._require_open()
        if self._begun:
            raise ProgrammingError("set_session cannot be used inside a transaction")
        self.isolation_level = self.isolation_level if isolation_level is None else isolation_level
        self.readonly = self.readonly if readonly is None else readonly
        self._autocommit = self._autocommit if autocommit is None else autocommit

    def set_isolation_level(self, level: int | None) -> None:
        self.rollback()
        self.set_session(level or None, autocommit=level == 0)

    def cursor(
        self, name: str | None = None, cursor_factory: type[cursor] | None = None, withhold: bool = False
    ) -> cursor:
        self._require_open()
        return (cursor_factory or self.cursor_factory or cursor)(self, name, withhold)

    def commit(self) -> None:
        self._finish("COMMIT")

    def rollback(self) -> None:
        self._finish("ROLLBACK")

    def close(self) -> None:
        if not self.closed:
            self.closed = 1
            host.call("sqlClose", session=self._session)

    def send(self, sql: str, **options: object) -> Reply:
        """Sends a query of the task's own, after a BEGIN if one is due."""
        if self.in_transaction_mode and not self._begun:
            self._begun = True
            options["begin"] = self._begin_command()
        return self.exchange(sql, **options)

    def exchange(self, sql: str, **options: object) -> Reply:
        reply: Reply = host.call("sqlSend", session=self._session, sql=sql, uninterruptible=True, **options)
        self._server_state = reply["transaction"]
        self.notices += [f"{notice['severity']}:  {notice['message']}\n" for notice in reply["notices"]]
        del self.notices[:-_KEPT_NOTICES]
        if reply["error"] and reply["error"]["code"] in _TERMINATED:
            self.close()
            self.closed = 2
            # The driver reports the lost connection, which has no SQLSTATE.
            raise OperationalError(f"FATAL:  {reply['error']['message']}\nserver closed the connection unexpectedly\n")
        if reply["error"]:
            raise as_exception(reply["error"], sql)
        return reply

    def _begin_command(self) -> str:
        level = self.isolation_level
        name = _ISOLATION_LEVELS.get(level) if isinstance(level, int) else (level or "").upper()
        isolation = f" ISOLATION LEVEL {name}" if name in _ISOLATION_LEVELS.values() else ""
        return "BEGIN" + isolation + (" READ ONLY" if self.readonly else "")

    def _finish(self, command: str) -> None:
        self._require_open()
        if self._begun:
            self._begun = False
            self.transactions_ended += 1
            self.exchange(command, driver=True)

    def _require_open(self) -> None:
        if self.closed:
            raise InterfaceError("connection already closed")

    def __enter__(self) -> Self:
        self._require_open()
        if self._entered:
            raise ProgrammingError("the connection cannot be re-entered recursively")
        self._entered = True
        return self

    def __exit__(self, kind: type[BaseException] | None, *_details: object) -> None:
        self._entered = False
        self._finish("ROLLBACK" if kind else "COMMIT")

    def __del__(self) -> None:
        if not self.closed and _collector["phase"] == "stop" and self._process == host.process_id():
            with contextlib.suppress(host.Halt, Unsupported):
                self.close()


def connect(
    dsn: str | None = None,
    cursor_factory: type[cursor] | None = None,
    options: str | None = None,
    application_name: str | None = None,
    **address: Any,
) -> connection:
    """Whatever the address, it leads to the lab's one database."""
    for name in address.keys() & {"connection_factory", "async_"}:
        refuse(f"The argument `{name}` of psycopg2.connect")
    opened = connection(cursor_factory, application_name or "")
    for word in shlex.split(options or ""):
        name, _, value = word.removeprefix("-c").removeprefix("--").partition("=")
        if name:
            opened.exchange(f"SELECT set_config({quote_text(name)}, {quote_text(value)}, false)", driver=True)
    return opened
