# Loaded on demand.
from typing import Any


class HTTPError(Exception):
    def __init__(self, message: str, *, request: Any = None) -> None:
        super().__init__(message)
        self.request = request


class HTTPStatusError(HTTPError):
    def __init__(self, message: str, *, request: Any, response: Any) -> None:
        super().__init__(message, request=request)
        self.response = response


class RequestError(HTTPError):
    pass


class TooManyRedirects(RequestError):
    pass


class TransportError(RequestError):
    pass


class UnsupportedProtocol(TransportError):
    pass


class NetworkError(TransportError):
    pass


class ConnectError(NetworkError):
    pass


class TimeoutException(TransportError):
    pass


class ConnectTimeout(TimeoutException):
    pass


class ReadTimeout(TimeoutException):
    pass
