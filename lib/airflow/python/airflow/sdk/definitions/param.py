from __future__ import annotations

import copy
import json
from collections.abc import Iterator, Mapping, MutableMapping
from typing import TYPE_CHECKING, Any

from airflow.configuration import conf
from airflow.exceptions import AirflowException, ParamValidationError
from airflow.sdk.definitions._internal.json_schema import find_problem
from airflow.sdk.definitions._internal.mixins import ResolveMixin
from airflow.sdk.definitions._internal.types import NOTSET

if TYPE_CHECKING:
    from airflow.sdk.definitions._internal.abstractoperator import AbstractOperator
    from airflow.sdk.definitions.context import Context
    from airflow.sdk.definitions.dag import DAG


class Param:
    """A default, with the JSON Schema that a value given at trigger time must meet."""

    def __init__(self, default: Any = NOTSET, description: str | None = None, **kwargs: Any) -> None:
        _check_json(default)
        self.value = default
        self.description = description
        self.schema: dict[str, Any] = kwargs.get("schema", kwargs)

    @property
    def has_value(self) -> bool:
        return self.value is not NOTSET and self.value is not None

    def resolve(self, value: Any = NOTSET, suppress_exception: bool = False) -> Any:
        _check_json(value)
        value = self.value if value is NOTSET else value
        problem = (
            "No value passed and Param has no default value" if value is NOTSET else find_problem(value, self.schema)
        )
        if not problem:
            self.value = value
            return value
        if suppress_exception:
            return None
        raise ParamValidationError(problem)


def _check_json(value: object) -> None:
    try:
        if value is not NOTSET:
            json.dumps(value)
    except (TypeError, ValueError):
        problem = f"All provided parameters must be json-serializable. The value '{value}' is not serializable."
        raise ParamValidationError(problem) from None


class ParamsDict(MutableMapping[str, Any]):
    """Reads as the values, and checks each one that is written against its param's schema."""

    def __init__(self, dict_obj: Mapping[str, Any] | None = None) -> None:
        self._params: dict[str, Param] = {}
        if dict_obj is not None:
            self.update(dict_obj)

    def __getitem__(self, key: str) -> Any:
        return self._params[key].resolve()

    def __setitem__(self, key: str, value: Any) -> None:
        if isinstance(value, Param) or key not in self._params:
            self._params[key] = value if isinstance(value, Param) else Param(value)
        else:
            # A DAG and its tasks share their Param objects, so one is never changed in place.
            self._params[key] = copy.copy(self._params[key])
            self._resolve(key, value)

    def __delitem__(self, key: str) -> None:
        del self._params[key]

    def __contains__(self, key: object) -> bool:
        return key in self._params

    def __iter__(self) -> Iterator[str]:
        return iter(self._params)

    def __len__(self) -> int:
        return len(self._params)

    def __repr__(self) -> str:
        return repr(self.dump())

    def update(self, other: Any = (), /, **kwargs: Any) -> None:
        if isinstance(other, ParamsDict):
            self._params.update(other._params)
        else:
            super().update(other, **kwargs)

    def copy(self) -> ParamsDict:
        copied = ParamsDict()
        copied._params = self._params.copy()
        return copied

    def get_param(self, key: str) -> Param:
        return self._params[key]

    def dump(self) -> dict[str, Any]:
        return {key: param.resolve(suppress_exception=True) for key, param in self._params.items()}

    def validate(self) -> dict[str, Any]:
        return {key: self._resolve(key) for key in self._params}

    def _resolve(self, key: str, value: Any = NOTSET) -> Any:
        try:
            return self._params[key].resolve(value)
        except ParamValidationError as error:
            raise ParamValidationError(f"Invalid input for param {key}: {error}") from None


class DagParam(ResolveMixin):
    """An argument of a `@dag` function."""

    def __init__(self, current_dag: DAG, name: str, default: Any = NOTSET) -> None:
        if default is not NOTSET:
            current_dag.params[name] = default
        self._name = name
        self._default = default

    def resolve(self, context: Context) -> Any:
        defaults = {} if self._default is NOTSET else {self._name: self._default}
        for values in (context["dag_run"].conf, defaults, context["params"]):
            if self._name in values:
                return values[self._name]
        raise AirflowException(f"No value could be resolved for parameter {self._name}")


def process_params(task: AbstractOperator, run_conf: dict[str, Any]) -> dict[str, Any]:
    """The `params` of the context: the DAG's, then the task's, then what the run was triggered with."""
    params = task.dag.params.copy()
    params.update(task.params)
    if run_conf and conf.getboolean("core", "dag_run_conf_overrides_params"):
        params.update(run_conf)
    return params.validate()
