from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Self

if TYPE_CHECKING:
    from airflow.sdk.definitions._internal.abstractoperator import AbstractOperator
    from airflow.sdk.definitions.context import Context
    from airflow.sdk.definitions.edges import EdgeModifier

type Relatives = DependencyMixin | Sequence[DependencyMixin]


class DependencyMixin:
    """Anything that can stand beside `>>`: a task, its output, a group or a label."""

    is_label = False

    @property
    def roots(self) -> Sequence[Any]:
        """The tasks that an edge into this leads to."""
        raise NotImplementedError

    @property
    def leaves(self) -> Sequence[Any]:
        """The tasks that an edge out of this starts from."""
        raise NotImplementedError

    def link(self, others: Relatives, *, upstream: bool, label: EdgeModifier | None) -> None:
        """Put the others upstream of this, or downstream."""
        raise NotImplementedError

    def linked_from(self, other: Any, *, upstream: bool, label: EdgeModifier | None) -> None:
        """Hear that `other` is being put upstream of this, or downstream. Only groups and labels care."""

    def set_upstream(self, task_or_task_list: Relatives, edge_modifier: EdgeModifier | None = None) -> None:
        self.link(task_or_task_list, upstream=True, label=_label(edge_modifier))

    def set_downstream(self, task_or_task_list: Relatives, edge_modifier: EdgeModifier | None = None) -> None:
        self.link(task_or_task_list, upstream=False, label=_label(edge_modifier))

    def __lshift__[T: Relatives](self, other: T) -> T:
        self.set_upstream(other)
        return other

    def __rshift__[T: Relatives](self, other: T) -> T:
        self.set_downstream(other)
        return other

    def __rrshift__(self, other: Relatives) -> Self:
        self.set_upstream(other)
        return self

    def __rlshift__(self, other: Relatives) -> Self:
        self.set_downstream(other)
        return self


def _label(edge_modifier: EdgeModifier | None) -> EdgeModifier | None:
    if edge_modifier and not edge_modifier.is_label:
        name = type(edge_modifier).__name__
        raise AttributeError(f"{name!r} object has no attribute 'add_edge_info'. Give several tasks as one list.")
    return edge_modifier


def each(relatives: Relatives) -> Sequence[DependencyMixin]:
    if isinstance(relatives, DependencyMixin):
        return (relatives,)
    found: Sequence[Any] = relatives if isinstance(relatives, Sequence) else [relatives]
    for relative in found:
        if not isinstance(relative, DependencyMixin):
            name = type(relative).__name__
            advice = "Call it first: `load()`, not `load`" if callable(relative) else "It is not a task"
            raise AttributeError(f"{name!r} object has no attribute 'update_relative'. {advice}.")
    return found


class ResolveMixin:
    """An argument whose value is known only when the task runs."""

    def iter_references(self) -> Iterator[tuple[AbstractOperator, str]]:
        """The XComs that it needs, by task and key."""
        return iter(())

    def resolve(self, context: Context) -> Any:
        raise NotImplementedError


def iter_references(value: object) -> Iterator[tuple[AbstractOperator, str]]:
    """The XComs that an argument needs, however deep in lists and dicts."""
    if isinstance(value, ResolveMixin):
        yield from value.iter_references()
    elif isinstance(value, (dict, list, tuple, set)):
        for item in value.values() if isinstance(value, dict) else value:
            if isinstance(item, (ResolveMixin, DependencyMixin, dict, list, tuple, set)) and item:
                yield from iter_references(item)
    elif isinstance(value, DependencyMixin):
        # A task given as an argument brings along the XComs that it needs itself, but not its own.
        yield from iter_references([vars(value).get(name) for name in getattr(value, "template_fields", ())])
