import warnings
from typing import Any

from airflow.sdk.definitions import variable
from airflow.sdk.definitions._internal.types import NOTSET


class Variable:
    """Airflow 2's spelling, in which the default is `default_var`."""

    @classmethod
    def get(cls, key: str, default_var: Any = NOTSET, deserialize_json: bool = False) -> Any:
        return _current().get(key, default=default_var, deserialize_json=deserialize_json)

    @classmethod
    def set(cls, key: str, value: Any, description: str | None = None, serialize_json: bool = False) -> None:
        _current().set(key, value, description, serialize_json)

    @classmethod
    def update(cls, key: str, value: Any, serialize_json: bool = False) -> None:
        cls.set(key, value, serialize_json=serialize_json)

    @classmethod
    def setdefault(cls, key: str, default: Any, description: str | None = None, deserialize_json: bool = False) -> Any:
        if (value := cls.get(key, None, deserialize_json)) is not None:
            return value
        cls.set(key, default, description, deserialize_json)
        return default

    @classmethod
    def delete(cls, key: str) -> int:
        _current().delete(key)
        return 1


def _current() -> type[variable.Variable]:
    advice = "`airflow.models.Variable` is deprecated. Import it from `airflow.sdk`."
    warnings.warn(advice, DeprecationWarning, stacklevel=3)
    return variable.Variable
