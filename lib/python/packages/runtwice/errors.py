"""Describes an exception to the learner: `PythonError` in python-error.ts."""

import sys
import traceback
from collections.abc import Callable
from typing import Any

from runtwice import missing_imports, process
from runtwice.refusal import Unsupported

_MAX_MESSAGE = 2_000
_MAX_TRACEBACK = 10_000

hint_for: Callable[[BaseException], str | None] | None = None
"""The framework's advice on an error, such as what replaced a name that it has dropped."""


def learner_line() -> int | None:
    """The innermost line of the main file that is running now, but for those that only set up an operator."""
    frame, main_file = sys._getframe(1), next(iter(process.current.sources), None)
    while frame and (frame.f_code.co_filename != main_file or frame.f_code.co_name == "__init__"):
        frame = frame.f_back
    return frame.f_lineno if frame else None


def describe(error: BaseException, *, fallback: tuple[str, int | None] | None = None) -> dict[str, Any]:
    """`fallback` is the place to name if none of the learner's code was running, such as the task's own line."""
    summary = traceback.TracebackException.from_exception(error, lookup_lines=False, compact=True)
    _keep_learner_frames(summary)
    file, line = fallback or (None, None)
    if isinstance(error, SyntaxError) and error.filename in process.current.sources:
        file, line = error.filename, error.lineno
    elif summary.stack:
        file, line = summary.stack[-1].filename, summary.stack[-1].lineno

    message = error.msg if isinstance(error, SyntaxError) else str(summary)
    text = "".join(summary.format()).rstrip().replace(f"{Unsupported.__module__}.", "")
    hint = hint_for(error) if hint_for else None
    refusal = None if hint else missing_imports.refusal_for(error, process.current.sources.get(file or ""), line)
    if refusal:
        message, text = f"{message}. {refusal}", f"{text}\n{refusal}"
    return {
        "type": type(error).__name__,
        "message": _mask(_shorten(str(message), _MAX_MESSAGE)),
        "traceback": _mask(_shorten(text, _MAX_TRACEBACK)),
        "file": file,
        "line": line,
        "hint": hint,
        "refused": bool(refusal) or isinstance(error, Unsupported),
    }


def _keep_learner_frames(summary: traceback.TracebackException | None) -> None:
    while summary:
        summary.stack[:] = [frame for frame in summary.stack if frame.filename in process.current.sources]
        for member in summary.exceptions or ():
            _keep_learner_frames(member)
        summary = summary.__cause__ or summary.__context__


def _shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit // 2]}\n…\n{text[-limit // 2 :]}"


def _mask(text: str) -> str:
    for secret in process.current.secrets:
        text = text.replace(secret, "***")
    return text
