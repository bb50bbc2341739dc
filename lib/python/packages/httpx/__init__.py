# Loaded on demand.
"""The everyday part of httpx, which comes with Airflow, over the lab's scripted world."""

from httpx._client import Client, Timeout
from httpx._exceptions import (
    ConnectError,
    ConnectTimeout,
    HTTPError,
    HTTPStatusError,
    NetworkError,
    ReadTimeout,
    RequestError,
    TimeoutException,
    TooManyRedirects,
    TransportError,
    UnsupportedProtocol,
)
from httpx._models import Request, Response

__all__ = [
    "Client",
    "ConnectError",
    "ConnectTimeout",
    "HTTPError",
    "HTTPStatusError",
    "NetworkError",
    "ReadTimeout",
    "Request",
    "RequestError",
    "Response",
    "Timeout",
    "TimeoutException",
    "TooManyRedirects",
    "TransportError",
    "UnsupportedProtocol",
]

# Nothing can reach this client to change it, so it keeps nothing between calls.
_client = Client()
request, get, head, post = _client.request, _client.get, _client.head, _client.post
put, patch, delete = _client.put, _client.patch, _client.delete
