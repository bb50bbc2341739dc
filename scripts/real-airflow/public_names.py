"""Lists what modules and their classes offer. The same code runs on the real libraries and in the simulator."""

import importlib
import inspect
import json
import sys
import warnings
from types import ModuleType

# What Airflow's classes inherit from these is not part of its interface.
_PLUMBING = ("pydantic", "sqlalchemy", "configparser")


def public_names(modules: list[str]) -> dict[str, dict[str, list[str]]]:
    """By `module` or `module:Class`: its names, and for a class the places of itself and its bases."""
    warnings.simplefilter("ignore")
    found: dict[str, dict[str, list[str]]] = {}
    for name in modules:
        try:
            module = importlib.import_module(name)
        except ImportError:
            continue
        values = {key: getattr(module, key, None) for key in {*vars(module), *vars(module).get("__all__", ())}}
        found[name] = {"names": [key for key, value in values.items() if _is_offered(module, key, value)], "bases": []}
        for key, value in values.items():
            if inspect.isclass(value) and not key.startswith("_") and _can_lack_names(value):
                bases = [f"{base.__module__}:{base.__qualname__}" for base in value.__mro__]
                found[f"{name}:{key}"] = {"names": _attributes(value), "bases": bases}
    return found


def _is_offered(module: ModuleType, key: str, value: object) -> bool:
    if key.startswith(("_", "TYPE_CHECKING")) or inspect.ismodule(value) or "._" in module.__name__:
        return False
    home = getattr(value, "__module__", None)
    # Airflow's constants serve its own code, while those of a driver, say, are part of its interface.
    if module.__name__.startswith("airflow") and not (inspect.isclass(value) or inspect.isfunction(value)):
        return False
    is_package = hasattr(module, "__path__") and str(home).startswith(module.__name__)
    return key in vars(module).get("__all__", ()) or is_package or home in (None, module.__name__, "psycopg2")


def _can_lack_names(kind: type) -> bool:
    return not issubclass(kind, BaseException | str | int)


def _attributes(kind: type) -> list[str]:
    names: set[str] = set()
    for base in kind.__mro__:
        if not base.__module__.startswith(_PLUMBING):
            names |= {*vars(base), *vars(base).get("__static_attributes__", ()), *_annotated(base)}
    return sorted(name for name in names if not name.startswith(("_", "model_")))


def _annotated(kind: type) -> list[str]:
    try:
        return list(inspect.get_annotations(kind))
    except NameError:
        return []


if __name__ == "__main__":
    print(json.dumps(public_names(sys.argv[1:])))
