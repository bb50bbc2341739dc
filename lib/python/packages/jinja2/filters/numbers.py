import math
from collections.abc import Callable

from jinja2.exceptions import FilterArgumentError
from jinja2.runtime import Value


def _int(value: Value, default: Value = 0, base: int = 10) -> Value:
    try:
        return int(value, base) if isinstance(value, str) else int(value)
    except (TypeError, ValueError):
        try:
            return int(float(value))
        except (TypeError, ValueError, OverflowError):
            return default


def _float(value: Value, default: Value = 0.0) -> Value:
    try:
        return float(value)
    except (TypeError, ValueError):
        return default


def _round(value: float, precision: int = 0, method: str = "common") -> float:
    if method == "common":
        return round(value, precision)
    if method not in ("ceil", "floor"):
        raise FilterArgumentError("method must be common, ceil or floor")
    scale = 10**precision
    return (math.ceil if method == "ceil" else math.floor)(value * scale) / scale


def _filesizeformat(value: Value, binary: bool = False) -> str:
    size, base = float(value), 1024 if binary else 1000
    if size < base:
        return "1 Byte" if size == 1 else f"{int(size)} Bytes"
    power = next((power for power in range(1, 8) if size < base ** (power + 1)), 8)
    unit = "KMGTPEZY"[power - 1] + "iB" if binary else "kMGTPEZY"[power - 1] + "B"
    return f"{size / base**power:.1f} {unit}"


FILTERS: dict[str, Callable[..., Value]] = {
    "abs": abs,
    "int": _int,
    "float": _float,
    "round": _round,
    "filesizeformat": _filesizeformat,
}
