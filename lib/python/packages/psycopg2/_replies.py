"""The server's answer, as `lib/sql/results.ts` defines it, and its errors in libpq's words."""

import re
from typing import NotRequired, TypedDict

from psycopg2._exceptions import Diagnostics, Error
from psycopg2.errors import lookup


class ResultColumn(TypedDict):
    name: str
    typeOid: int


class Result(TypedDict):
    tag: str
    columns: list[ResultColumn] | None
    rows: list[list[str | None]]


class ServerError(TypedDict):
    code: str
    message: str
    detail: NotRequired[str]
    hint: NotRequired[str]
    where: NotRequired[str]
    position: NotRequired[int]


class Reply(TypedDict):
    results: list[Result]
    notices: list[dict[str, str]]
    error: ServerError | None
    transaction: str


_SHOWN_WIDTH = 60
_SHOWN_AFTER = 10


def as_exception(error: ServerError, sql: str) -> Error:
    detail, hint, context = error.get("detail"), error.get("hint"), error.get("where")
    text = error["message"] + "\n"
    if "position" in error:
        text += _pointer(sql, len(sql.encode("utf-16-le")[: 2 * error["position"]].decode("utf-16-le", "ignore")))
    for label, value in (("DETAIL", detail), ("HINT", hint), ("CONTEXT", context)):
        text += f"{label}:  {value}\n" if value else ""
    exception = lookup(error["code"])(text)
    exception.pgcode, exception.pgerror = error["code"], f"ERROR:  {text}"
    constraint = re.search(r'constraint "([^"]+)"', error["message"])
    exception.diag = Diagnostics(
        "ERROR", error["code"], error["message"], detail, hint, context, constraint[1] if constraint else None
    )
    return exception


def _pointer(sql: str, position: int) -> str:
    *above, before = re.split(r"\r\n?|\n", sql[:position])
    line = (before + re.split(r"[\r\n]", sql[position:], maxsplit=1)[0]).replace("\t", " ")
    end = min(len(line), max(_SHOWN_WIDTH, len(before) + _SHOWN_AFTER))
    start = max(0, end - _SHOWN_WIDTH)
    label = f"LINE {len(above) + 1}: {'...' if start else ''}"
    return f"{label}{line[start:end]}{'...' if end < len(line) else ''}\n{' ' * (len(label) + len(before) - start)}^\n"
