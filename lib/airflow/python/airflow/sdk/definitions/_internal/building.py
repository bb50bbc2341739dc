"""The `with` blocks that are open while a file builds its DAGs."""

from __future__ import annotations

import re
from collections.abc import Container
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from airflow.sdk.definitions._internal.setup_teardown import SetupTeardownBlock
    from airflow.sdk.definitions.dag import DAG
    from airflow.sdk.definitions.taskgroup import TaskGroup


@dataclass
class Building:
    dags: list[DAG] = field(default_factory=list)
    groups: list[TaskGroup] = field(default_factory=list)
    setup_blocks: list[SetupTeardownBlock] = field(default_factory=list)
    registered: list[DAG] = field(default_factory=list)
    """The DAGs whose blocks have closed. Airflow finds them even if no variable holds them."""
    last_suffixes: dict[tuple[int, str], int] = field(default_factory=dict)


building: ContextVar[Building] = ContextVar("building")


def current_dag() -> DAG | None:
    dags = building.get().dags
    return dags[-1] if dags else None


def current_group(dag: DAG | None) -> TaskGroup | None:
    if groups := building.get().groups:
        return groups[-1]
    return dag.task_group if dag else None


def unique_name(name: str, group: TaskGroup, taken: Container[str]) -> str:
    """`name`, or if the group already has it, the next of `name__1`, `name__2` and so on."""
    if group.child_id(name) not in taken:
        return name
    stem = re.sub(r"__\d+$", "", name)
    # Remembering the last suffix keeps a thousand calls of one function from being quadratic.
    suffixes, key = building.get().last_suffixes, (id(taken), group.child_id(stem))
    suffix = suffixes.get(key, 0) + 1
    while group.child_id(f"{stem}__{suffix}") in taken:
        suffix += 1
    suffixes[key] = suffix
    return f"{stem}__{suffix}"


def validate_key(key: object, *, allow_dots: bool = True, max_length: int = 250) -> None:
    if not isinstance(key, str):
        raise TypeError(f"The key has to be a string and is {type(key)}:{key}")
    if len(key) > max_length:
        raise ValueError(f"The key has to be less than {max_length} characters, not {len(key)}")
    if not re.match(r"[\w.-]+$" if allow_dots else r"[\w-]+$", key):
        allowed = f"alphanumeric characters, dashes, {'dots, ' if allow_dots else ''}and underscores"
        raise ValueError(f"The key {key!r} has to be made of {allowed} exclusively")
