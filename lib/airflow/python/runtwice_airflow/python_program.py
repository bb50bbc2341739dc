"""The shell's `python`: runs a script as a process of its own would, inside the try that started the shell."""

import contextlib
import contextvars
import io
import logging
import os
import posixpath
import sys
from collections.abc import Iterator, Sequence
from importlib._abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from airflow.exceptions import AirflowTaskTimeout
from runtwice import errors, file_tree, modules, process, program
from runtwice.contents import to_content
from runtwice.refusal import Unsupported, refuse

_BUFFER_SIZE = 8192


class _Output(io.TextIOBase):
    """On a pipe Python holds its standard output back, so what it prints comes after its errors."""

    encoding = "utf-8"

    def __init__(self, descriptor: int, writes: list[tuple[int, list[str]]], *, is_buffered: bool) -> None:
        self._descriptor, self._writes, self._is_buffered = descriptor, writes, is_buffered
        self._held = ""

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        self._held += text
        if not self._is_buffered or len(self._held) > _BUFFER_SIZE:
            self.flush()
        return len(text)

    def flush(self) -> None:
        if not self._writes or self._writes[-1][0] != self._descriptor:
            self._writes.append((self._descriptor, []))
        self._writes[-1][1].append(self._held)
        self._held = ""


class _PathFinder(Loader):
    """Finds modules along `sys.path`, among the lab's files."""

    def find_spec(self, name: str, path: Sequence[str] | None = None, target: object = None) -> ModuleSpec | None:
        for folder in sys.path:
            stem = file_tree.absolute(posixpath.join(folder, name.replace(".", "/")))
            for file in (f"{stem}/__init__.py", f"{stem}.py"):
                if os.path.isfile(file):
                    return ModuleSpec(name, self, origin=file, is_package=file != f"{stem}.py")
        return None

    def exec_module(self, module: ModuleType) -> None:
        path = str(module.__spec__ and module.__spec__.origin)
        _execute(module, path, (file_tree.read(path) or b"").decode())


def _execute(module: ModuleType, path: str, source: str) -> None:
    modules.execute(module, path.removeprefix(f"{process.DAGS_FOLDER}/"), source)


def _run_main(main: dict[str, str]) -> None:
    module = ModuleType("__main__")
    if name := main.get("module"):
        finder = _PathFinder()
        spec = finder.find_spec(f"{name}.__main__") or finder.find_spec(name) or refuse(f"`python -m {name}`")
        module.__spec__, module.__package__ = spec, spec.parent
        finder.exec_module(module)
    else:
        _execute(module, main["path"], main["source"])


@contextlib.contextmanager
def _replaced(owner: object, **values: object) -> Iterator[None]:
    old = {name: getattr(owner, name) for name in values}
    vars(owner).update(values)
    try:
        yield
    finally:
        vars(owner).update(old)


@contextlib.contextmanager
def _own_modules() -> Iterator[None]:
    outer = process.current.modules
    hidden = {name: sys.modules.pop(name) for name in (*outer, "__main__") if name in sys.modules}
    with _replaced(process.current, modules={}):
        try:
            yield
        finally:
            for name in process.current.modules:
                sys.modules.pop(name, None)
            sys.modules.update(hidden)


def _status_of(main: dict[str, str]) -> int:
    ending = program.run(lambda: _run_main(main))
    if isinstance(ending.error, Unsupported | AirflowTaskTimeout):
        raise ending.error
    if ending.error:
        described = errors.describe(ending.error)
        if described["refused"]:
            raise Unsupported(described["message"]) from ending.error
        print(described["traceback"], file=sys.stderr)
    return ending.status


def run_program(
    main: dict[str, str], argv: list[str], env: dict[str, str], cwd: str, stdin: str, unbuffered: bool
) -> dict[str, Any]:
    writes: list[tuple[int, list[str]]] = []
    stdout, stderr = _Output(1, writes, is_buffered=not unbuffered), _Output(2, writes, is_buffered=False)
    source, environ = io.StringIO(stdin, newline=None), process.Environment(env)
    path = [posixpath.dirname(main.get("path", "")), *filter(None, env.get("PYTHONPATH", "").split(":"))]
    finders = [*sys.meta_path[:-1], _PathFinder(), sys.meta_path[-1]]
    with (
        _own_modules(),
        _replaced(process.current, environ=environ, folder=cwd),
        _replaced(os, environ=environ),
        _replaced(sys, argv=argv, path=path, meta_path=finders, stdin=source, stdout=stdout, stderr=stderr),
        _replaced(logging.root, handlers=[], level=logging.WARNING, _cache={}),
        _replaced(logging.root.manager, loggerDict={}),
    ):
        status = contextvars.Context().run(_status_of, main)
    stdout.flush()
    return {
        "status": status,
        "writes": [{"descriptor": descriptor, **to_content("".join(texts).encode())} for descriptor, texts in writes],
        "readStdin": source.tell() > 0,
    }
