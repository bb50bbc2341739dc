from __future__ import annotations

from typing import Any

from airflow.sdk.definitions._internal.mixins import DependencyMixin, Relatives, each


class EdgeModifier(DependencyMixin):
    """A label. It remembers what stands on each side of it, and links the two sides to each other."""

    is_label = True

    def __init__(self, label: str | None = None) -> None:
        self.label = label
        self._sides: dict[bool, list[Any]] = {True: [], False: []}

    @property
    def roots(self) -> list[Any]:
        return [task for node in self._sides[False] for task in node.roots]

    @property
    def leaves(self) -> list[Any]:
        return [task for node in self._sides[True] for task in node.leaves]

    def link(self, others: Relatives, *, upstream: bool, label: EdgeModifier | None) -> None:
        if any(isinstance(other, EdgeModifier) for other in each(others)):
            raise TypeError("Cannot use edge labels with EdgeModifier, only tasks, XComArg or TaskGroups")
        self._sides[upstream] += each(others)
        if all(self._sides.values()):
            self._widen_to_groups()
        for node in self._sides[not upstream]:
            node.link(others, upstream=upstream, label=self)

    def linked_from(self, other: Any, *, upstream: bool, label: EdgeModifier | None) -> None:
        self.link(other, upstream=upstream, label=None)

    def _widen_to_groups(self) -> None:
        """As in Airflow, a label that crosses the border of a group belongs to the whole group."""
        nodes = [getattr(node, "operator", node) for side in self._sides.values() for node in side]
        if len({id(getattr(node, "task_group", None)) for node in nodes}) > 1:
            self._sides = {upstream: [_group_or_self(node) for node in side] for upstream, side in self._sides.items()}


def _group_or_self(node: Any) -> Any:
    group = getattr(node, "task_group", None)
    return group if group and not group.is_root else node


def Label(label: str) -> EdgeModifier:
    return EdgeModifier(label)
