"""Sends printed text, log records and warnings to the try's log, up to a limit."""

import io
import logging
import reprlib
import sys
import warnings
from typing import Any, NoReturn

from runtwice import errors, host, process
from runtwice.refusal import refuse

MAX_LINES = 1_000
MAX_CHARACTERS = 200_000
MAX_LINE_CHARACTERS = 10_000


def is_full() -> bool:
    return process.current.logged_lines > MAX_LINES


def write(level: str, message: str) -> None:
    if is_full():
        return
    current = process.current
    for secret in current.secrets:
        message = message.replace(secret, "***")
    if len(message) > MAX_LINE_CHARACTERS:
        message = f"{message[:MAX_LINE_CHARACTERS]}… ({len(message):,} characters in all)"
    current.logged_lines += 1
    current.logged_characters += len(message)
    if is_full() or current.logged_characters > MAX_CHARACTERS:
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
        return len(text)

    def finish_line(self) -> None:
        line, self._unfinished = self._unfinished, ""
        if line:
            write(self._level, line)

    def discard(self) -> None:
        self._unfinished = ""


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if is_full():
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
