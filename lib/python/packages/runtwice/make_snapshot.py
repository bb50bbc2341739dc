"""Gets the interpreter ready for its snapshot. `lib/python/pyodide/build.ts` runs this once, as a script.

`/source` holds the bytecode of our packages and the standard library, and `/plan.json` says which to import.
"""

import gc
import importlib
import marshal
import sys
from _io import open as open_real_file
from collections.abc import Sequence
from importlib._abc import Loader
from importlib.machinery import ModuleSpec, PathFinder
from posix import F_OK, access
from types import ModuleType


class BytecodeFinder(Loader):
    def find_spec(self, name: str, path: Sequence[str] | None = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file in (f"{stem}/__init__.py", f"{stem}.py"):
            if access(f"/source/{file}c", F_OK):
                return ModuleSpec(name, self, origin=file, is_package=file != f"{stem}.py")
        return None

    def exec_module(self, module: ModuleType) -> None:
        file = module.__spec__ and module.__spec__.origin
        with open_real_file(f"/source/{file}c", "rb", buffering=0) as bytecode:
            code = marshal.loads(bytecode.readall())
        exec(code, vars(module))


def replace_the_system() -> None:
    """This comes first, since many modules keep their own reference to what it replaces."""
    import logging
    import random
    import time

    from runtwice import error_numbers, file_tree, hashes, logs, open_files, process, small_asyncio, strftime, waits

    error_numbers.install()
    file_tree.install()
    open_files.install()
    hashes.install()
    logs.install()
    sys.executable = "/usr/local/bin/python"
    sys.modules["asyncio"] = small_asyncio
    time.__dict__.update(sleep=waits.sleep, strftime=strftime.strftime)
    for clock in ("process_time", "thread_time"):
        time.__dict__.update({clock: time.perf_counter, f"{clock}_ns": time.perf_counter_ns})
    random.__dict__["seed"] = process.seed
    logging.__dict__.update(_srcfile=None, logMultiprocessing=False, logAsyncioTasks=False)


def main() -> None:
    sys.meta_path[sys.meta_path.index(PathFinder)] = BytecodeFinder()
    sys.path.clear()
    sys.path_importer_cache.clear()
    replace_the_system()

    import json

    from runtwice import commands, lacking, lacking_names, modules, patches, python_313, runaway, standard_refusals

    with open_real_file("/plan.json", "rb") as plan_file:
        plan = json.load(plan_file)
    framework = importlib.import_module(plan["framework"])
    standard_refusals.install()
    runaway.install()
    for name in plan["modules"]:
        importlib.import_module(name)

    lacking.install(lacking_names.LACKING)
    python_313.remove_newer_names()
    framework.install()
    patches.install()

    def module_name(path: str) -> str:
        return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")

    modules.library_paths = {path for path in plan["library"] if module_name(path) not in sys.modules}
    sys.meta_path[-1] = modules.Finder()
    with open_real_file("/made.json", "w") as made:
        json.dump({"entry": id(commands.serve), "library": sorted(modules.library_paths)}, made)


main()
gc.collect()
gc.freeze()
