"""Sends printed text, log records and warnings to the try's log, up to a limit."""

import io
import logging
import reprlib
import sys
import warnings
from typing import Any, NoReturn

from runtwice import errors, host, process
from runtwice.refusal import Unsupported, refuse

MAX_LINES = 1_000
MAX_CHARACTERS = 200_000
MAX_LINE_CHARACTERS = 10_000
MAX_DROPPED_LINES = 2_000_000


def drops_line() -> bool:
    """Whether the log is full. The lines that it then drops are counted, to end a loop that logs for ever."""
    current = process.current
    if current.logged_lines <= MAX_LINES:
        return False
    current.logged_lines += 1
    if current.logged_lines > MAX_DROPPED_LINES:
        current.logged_lines = MAX_LINES + 1
        raise Unsupported(f"This code was stopped after logging {MAX_DROPPED_LINES:,} lines. Is there an endless loop?")
    return True


def write(level: str, message: str) -> None:
    if drops_line():
        return
    current = process.current
    for secret in current.secrets:
        message = message.replace(secret, "***")
    if len(message) > MAX_LINE_CHARACTERS:
        message = f"{message[:MAX_LINE_CHARACTERS]}… ({len(message):,} characters in all)"
    current.logged_lines += 1
    current.logged_characters += len(message)
    if current.logged_lines > MAX_LINES or current.logged_characters > MAX_CHARACTERS:
        current.logged_lines = MAX_LINES + 1
        level = "warning"
        message = f"The log is cut here, at the limit of {MAX_LINES:,} lines or {MAX_CHARACTERS:,} characters."
    host.call("log", level=level, message=message)


def write_failure(message: str, error: BaseException) -> None:
    write("error", f"{message}\n{errors.describe(error)['traceback']}")


def mask(secret: object) -> None:
    """Airflow hides passwords in logs, unless they are so short that hiding them would garble everything."""
    if isinstance(secret, str) and len(secret) >= 5:
        process.current.secrets.add(secret)


def level_name(level: int) -> str:
    return ("debug", "debug", "info", "warning", "error", "critical")[min(max(level // 10, 0), 5)]


class _Stream(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, level: str, source: str) -> None:
        self._level = level
        self._source = source
        self._unfinished = ""

    @property
    def buffer(self) -> NoReturn:
        refuse(f"sys.{self._source}.buffer", "Use print.")

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if process.current.logged_lines <= MAX_LINES:
            *lines, self._unfinished = (self._unfinished + text).split("\n", MAX_LINES + 1)
            for line in lines:
                write(self._level, line)
            if len(self._unfinished) > MAX_LINE_CHARACTERS:
                self.finish_line()
        elif "\n" in text:
            drops_line()
        return len(text)

    def finish_line(self) -> None:
        line, self._unfinished = self._unfinished, ""
        if line:
            write(self._level, line)

    def discard(self) -> None:
        self._unfinished = ""


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if drops_line():
            return
        try:
            message = record.getMessage()
        except (TypeError, ValueError) as error:
            message = f"{record.msg} (logging error: {error})"
        if record.exc_info and record.exc_info[1]:
            message += f"\n{errors.describe(record.exc_info[1])['traceback']}"
        write(level_name(record.levelno), message)


_streams = (_Stream("info", "stdout"), _Stream("error", "stderr"))
_handler = _Handler()


def _log(logger: logging.Logger, *args: Any, make_record: Any = logging.Logger._log, **kwargs: Any) -> None:
    """Making a record is most of the cost of logging, so none is made if only the full log would get it."""
    asked: logging.Logger | None = logger
    while asked and (not asked.handlers or asked.handlers == [_handler]):
        asked = asked.parent
    if asked or not drops_line():
        make_record(logger, *args, **kwargs)


def install() -> None:
    setattr(logging.Logger, "_log", _log)  # noqa: B010


def _show_warning(message: Warning | str, category: type[Warning], *_: object, **__: object) -> None:
    if (text := str(message)) not in process.current.warnings:
        process.current.warnings[text] = errors.learner_line()
        write("warning", f"{category.__name__}: {text}")


def reset(loggers: dict[str, Any] | None = None) -> None:
    """Undo whatever the last process did to the streams and to logging, and start with these loggers."""
    sys.stdout, sys.stderr = _streams
    sys.stdin = io.StringIO()
    for stream in _streams:
        stream.discard()
    logging.root.handlers = [_handler]
    logging.root.manager.loggerDict = dict(loggers or {})
    logging.root.manager.disable = logging.NOTSET
    logging.root.setLevel(logging.INFO)
    warnings.resetwarnings()
    warnings.simplefilter("always")
    warnings.__dict__["showwarning"] = _show_warning


def is_as_reset() -> bool:
    root = logging.root
    return (
        (sys.stdout, sys.stderr) == _streams
        and (root.handlers, root.level, root.manager.disable) == ([_handler], logging.INFO, logging.NOTSET)
        and list(warnings.filters) == [("always", None, Warning, None, 0)]
    )


def finish_lines() -> None:
    for stream in _streams:
        stream.finish_line()


def brief(value: object) -> str:
    """The value as text, without spelling out a huge collection only for the log to cut it."""
    if isinstance(value, list | tuple | dict | set) and len(value) > MAX_LINE_CHARACTERS:
        return f"{reprlib.repr(value)} ({len(value):,} items)"
    return str(value)
