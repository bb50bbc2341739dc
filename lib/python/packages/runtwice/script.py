"""Runs a file with no Airflow around it: `ScriptRequest` and `ScriptExit` in lib/airflow/scripts/contract.ts.

The interpreter is restored before a script and after it, so nothing that is changed here has to be put back.
"""

import ast
import atexit
import datetime
import decimal
import gc
import logging
import pathlib
import posixpath
import sys
from types import ModuleType
from typing import Any

import psycopg2

from runtwice import errors, host, logs, modules, printed, process, program, values
from runtwice.commands import command

# An author's call can use these, whatever the answer has imported.
_CALL_NAMES = {
    "date": datetime.date,
    "datetime": datetime.datetime,
    "timedelta": datetime.timedelta,
    "timezone": datetime.timezone,
    "Decimal": decimal.Decimal,
    "Path": pathlib.Path,
    "psycopg2": psycopg2,
}


@command
def run_script(**request: Any) -> dict[str, Any] | None:
    """None if the process was killed."""
    process.switch_to(process.Process(folder=process.DAGS_FOLDER))
    process.reseed()
    logs.reset()
    texts = printed.keep()
    logging.root.handlers = []
    logging.root.setLevel(logging.WARNING)
    errors.hint_for = None
    try:
        ending = process.current.variables.run(_run, **request)
        _shut_down()
    except host.Halt:
        return None
    return {"ending": ending, "printed": "".join(texts)}


def _run(file: dict[str, str], args: list[str], call: str | None) -> dict[str, Any]:
    sys.argv = [file["name"], *args]
    module = ModuleType(posixpath.basename(file["name"]).removesuffix(".py") if call else "__main__")
    returned: dict[str, Any] | None = None

    def work() -> None:
        nonlocal returned
        modules.execute(module, file["name"], file["source"])
        if call:
            returned = values.describe(_evaluate(call, vars(module) | _CALL_NAMES))

    ending = program.run(work)
    if ending.error:
        classes = [kind.__name__ for kind in type(ending.error).__mro__]
        return {"kind": "raised", "error": errors.describe(ending.error), "classes": classes}
    if ending.status or (call and not returned):
        return {"kind": "exited", "status": ending.status}
    return {"kind": "finished", "returned": returned}


def _evaluate(call: str, names: dict[str, Any]) -> object:
    """As a notebook does: all the statements run, and the last gives the value."""
    statements = ast.parse(call.strip(), "<call>").body
    last = statements[-1]
    value = last.value if isinstance(last, ast.Expr) else None
    exec(compile(ast.Module(statements[:-1] if value else statements, []), "<call>", "exec"), names)
    return value and eval(compile(ast.Expression(value), "<call>", "eval"), names)


def _shut_down() -> None:
    """As Python does at its exit, which is when a file that was left open gets written."""
    atexit._run_exitfuncs()
    for name in process.current.sources:
        for module in process.current.modules.values():
            if vars(module).get("__file__") == f"{process.DAGS_FOLDER}/{name}":
                vars(module).clear()
    gc.collect()
    logs.finish_lines()
