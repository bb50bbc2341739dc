"""A call's arguments as the address, headers and body that are sent."""

import json
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

from requests.exceptions import InvalidHeader, InvalidJSONError, MissingSchema
from requests.models import Headers


def _as_text(data: str | bytes) -> str:
    return data.decode(errors="replace") if isinstance(data, bytes) else data


def _encoded(fields: Any) -> str:
    """A name may repeat, in a list of pairs or with a list for its value. None is left out of either."""
    if isinstance(fields, str | bytes):
        return _as_text(fields)
    pairs: list[tuple[str, object]] = []
    for name, given in fields.items() if isinstance(fields, Mapping) else fields:
        values = given if isinstance(given, Iterable) and not isinstance(given, str | bytes) else [given]
        pairs += [(name, value) for value in values if value is not None]
    return urlencode(pairs, doseq=True)


def prepare_url(url: str, params: Any) -> str:
    if "://" not in url:
        raise MissingSchema(f"Invalid URL {url!r}: No scheme supplied. Perhaps you meant https://{url}?")
    parts = urlsplit(url.lstrip())
    query = "&".join(filter(None, (parts.query, _encoded(params or ""))))
    return quote(parts._replace(path=parts.path or "/", query=query).geturl(), safe="!#$%&'()*+,/:;=?@[]~")


def prepare_headers(given: Mapping[str, object]) -> Headers:
    headers = Headers()
    for name, value in given.items():
        if isinstance(value, str | bytes):
            headers[name] = _as_text(value)
        elif value is not None:
            raise InvalidHeader(f"The header {name!r} must be a str or bytes, not {type(value).__name__}: {value!r}")
    return headers


def prepare_body(data: Any, document: object) -> str | None:
    if data:
        return _as_text(data.read()) if hasattr(data, "read") else _encoded(data)
    try:
        return None if document is None else json.dumps(document, allow_nan=False)
    except ValueError as error:
        raise InvalidJSONError(error) from None
