"""Filters that compare items. They ignore letter case unless told not to."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from jinja2.exceptions import FilterArgumentError
from jinja2.filters.attributes import Attribute, fold_case, getter
from jinja2.passing import pass_context
from jinja2.runtime import Value
from jinja2.scope import Scope


class Group(NamedTuple):
    grouper: Value
    list: Value

    def __repr__(self) -> str:
        return repr(tuple(self))


@pass_context
def _sort(
    scope: Scope,
    value: Iterable[Value],
    reverse: bool = False,
    case_sensitive: bool = False,
    attribute: Attribute = None,
) -> list[Value]:
    attributes = attribute.split(",") if isinstance(attribute, str) else [attribute]
    getters = [getter(scope, one, case_sensitive=case_sensitive) for one in attributes]
    return sorted(value, key=lambda item: [get(item) for get in getters], reverse=reverse)


def _dictsort(
    value: Mapping[Value, Value], case_sensitive: bool = False, by: str = "key", reverse: bool = False
) -> list[tuple[Value, Value]]:
    if by not in ("key", "value"):
        raise FilterArgumentError('You can only sort by either "key" or "value"')
    return sorted(value.items(), key=lambda pair: fold_case(pair[by == "value"], case_sensitive), reverse=reverse)


@pass_context
def _unique(
    scope: Scope, value: Iterable[Value], case_sensitive: bool = False, attribute: Attribute = None
) -> Iterator[Value]:
    get = getter(scope, attribute, case_sensitive=case_sensitive)
    firsts: dict[Value, Value] = {}
    for item in value:
        firsts.setdefault(get(item), item)
    yield from firsts.values()


def _extreme(choose: Callable[..., Value]) -> Callable[..., Value]:
    @pass_context
    def apply(scope: Scope, value: Iterable[Value], case_sensitive: bool = False, attribute: Attribute = None) -> Value:
        nothing = scope.environment.undefined("No aggregated item, sequence was empty.")
        return choose(value, key=getter(scope, attribute, case_sensitive=case_sensitive), default=nothing)

    return apply


@pass_context
def _groupby(
    scope: Scope, value: Iterable[Value], attribute: Attribute, default: Value = None, case_sensitive: bool = False
) -> list[Group]:
    key, label = getter(scope, attribute, default, case_sensitive), getter(scope, attribute, default)
    groups = [list(items) for _, items in itertools.groupby(sorted(value, key=key), key)]
    return [Group(label(items[0]), items) for items in groups]


FILTERS: dict[str, Callable[..., Value]] = {
    "sort": _sort,
    "dictsort": _dictsort,
    "unique": _unique,
    "min": _extreme(min),
    "max": _extreme(max),
    "groupby": _groupby,
}
