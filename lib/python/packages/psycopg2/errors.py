"""A class for each SQLSTATE, such as `UniqueViolation`, beside the general ones."""

from psycopg2 import _exceptions as general
from psycopg2.errorcodes import NAMES

# By the first two characters of the code.
_FAMILIES: dict[type[general.Error], str] = {
    general.NotSupportedError: "0A",
    general.ProgrammingError: "20 21 3D 3F 42 44",
    general.DataError: "22",
    general.IntegrityError: "23",
    general.InternalError: "24 25 2B 2D 2F 38 39 3B F0 P0 XX",
    general.OperationalError: "08 26 27 28 34 40 53 54 55 57 58 HV",
}


def _family(code: str) -> type[general.Error]:
    return next((kind for kind, prefixes in _FAMILIES.items() if code[:2] in prefixes.split()), general.DatabaseError)


_CLASSES: dict[str, type[general.Error]] = {
    code: type(name.title().replace("_", ""), (_family(code),), {"__module__": __name__})
    for code, name in NAMES.items()
}
_BY_NAME = {kind.__name__: kind for kind in _CLASSES.values()}


def lookup(code: str) -> type[general.Error]:
    return _CLASSES.get(code) or _family(code)


def __getattr__(name: str) -> type[Exception]:
    if name in _BY_NAME or name.endswith("Error"):
        return _BY_NAME.get(name) or getattr(general, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
