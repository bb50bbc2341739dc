"""Filters that write a value for another language: JSON, HTML, a URL or Python."""

import json
import re
from collections.abc import Callable, Iterable, Mapping

from jinja2.runtime import Value, is_undefined
from markupsafe import Markup, escape

from runtwice.refusal import refuse

_HTML_IN_JSON = {ord(char): f"\\u{ord(char):04x}" for char in "<>&'"}


def _tojson(value: Value, indent: int | None = None) -> Markup:
    return Markup(json.dumps(value, sort_keys=True, indent=indent).translate(_HTML_IN_JSON))


def _urlencode(value: Value) -> str:
    from urllib.parse import quote, quote_plus

    if isinstance(value, str) or not isinstance(value, Iterable):
        return quote(str(value))
    return "&".join(f"{quote_plus(str(key))}={quote_plus(str(item))}" for key, item in _pairs(value))


def _pairs(value: Value) -> Iterable[tuple[Value, Value]]:
    return value.items() if hasattr(value, "items") else value


def _xmlattr(d: Mapping[str, Value], autospace: bool = True) -> str:
    given = {key: value for key, value in d.items() if value is not None and not is_undefined(value)}
    for key in given:
        if re.search(r"[\s/>=]", key):
            raise ValueError(f"Invalid character in attribute name: {key!r}")
    text = " ".join(f'{escape(key)}="{escape(value)}"' for key, value in given.items())
    return " " + text if text and autospace else text


def _pprint(value: Value) -> str:
    from pprint import pformat

    return pformat(value)


def _forceescape(value: Value) -> Markup:
    return escape(str(value))


def _striptags(value: Value) -> str:
    return Markup(value).striptags()


def _urlize(*_args: Value, **_kwargs: Value) -> str:
    refuse("Jinja's `urlize` filter")


FILTERS: dict[str, Callable[..., Value]] = {
    "tojson": _tojson,
    "urlencode": _urlencode,
    "xmlattr": _xmlattr,
    "pprint": _pprint,
    "escape": escape,
    "e": escape,
    "forceescape": _forceescape,
    "safe": Markup,
    "striptags": _striptags,
    "urlize": _urlize,
}
