from collections.abc import Callable
from typing import NoReturn

from runtwice.refusal import refuse


def refuses[T: type](*names: str, advice: str = "") -> Callable[[T], T]:
    """Gives a class the methods that the real one has and this one lacks, each refusing by name when called."""

    def method(name: str) -> Callable[..., NoReturn]:
        return lambda self, *_args, **_kwargs: refuse(f"{type(self).__name__}.{name}", advice)

    def decorate(owner: T) -> T:
        for name in names:
            setattr(owner, name, method(name))
        return owner

    return decorate
