import json
import os
from typing import Any

from airflow.sdk.definitions._internal.types import NOTSET
from airflow.sdk.exceptions import AirflowRuntimeError, ValidationError
from runtwice import host, logs

_SENSITIVE_WORDS = (
    "api_key",
    "apikey",
    "authorization",
    "passphrase",
    "passwd",
    "password",
    "private_key",
    "secret",
    "token",
)


class Variable:
    @classmethod
    def get(cls, key: str, default: Any = NOTSET, deserialize_json: bool = False) -> Any:
        text = os.environ.get(f"AIRFLOW_VAR_{key.upper()}") or host.call("getVariable", key=key)
        if text is not None:
            if any(word in key.lower() for word in _SENSITIVE_WORDS):
                logs.mask(text)
            try:
                return json.loads(text) if deserialize_json else text
            except ValueError as error:
                # Airflow logs this, and then acts as if there were no such variable.
                logs.write_failure(f"The variable {key} does not hold JSON", error)
        if default is NOTSET:
            raise AirflowRuntimeError(f"VARIABLE_NOT_FOUND: {{'message': 'Variable {key} not found'}}")
        return default

    @classmethod
    def set(cls, key: str, value: Any, description: str | None = None, serialize_json: bool = False) -> None:
        try:
            text = json.dumps(value, indent=2) if serialize_json else value
        except (TypeError, ValueError) as error:
            raise ValidationError(f"A variable's value must be a string, or go into JSON: {error}") from None
        text = "None" if text is None else text
        if not isinstance(text, str):
            raise ValidationError(
                f"A variable's value must be a string, not {type(text).__name__}. Pass serialize_json=True."
            )
        host.call("setVariable", key=key, value=text)

    @classmethod
    def delete(cls, key: str) -> None:
        host.call("setVariable", key=key, value=None)
