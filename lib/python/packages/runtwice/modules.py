"""Finds the modules that are not in the snapshot: the lab's own, and the rarer parts of the libraries."""

import functools
import linecache
import sys
from collections.abc import Sequence
from importlib._abc import Loader
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

from runtwice import host, lacking, process, wheels
from runtwice.python_313 import compile_module

lab_files: dict[str, str] = {}
"""The text of each file beside the DAG file, by its name."""

folders = [""]
"""Where among them an import looks, in this order."""

library_paths: set[str] = set()


def is_lab_module(package: str) -> bool:
    starts = tuple(f"{folder}{package}{end}" for folder in folders for end in (".py", "/"))
    return any(file.startswith(starts) for file in lab_files)


def execute(module: ModuleType, file_name: str, source: str) -> None:
    """Run a learner's or lab's file as a module of the current process."""
    source = source.removeprefix("\ufeff")
    process.current.sources[file_name] = source
    process.current.modules[module.__name__] = sys.modules[module.__name__] = module
    linecache.cache[file_name] = (len(source), None, _lines(source), file_name)
    module.__file__ = f"{process.DAGS_FOLDER}/{file_name}"
    exec(_compile(file_name, source), vars(module))


@functools.lru_cache(maxsize=32)
def _lines(source: str) -> list[str]:
    return [f"{line}\n" for line in source.replace("\r\n", "\n").split("\n")]


@functools.lru_cache(maxsize=32)
def _compile(file_name: str, source: str) -> CodeType:
    return compile_module(source, file_name)


@functools.cache
def _library_code(file: str) -> CodeType:
    return compile(host.call("librarySource", path=file), f"<{file}>", "exec", optimize=2)


class Finder(Loader):
    def find_spec(self, name: str, path: Sequence[str] | None = None, target: object = None) -> ModuleSpec | None:
        for stem in (folder + name.replace(".", "/") for folder in folders):
            for file in (f"{stem}/__init__.py", f"{stem}.py"):
                if file in library_paths or file in lab_files:
                    return self._spec(name, file)
            if any(file.startswith(f"{stem}/") for file in lab_files):
                return self._spec(name, f"{stem}/__init__.py")
        return wheels.find_spec(name)

    def _spec(self, name: str, file: str) -> ModuleSpec:
        return ModuleSpec(name, self, origin=file, is_package=file.endswith("/__init__.py"))

    def exec_module(self, module: ModuleType) -> None:
        """A library module belongs to its process too: what `tempfile` remembers, say, would make a replay differ."""
        file = (module.__spec__ and module.__spec__.origin) or ""
        process.current.modules[module.__name__] = module
        try:
            if file in library_paths:
                exec(_library_code(file), vars(module))
                lacking.guard_loaded(module)
            else:
                execute(module, file, lab_files.get(file, ""))
        except BaseException:
            del process.current.modules[module.__name__]
            raise
