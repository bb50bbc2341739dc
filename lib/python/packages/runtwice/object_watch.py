"""Tells whether anything has changed among the objects that a DAG file made."""

import datetime
import decimal
import functools
import gc
import itertools
import re
import types
import weakref
from collections.abc import Iterable
from typing import Self

_MAX_OBJECTS = 5_000

_VALUES = frozenset(
    {
        *(types.NoneType, bool, int, float, str, bytes, range, decimal.Decimal, re.Pattern, types.CodeType),
        *(datetime.date, datetime.datetime, datetime.time, datetime.timedelta, datetime.timezone, datetime.tzinfo),
    }
)
# All the state of these is in the objects that they refer to. That of an iterator or an open file, say, is not.
_HOLDERS = frozenset(
    {
        *(object, type, dict, list, set, frozenset, tuple, property, classmethod, staticmethod, functools.partial),
        *(types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.CellType, types.ModuleType),
        *(types.GetSetDescriptorType, types.MemberDescriptorType, types.GenericAlias, weakref.ref),
    }
)


class ObjectWatch:
    def __init__(self, objects: list[object]) -> None:
        # The collector does not say where one object's referents end, so each is followed by a mark.
        mark = (object(),)
        changeable = (one for one in objects if type(one) not in (tuple, frozenset))
        self._objects = [part for one in changeable for part in (one, mark)]
        self._dicts = [one for one in objects if isinstance(one, dict)]
        self._contents = self._read()

    @classmethod
    def of(cls, roots: Iterable[object]) -> Self | None:
        """Watch all that the roots lead to, short of the libraries. None if a change to it could go unseen."""
        # The libraries' objects are frozen, so they are not listed here.
        recent = set(map(id, gc.get_objects()))
        found = {id(root): root for root in roots}
        pending = list(found.values())
        while pending:
            owner = pending.pop()
            if len(found) > _MAX_OBJECTS or not _is_transparent(type(owner)):
                return None
            # Python makes an object's `__dict__` only when it is asked for, and the collector may look past it.
            if not isinstance(owner, type) and type(owner).__dictoffset__:
                attributes = object.__getattribute__(owner, "__dict__")
                found[id(attributes)] = attributes
                pending.append(attributes)
            for held in gc.get_referents(owner):
                if type(held) in _VALUES or id(held) in found:
                    continue
                if id(held) in recent or not (gc.is_tracked(held) or isinstance(held, type)):
                    found[id(held)] = held
                    pending.append(held)
        return cls(list(found.values()))

    def is_unchanged(self) -> bool:
        contents = self._read()
        # Several times quicker than `map(operator.is_, ...)`, since each call into C passes through JavaScript.
        changes = [now for now, then in zip(contents, self._contents, strict=False) if now is not then]
        return not changes and len(contents) == len(self._contents)

    def _read(self) -> list[object]:
        """The collector leaves out a dict's text keys."""
        contents = gc.get_referents(*self._objects)
        contents += itertools.chain.from_iterable(self._dicts)
        return contents


def _is_transparent(kind: type) -> bool:
    """Only a class statement gives a class `__static_attributes__`."""
    return all("__static_attributes__" in vars(base) or base in _HOLDERS or base in _VALUES for base in kind.__mro__)
