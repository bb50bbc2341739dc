"""A task's template fields as Airflow records them before it runs the task, which fails on some values."""

import json

from airflow.sdk import BaseOperator

_MAX_CHARACTERS = 4096


def record_fields(task: BaseOperator) -> dict[str, str]:
    return {name: _record(name, getattr(task, name)) for name in task.template_fields}


def _record(name: str, value: object) -> str:
    text = str(value)
    if len(text) > _MAX_CHARACTERS:
        return f"{text[:_MAX_CHARACTERS]}…"
    if value is not None and ("{" in text or "Undefined" in text) and _is_json(value):
        _require_text_keys(name, value)
    return text


def _is_json(value: object) -> bool:
    """Anything else is recorded as text. Asking for `to_dict` is what fails on a natively rendered undefined name."""

    def other(item: object) -> None:
        hasattr(item, "to_dict")
        raise TypeError

    try:
        json.dumps(value, default=other)
    except (TypeError, ValueError):
        return False
    return True


def _require_text_keys(name: str, value: object) -> None:
    if isinstance(value, dict):
        for key in value:
            if not isinstance(key, str):
                raise ValueError(f"Airflow records `{name}` as JSON, so the keys in it must be strings, not {key!r}.")
        value = list(value.values())
    for item in value if isinstance(value, list | tuple) else ():
        _require_text_keys(name, item)
