"""The everyday part of `requests`, over the lab's scripted world. Nothing reaches a network."""

import importlib
from types import ModuleType

from requests import auth, exceptions
from requests.exceptions import (
    ConnectionError,
    ConnectTimeout,
    HTTPError,
    JSONDecodeError,
    ReadTimeout,
    RequestException,
    Timeout,
    TooManyRedirects,
)
from requests.models import PreparedRequest, Response
from requests.sessions import Session

__all__ = [
    "ConnectTimeout",
    "ConnectionError",
    "HTTPError",
    "JSONDecodeError",
    "PreparedRequest",
    "ReadTimeout",
    "RequestException",
    "Response",
    "Session",
    "Timeout",
    "TooManyRedirects",
    "auth",
    "exceptions",
]

session = Session

# Nothing can reach this session to change it, so it keeps nothing between calls.
_session = Session()
request, get, head, post = _session.request, _session.get, _session.head, _session.post
put, patch, delete = _session.put, _session.patch, _session.delete


def __getattr__(name: str) -> ModuleType:
    if name in ("adapters", "packages"):
        return importlib.import_module(f"requests.{name}")
    raise AttributeError(f"module 'requests' has no attribute {name!r}")
