# Loaded on demand.
"""Runs one function as a script in a new process: its text goes there, and none of the file around it."""

import __future__

import ast
import builtins
import inspect
import os
import pickle
import sys
from collections.abc import Callable, Container
from dataclasses import dataclass
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from airflow.exceptions import AirflowTaskTimeout
from runtwice import errors, logs, modules, process, program
from runtwice.refusal import refuse


class Exit(NamedTuple):
    code: int
    message: str = ""
    """What the function raised."""
    output: bytes | None = None


@dataclass
class Script:
    function: Callable[..., Any]
    dropped_decorators: tuple[str, ...]
    packages: Container[str] | None
    """What it can import beyond the standard library and the lab's modules. None is everything."""
    environ: dict[str, str]
    string_args: list[str]
    dumps: Callable[[object], bytes]

    def run(self, arguments: bytes) -> Exit:
        code, parent = self._compile(), process.current
        # The two write one log.
        child = process.Process(
            environ=process.Environment(self.environ),
            folder=parent.folder,
            sources=parent.sources,
            logged_lines=parent.logged_lines,
            logged_characters=parent.logged_characters,
            secrets=parent.secrets,
        )
        process.switch_to(child)
        try:
            process.reseed()
            return child.variables.run(self._main, code, arguments)
        finally:
            process.switch_to(parent)
            parent.logged_lines, parent.logged_characters = child.logged_lines, child.logged_characters

    def _compile(self) -> CodeType:
        """The definition keeps its file and its lines, so that a traceback points at the learner's own."""
        written = inspect.unwrap(self.function).__code__
        if (source := process.current.sources.get(written.co_filename)) is None:
            refuse(f"Running the library's function `{self.function.__name__}` in another Python")
        definition = next(
            node
            for node in ast.walk(ast.parse(source))
            if isinstance(node, ast.FunctionDef)
            and (node.name, [*node.decorator_list, node][0].lineno) == (written.co_name, written.co_firstlineno)
        )
        definition.decorator_list = [
            decorator
            for decorator in definition.decorator_list
            if f"@{ast.unparse(decorator).partition('(')[0]}" not in self.dropped_decorators
        ]
        flags = __future__.annotations.compiler_flag
        return compile(ast.Module([definition], []), written.co_filename, "exec", flags, dont_inherit=True, optimize=0)

    def _main(self, code: CodeType, arguments: bytes) -> Exit:
        names = {"__name__": "__main__", "os": os, "sys": sys, "pickle": pickle}
        names["virtualenv_string_args"] = self.string_args
        if self.packages is not None:
            setattr(builtins, "__import__", _importing_only(self.packages))  # noqa: B010
        message, output = "", None

        def work() -> None:
            nonlocal message, output
            exec(code, names)
            args, kwargs = pickle.loads(arguments)
            try:
                result = eval(self.function.__name__, names)(*args, **kwargs)
            except Exception as error:
                message = str(error)
                raise
            output = self.dumps(result)

        ending = program.run(work, lambda text: logs.write("info", text))
        if ending.error:
            description = errors.describe(ending.error)
            if description["refused"] or isinstance(ending.error, AirflowTaskTimeout):
                raise ending.error
            logs.finish_lines()
            logs.write("info", description["traceback"])
        return Exit(ending.status, message, output)


def _importing_only(packages: Container[str]) -> Callable[..., ModuleType]:
    """Only the learner's own imports are held to it: the lab's libraries are built on each other."""
    real_import = builtins.__import__

    def restricted(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        package = name.partition(".")[0]
        is_there = level or package in packages or package in sys.stdlib_module_names or modules.is_lab_module(package)
        if not is_there and sys._getframe(1).f_code.co_filename in process.current.sources:
            raise ModuleNotFoundError(f"No module named {package!r}")
        return real_import(name, globals, locals, fromlist, level)

    return restricted
