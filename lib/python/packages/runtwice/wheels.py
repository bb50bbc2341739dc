"""The course's wheels, which lie unpacked in one read-only folder. `lib/python/wheels/shelf.ts` holds their files."""

import functools
import pathlib
from importlib._abc import Loader
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

from runtwice import host, process

FOLDER = "/usr/lib/python3/site-packages/"


def sizes() -> dict[str, int]:
    """By path within the folder."""
    return _sizes(host.process_id())


@functools.lru_cache(maxsize=1)
def _sizes(_process: int) -> dict[str, int]:
    return host.call("wheelFiles")


def read(file: str) -> bytes | None:
    return host.call("wheelFile", path=file).encode("latin-1") if file in sizes() else None


def modules_of(distribution: str) -> list[str]:
    """What installing it lets a program import. Its name has dashes and no capitals."""
    return host.call("wheelModules", name=distribution)


@functools.cache
def _code(file: str) -> CodeType:
    """Under a name that `linecache` will not look for."""
    return compile(read(file) or b"", f"<{file}>", "exec", dont_inherit=True, optimize=0)


class _Loader(Loader):
    def __init__(self, file: str) -> None:
        self._file = file

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        process.current.modules[name] = module
        try:
            if self._file in sizes():
                exec(_code(self._file), vars(module))
        except BaseException:
            del process.current.modules[name]
            raise

    def get_data(self, path: str) -> bytes:
        """For `pkgutil.get_data`."""
        return pathlib.Path(path).read_bytes()

    def get_resource_reader(self, name: str) -> "_Loader":
        """With `files`, for `importlib.resources`."""
        return self

    def files(self) -> pathlib.Path:
        return pathlib.Path(FOLDER, self._file).parent


def find_spec(name: str) -> ModuleSpec | None:
    stem, files = name.replace(".", "/"), sizes()
    package = f"{stem}/__init__.py"
    file = next((file for file in (package, f"{stem}.py") if file in files), None)
    if not file and not any(other.startswith(f"{stem}/") for other in files):
        return None
    spec = ModuleSpec(name, _Loader(file or package), origin=FOLDER + (file or package))
    spec.has_location = True
    if file in (package, None):
        spec.submodule_search_locations = [FOLDER + stem]
    return spec
