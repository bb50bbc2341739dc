"""Keeps a change to a library module, such as `requests.get = fake`, inside the process that made it."""

import sys
from types import ModuleType

from runtwice import process


class _Shared(ModuleType):
    def __setattr__(self, name: str, value: object) -> None:
        process.current.patches.setdefault((self, name), vars(self).get(name, process.ABSENT))
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        process.current.patches.setdefault((self, name), vars(self).get(name, process.ABSENT))
        super().__delattr__(name)


def install() -> None:
    """`sys` is left alone, since the import system makes each new module with `type(sys)`."""
    _Shared.__name__ = _Shared.__qualname__ = "module"
    for name, module in sys.modules.items():
        if type(module) is ModuleType and name != "sys" and not name.startswith("runtwice"):
            module.__class__ = _Shared
