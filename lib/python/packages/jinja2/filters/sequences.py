import itertools
import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from jinja2.exceptions import FilterArgumentError
from jinja2.filters.attributes import Attribute, getter
from jinja2.passing import pass_context
from jinja2.runtime import Value, is_undefined
from jinja2.scope import Scope


@pass_context
def _first(scope: Scope, seq: Iterable[Value]) -> Value:
    return next(iter(seq), scope.environment.undefined("No first item, sequence was empty."))


@pass_context
def _last(scope: Scope, seq: Sequence[Value]) -> Value:
    return next(reversed(seq), scope.environment.undefined("No last item, sequence was empty."))


@pass_context
def _random(scope: Scope, seq: Sequence[Value]) -> Value:
    return random.choice(seq) if len(seq) else scope.environment.undefined("No random item, sequence was empty.")


@pass_context
def _join(scope: Scope, value: Iterable[Value], d: Value = "", attribute: Attribute = None) -> str:
    return str(d).join(map(str, map(getter(scope, attribute), value)))


@pass_context
def _sum(scope: Scope, iterable: Iterable[Value], attribute: Attribute = None, start: Value = 0) -> Value:
    return sum(map(getter(scope, attribute), iterable), start)


@pass_context
def _attr(scope: Scope, obj: Value, name: str) -> Value:
    environment = scope.environment
    return environment.getattr(obj, name) if hasattr(obj, name) else environment.undefined(obj=obj, name=name)


def _reverse(value: Value) -> Value:
    if isinstance(value, str):
        return value[::-1]
    try:
        return reversed(value)
    except TypeError:
        if not hasattr(value, "__iter__"):
            raise FilterArgumentError("argument must be iterable") from None
        return list(value)[::-1]


def _items(value: Value) -> Iterator[tuple[Value, Value]]:
    if is_undefined(value):
        return
    if not issubclass(type(value), Mapping):
        raise TypeError("Can only get item pairs from a mapping.")
    yield from value.items()


def _batch(value: Iterable[Value], linecount: int, fill_with: Value = None) -> Iterator[list[Value]]:
    for batch in itertools.batched(value, linecount, strict=False):
        yield [*batch, *([] if fill_with is None else [fill_with] * (linecount - len(batch)))]


def _slice(value: Iterable[Value], slices: int, fill_with: Value = None) -> Iterator[list[Value]]:
    items = list(value)
    size, longer = divmod(len(items), slices)
    rest = iter(items)
    for index in range(slices):
        column = list(itertools.islice(rest, size + (index < longer)))
        yield column if fill_with is None or index < longer else [*column, fill_with]


@pass_context
def _map(scope: Scope, value: Iterable[Value], /, *args: Value, **kwargs: Value) -> Iterator[Value]:
    if not value:
        return
    if args:
        yield from (scope.apply("filter", args[0], item, *args[1:], **kwargs) for item in value)
        return
    if "attribute" not in kwargs:
        raise FilterArgumentError("map requires a filter argument")
    get = getter(scope, kwargs.pop("attribute"), kwargs.pop("default", None))
    if kwargs:
        raise FilterArgumentError(f"Unexpected keyword argument {next(iter(kwargs))!r}")
    yield from map(get, value)


def _selection(keep: bool, by_attribute: bool) -> Callable[..., Value]:
    @pass_context
    def apply(scope: Scope, value: Iterable[Value], /, *args: Value, **kwargs: Value) -> Iterator[Value]:
        if not value:
            return
        if by_attribute and not args:
            raise FilterArgumentError("Missing parameter for attribute name")
        get = getter(scope, args[0] if by_attribute else None)
        test = args[1:] if by_attribute else args
        for item in value:
            verdict = scope.apply("test", test[0], get(item), *test[1:], **kwargs) if test else get(item)
            if bool(verdict) == keep:
                yield item

    return apply


FILTERS: dict[str, Callable[..., Value]] = {
    "length": len,
    "count": len,
    "list": list,
    "first": _first,
    "last": _last,
    "random": _random,
    "join": _join,
    "sum": _sum,
    "attr": _attr,
    "reverse": _reverse,
    "items": _items,
    "batch": _batch,
    "slice": _slice,
    "map": _map,
    "select": _selection(keep=True, by_attribute=False),
    "reject": _selection(keep=False, by_attribute=False),
    "selectattr": _selection(keep=True, by_attribute=True),
    "rejectattr": _selection(keep=False, by_attribute=True),
}
