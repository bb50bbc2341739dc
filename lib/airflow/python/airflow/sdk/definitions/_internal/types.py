from collections.abc import Collection
from typing import Any


class ArgNotSet:
    """Stands for an argument that was not given, where None is a value like any other."""


NOTSET: Any = ArgNotSet()


def as_list(one_or_many: Any) -> list[Any]:
    if not one_or_many:
        return []
    return list(one_or_many) if isinstance(one_or_many, Collection) else [one_or_many]
