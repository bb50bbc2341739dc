"""What the real libraries have and ours lack is refused by name. An AttributeError would look like the learner's."""

import functools
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

from runtwice.refusal import refuse

_not_loaded: dict[str, list[tuple[str, str]]] = {}
"""For each module that is loaded on demand: what it lacks, and what each of its classes does."""


def install(lacking: dict[str, str]) -> None:
    for place, names in lacking.items():
        module_name, _, class_name = place.partition(":")
        if module := sys.modules.get(module_name):
            _guard(module, class_name, names)
        else:
            _not_loaded.setdefault(module_name, []).append((class_name, names))


def guard_loaded(module: ModuleType) -> None:
    for class_name, names in _not_loaded.get(module.__name__, ()):
        _guard(module, class_name, names)


def _guard(module: ModuleType, class_name: str, names: str) -> None:
    if class_name:
        _guard_class(getattr(module, class_name), names)
    else:
        vars(module)["__getattr__"] = functools.partial(_from_module, module, names, vars(module).get("__getattr__"))


def _from_module(module: ModuleType, names: str, own_lookup: Callable[[str], Any] | None, name: str) -> Any:
    if own_lookup:
        try:
            return own_lookup(name)
        except AttributeError:
            if name not in names.split():
                raise
    if name in names.split():
        refuse(f"`{module.__name__}.{name}`")
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}", name=name, obj=module)


def _guard_class(owner: type, names: str) -> None:
    type.__setattr__(owner, "_lacking", names)
    type.__setattr__(owner, "__getattr__", _from_instance)


def _from_instance(self: object, name: str) -> NoReturn:
    kind = type(self)
    if any(name in vars(base).get("_lacking", "").split() for base in kind.__mro__):
        refuse(f"`{kind.__name__}.{name}`")
    raise AttributeError(f"{kind.__name__!r} object has no attribute {name!r}", name=name, obj=self)
