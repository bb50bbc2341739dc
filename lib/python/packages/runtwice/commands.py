"""What TypeScript can tell Python to do. `serve` is its only way in."""

from collections.abc import Callable

from runtwice import host

_COMMANDS: dict[str, Callable[..., object]] = {}


def command[**P, T](function: Callable[P, T]) -> Callable[P, T]:
    """Lets `PythonProcess.run` call the function by its name."""
    _COMMANDS[function.__name__] = function
    return function


def serve() -> None:
    message = host.receive()
    host.call("result", value=_COMMANDS[message["command"]](**message["argument"]))
