"""The everyday part of `requests`, over the lab's scripted world. Nothing reaches a network."""

from requests import auth, exceptions
from requests.exceptions import (
    ConnectionError,
    ConnectTimeout,
    HTTPError,
    JSONDecodeError,
    ReadTimeout,
    RequestException,
    Timeout,
)
from requests.models import Response
from requests.sessions import Session

__all__ = [
    "ConnectTimeout",
    "ConnectionError",
    "HTTPError",
    "JSONDecodeError",
    "ReadTimeout",
    "RequestException",
    "Response",
    "Session",
    "Timeout",
    "auth",
    "exceptions",
]

session = Session

# Nothing can reach this session to change it, so it keeps nothing between calls.
_session = Session()
request, get, head, post = _session.request, _session.get, _session.head, _session.post
put, patch, delete = _session.put, _session.patch, _session.delete
