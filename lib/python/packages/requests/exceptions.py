from __future__ import annotations

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from requests.models import PreparedRequest, Response


class RequestException(OSError):
    def __init__(self, *args: object, request: PreparedRequest | None = None, response: Response | None = None) -> None:
        super().__init__(*args)
        self.response = response
        self.request = request if response is None else response.request


class HTTPError(RequestException):
    pass


class ConnectionError(RequestException):
    pass


class ProxyError(ConnectionError):
    pass


class SSLError(ConnectionError):
    pass


class ChunkedEncodingError(RequestException):
    pass


class RetryError(RequestException):
    pass


class Timeout(RequestException):
    pass


class ConnectTimeout(ConnectionError, Timeout):
    pass


class ReadTimeout(Timeout):
    pass


class TooManyRedirects(RequestException):
    pass


class MissingSchema(RequestException, ValueError):
    pass


class InvalidSchema(RequestException, ValueError):
    pass


class InvalidHeader(RequestException, ValueError):
    pass


class InvalidJSONError(RequestException):
    pass


class JSONDecodeError(InvalidJSONError, json.JSONDecodeError):
    def __init__(self, message: str, document: str, position: int) -> None:
        json.JSONDecodeError.__init__(self, message, document, position)
        InvalidJSONError.__init__(self, *self.args)
