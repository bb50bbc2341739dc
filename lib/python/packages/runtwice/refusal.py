"""How the simulator says that it cannot do what a real Airflow would."""

from typing import NoReturn


class Unsupported(BaseException):
    """Not an `Exception`, so that neither `except Exception` nor a sensor's `silent_fail` can hide it."""


def refuse(what: str, advice: str = "") -> NoReturn:
    """`what` names the thing, as in `refuse("PostgresHook.get_pandas_df")`. The learner's line is added later."""
    raise Unsupported(f"{what} is not supported in this simulator. {advice}".strip())


def refuse_arguments(owner: str, **arguments: object) -> None:
    """Refuse each of these arguments that was given a value other than None or False."""
    for name, value in arguments.items():
        if value is not None and value is not False:
            refuse(f"The argument `{name}` of {owner}")
