from __future__ import annotations

import json
import re
from decimal import Decimal
from typing import Any, NamedTuple

from airflow.configuration import conf
from airflow.sdk.exceptions import AirflowRuntimeError, ValidationError
from airflow.serialization.serde import deserialize, load_jsonb, serialize
from runtwice import host
from runtwice.refusal import Unsupported

XCOM_RETURN_KEY = "return_value"
MAX_CHARACTERS = 5_000_000

_LONG_INTEGER = re.compile(r"\d{19}")
_ODD_FLOAT = re.compile(r"\de\+\d|-0\.0\b")
_encode = json.JSONEncoder(allow_nan=False, ensure_ascii=False).encode


class XComResult(NamedTuple):
    """An XCom as the metadata database holds it."""

    key: str
    value: Any


class BaseXCom:
    """A backend overrides `serialize_value` and `deserialize_value` to keep values elsewhere, and `purge`."""

    XCOM_RETURN_KEY = XCOM_RETURN_KEY

    @staticmethod
    def serialize_value(value: Any, **where: Any) -> Any:
        return serialize(value)

    @staticmethod
    def deserialize_value(result: Any) -> Any:
        return deserialize(result.value, allowed=conf.get("core", "allowed_deserialization_classes").split())

    @classmethod
    def purge(cls, xcom: XComResult, *args: Any) -> None:
        """Remove what `serialize_value` stored."""

    @classmethod
    def set(
        cls,
        key: str,
        value: Any,
        *,
        dag_id: str,
        task_id: str,
        run_id: str,
        map_index: int = -1,
        _mapped_length: int | None = None,
    ) -> None:
        if not key or not isinstance(key, str):
            raise AirflowRuntimeError("XCom key must be a non-empty string.")
        if _mapped_length and _mapped_length > (limit := conf.getint("core", "max_map_length")):
            raise AirflowRuntimeError(
                f"unmappable_return_value_length: {_mapped_length:,} items are too many to map over. "
                f"[core] max_map_length is {limit:,}."
            )
        stored = cls.serialize_value(
            value=value, key=key, task_id=task_id, dag_id=dag_id, run_id=run_id, map_index=map_index
        )
        place = _place(key, dag_id, task_id, run_id, map_index)
        host.call("xcomPush", **place, json=_dump(stored), mappedLength=_mapped_length)

    @classmethod
    def get_one(
        cls,
        *,
        key: str,
        dag_id: str,
        task_id: str,
        run_id: str,
        map_index: int | None = None,
        include_prior_dates: bool = False,
    ) -> Any:
        found = stored_texts(key, dag_id, task_id, run_id, -1 if map_index is None else map_index, include_prior_dates)
        return cls.read(key, found[0]) if found and found[0] != "null" else None

    @classmethod
    def get_value(cls, *, ti_key: Any, key: str) -> Any:
        return cls.get_one(
            key=key, dag_id=ti_key.dag_id, task_id=ti_key.task_id, run_id=ti_key.run_id, map_index=ti_key.map_index
        )

    @classmethod
    def get_all(
        cls, *, key: str, dag_id: str, task_id: str, run_id: str, include_prior_dates: bool = False
    ) -> list[Any] | None:
        found = stored_texts(key, dag_id, task_id, run_id, None, include_prior_dates)
        return [cls.read(key, text) for text in found] or None

    @classmethod
    def delete(cls, key: str, task_id: str, dag_id: str, run_id: str, map_index: int | None = None) -> None:
        place = _place(key, dag_id, task_id, run_id, -1 if map_index is None else map_index)
        stored = host.call("xcomPeek", **place)
        cls.purge(XComResult(key, stored and load_jsonb(stored)))
        host.call("xcomDelete", **place)

    @classmethod
    def read(cls, key: str, text: str) -> Any:
        return cls.deserialize_value(XComResult(key, load_jsonb(text)))


def _place(key: str, dag_id: str, task_id: str, run_id: str, map_index: int | None) -> dict[str, Any]:
    return {"key": key, "dagId": dag_id, "taskId": task_id, "runId": run_id, "mapIndex": map_index}


def stored_texts(
    key: str, dag_id: str, task_id: str, run_id: str, map_index: int | None, prior: bool = False
) -> list[str]:
    if not isinstance(key, str) or not isinstance(task_id, str):
        raise ValidationError(f"An XCom's key and task id must be strings, not {key!r} and {task_id!r}.")
    found = host.call("xcomPull", **_place(key, dag_id, task_id, run_id, map_index), includePriorDates=bool(prior))
    return [xcom["json"] for xcom in found]


def _dump(stored: object) -> str:
    text = _encode(stored)
    if len(text) > MAX_CHARACTERS:
        raise Unsupported(
            f"This XCom is {len(text) / 10**6:,.0f} MB, and the simulator's limit is {MAX_CHARACTERS // 10**6} MB. "
            "Store the data elsewhere, and pass its address."
        )
    if "\\u0000" in text.replace("\\\\", ""):
        raise AirflowRuntimeError("An XCom cannot hold the character \\u0000, which PostgreSQL's jsonb refuses.")
    if _LONG_INTEGER.search(text):
        json.loads(text, parse_int=_require_64_bits)
    if _ODD_FLOAT.search(text):
        text = _encode(json.loads(text, parse_float=_as_numeric))
    return text


def _as_numeric(digits: str) -> float:
    """jsonb writes a number out in full, so a large float comes back as an integer, and it has no negative zero."""
    return int(Decimal(digits)) if "e+" in digits else float(digits) + 0.0


def _require_64_bits(digits: str) -> None:
    """A task sends its values to the supervisor as MessagePack."""
    if not -(2**63) <= int(digits) < 2**64:
        raise OverflowError("An XCom cannot hold an integer of more than 64 bits.")
