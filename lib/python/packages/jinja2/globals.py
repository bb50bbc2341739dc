"""The functions that every template can call."""

from jinja2.runtime import Value

from runtwice.refusal import refuse


class Namespace:
    def __init__(self, /, *args: Value, **kwargs: Value) -> None:
        vars(self).update(*args, **kwargs)

    def __repr__(self) -> str:
        return f"<Namespace {vars(self)!r}>"


class Cycler:
    def __init__(self, *items: Value) -> None:
        if not items:
            raise RuntimeError("at least one item has to be provided")
        self.items = items
        self.pos = 0

    @property
    def current(self) -> Value:
        return self.items[self.pos]

    def reset(self) -> None:
        self.pos = 0

    def next(self) -> Value:
        item, self.pos = self.current, (self.pos + 1) % len(self.items)
        return item


class Joiner:
    def __init__(self, sep: str = ", ") -> None:
        self.sep = sep
        self.used = False

    def __call__(self) -> str:
        text, self.used = self.sep if self.used else "", True
        return text


def _lipsum(*_args: Value, **_kwargs: Value) -> str:
    refuse("Jinja's `lipsum`")


GLOBALS: dict[str, Value] = {
    "range": range,
    "dict": dict,
    "namespace": Namespace,
    "cycler": Cycler,
    "joiner": Joiner,
    "lipsum": _lipsum,
}
