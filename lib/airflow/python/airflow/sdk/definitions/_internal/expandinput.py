"""What a task or a group is mapped over, and the share of it that one map index gets."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from airflow.sdk.bases.xcom import XCOM_RETURN_KEY
from airflow.sdk.definitions._internal.mixins import ResolveMixin, iter_references
from airflow.sdk.definitions.xcom_arg import XComArg

if TYPE_CHECKING:
    from airflow.sdk.definitions._internal.abstractoperator import AbstractOperator
    from airflow.sdk.definitions.context import Context


class ExpandInput(ResolveMixin):
    def __init__(self, value: Any) -> None:
        for task, key in iter_references(value):
            if key != XCOM_RETURN_KEY:
                raise ValueError(f"cannot map over XCom with custom key {key!r} from {task}")
        self.value = value

    def sources(self) -> list[Any]:
        """The collections whose lengths multiply."""
        raise NotImplementedError

    def pick(self, context: Context, index: int) -> tuple[Mapping[str, Any], set[int]]:
        raise NotImplementedError

    def resolve(self, context: Context) -> tuple[Mapping[str, Any], set[int]]:
        """The arguments of this map index, and the ids of those that came from XComs and so are not templates."""
        if (index := context["ti"].map_index) < 0:
            raise RuntimeError("can't resolve task-mapping argument without expanding")
        return self.pick(context, index)

    def iter_references(self) -> Iterator[tuple[AbstractOperator, str]]:
        for source in self.sources():
            if isinstance(source, XComArg):
                yield from source.iter_references()

    def describe(self) -> list[dict[str, Any]]:
        return [
            source.describe() if isinstance(source, XComArg) else {"kind": "literal", "length": _stored_length(source)}
            for source in self.sources()
        ]


def _stored_length(source: Any) -> int:
    """Airflow stores any other sequence as its text, and counts that: `range(3)` makes the 11 of "range(0, 3)"."""
    if isinstance(source, list | tuple | dict):
        return len(source)
    message = f"Airflow counts the characters of {str(source)[:80]!r} here, not its items. Expand over a list instead."
    warnings.warn(message, stacklevel=1)
    return len(str(source))


class DictOfListsExpandInput(ExpandInput):
    """`expand(a=[...], b=[...])`: every combination, with the last argument changing fastest."""

    def __init__(self, value: dict[str, Any]) -> None:
        if not value:
            raise TypeError("no arguments to expand against")
        for name, source in value.items():
            if isinstance(source, str) or not isinstance(source, XComArg | MappedArgument | Mapping | Sequence):
                kind = type(source).__name__
                raise ValueError(f"expand() got an unexpected type {kind!r} for keyword argument {name!r}")
        super().__init__(value)

    def sources(self) -> list[Any]:
        return list(self.value.values())

    def pick(self, context: Context, index: int) -> tuple[Mapping[str, Any], set[int]]:
        picked: dict[str, Any] = {}
        for name, source in reversed(self.value.items()):
            values = source.resolve(context) if isinstance(source, XComArg) else source
            index, position = divmod(index, len(values))
            picked[name] = values[position] if isinstance(values, Sequence) else list(values.items())[position]
        from_xcoms = {id(picked[name]) for name, source in self.value.items() if isinstance(source, XComArg)}
        return {name: picked[name] for name in self.value}, from_xcoms


class ListOfDictsExpandInput(ExpandInput):
    """`expand_kwargs([{...}, {...}])`: one copy for each dict."""

    def __init__(self, value: Any) -> None:
        items = value if isinstance(value, Sequence) else [value]
        if isinstance(value, Mapping) or not all(isinstance(item, XComArg | Mapping) for item in items):
            raise TypeError(f"expected XComArg or list[dict], not {type(value).__name__}")
        super().__init__(value)

    def sources(self) -> list[Any]:
        return [self.value]

    def pick(self, context: Context, index: int) -> tuple[Mapping[str, Any], set[int]]:
        items = self.value.resolve(context) if isinstance(self.value, XComArg) else self.value
        if not isinstance(items, Sequence):
            raise ValueError(f"expand_kwargs() expects a list[dict], not {type(items).__name__}")
        item = items[index]
        item = item.resolve(context) if isinstance(item, XComArg) else item
        if not isinstance(item, Mapping):
            raise ValueError(f"expand_kwargs() expects a list[dict], not list[{type(item).__name__}]")
        if not all(isinstance(key, str) for key in item):
            raise ValueError("expand_kwargs() input dict keys must all be str")
        return item, {id(value) for value in item.values() if isinstance(value, XComArg)}


@dataclass(eq=False)
class MappedArgument(ResolveMixin):
    """What the function of a mapped task group gets in place of a value."""

    _input: ExpandInput
    _key: str

    def iter_references(self) -> Iterator[tuple[AbstractOperator, str]]:
        return self._input.iter_references()

    def resolve(self, context: Context) -> Any:
        return self._input.resolve(context)[0][self._key]


def prevent_duplicates(first: Mapping[str, Any], second: Mapping[str, Any], reason: str) -> None:
    if names := sorted(first.keys() & second.keys()):
        raise TypeError(f"{reason} argument{'s' if len(names) > 1 else ''}: {', '.join(names)}")


def reject_unknown(method: str, names: list[str]) -> None:
    if len(names) == 1:
        raise TypeError(f"{method}() got an unexpected keyword argument {names[0]!r}")
    if names:
        raise TypeError(f"{method}() got unexpected keyword arguments {', '.join(map(repr, names))}")
