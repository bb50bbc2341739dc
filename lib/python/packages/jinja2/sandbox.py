from jinja2.environment import Environment
from jinja2.exceptions import SecurityError
from jinja2.runtime import Value

MAX_RANGE = 100_000

_FRAME_ATTRIBUTES = ("gi_frame", "gi_code", "cr_frame", "cr_code", "ag_frame", "ag_code")


def is_internal_attribute(obj: object, attr: str) -> bool:
    return attr.startswith("__") or attr in _FRAME_ATTRIBUTES or (attr == "mro" and isinstance(obj, type))


def safe_range(*bounds: int) -> range:
    numbers = range(*bounds)
    if len(numbers) > MAX_RANGE:
        raise OverflowError(f"Range too big. The sandbox blocks ranges larger than MAX_RANGE ({MAX_RANGE}).")
    return numbers


class SandboxedEnvironment(Environment):
    """Refuses what Jinja2's sandbox refuses. It protects nothing here: the lab's worker does that."""

    def __init__(self, **options: Value) -> None:
        super().__init__(**options)
        self.globals["range"] = safe_range

    def is_safe_attribute(self, obj: Value, attr: str, value: Value) -> bool:
        return not (attr.startswith("_") or is_internal_attribute(obj, attr))

    def guarded(self, obj: Value, attribute: str, value: Value) -> Value:
        if self.is_safe_attribute(obj, attribute, value):
            return value
        hint = f"access to attribute {attribute!r} of {type(obj).__name__!r} object is unsafe."
        return self.undefined(hint, obj, attribute, SecurityError)
