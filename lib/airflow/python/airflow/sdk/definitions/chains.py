from collections.abc import Sequence
from itertools import pairwise

from airflow.sdk.definitions._internal.mixins import DependencyMixin, Relatives
from airflow.sdk.definitions.edges import EdgeModifier


def chain(*tasks: Relatives) -> None:
    """Link each argument to the next. Two lists are linked item by item."""
    for first, second in pairwise(tasks):
        if isinstance(first, DependencyMixin):
            first.set_downstream(second)
        elif isinstance(second, DependencyMixin):
            second.set_upstream(first)
        elif not (isinstance(first, Sequence) and isinstance(second, Sequence)):
            raise TypeError(f"Chain not supported between instances of {type(first)} and {type(second)}")
        elif len(first) != len(second):
            raise ValueError(f"Chain not supported for different length Iterable. Got {len(first)} and {len(second)}.")
        else:
            for one, other in zip(first, second, strict=True):
                one.set_downstream(other)


def cross_downstream(from_tasks: Sequence[DependencyMixin], to_tasks: Relatives) -> None:
    for task in from_tasks:
        task.set_downstream(to_tasks)


def chain_linear(*elements: Relatives) -> None:
    """Link everything in each argument to everything in the next."""
    if any(isinstance(element, EdgeModifier) for element in elements):
        raise ValueError("Labels are not supported by chain_linear")
    if not any(elements[:-1]):
        raise ValueError("No dependencies were set. Did you forget to expand with `*`?")
    for first, second in pairwise(elements):
        cross_downstream([first] if isinstance(first, DependencyMixin) else first, second)
