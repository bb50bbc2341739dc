# Loaded on demand.
"""What a session sends a request through. `HTTPAdapter` repeats it for as long as its `Retry` says."""

import logging
from typing import Any
from urllib.parse import urlsplit

from requests import exceptions
from requests.models import PreparedRequest, Response
from urllib3.exceptions import InvalidHeader, MaxRetryError, NewConnectionError, ResponseError
from urllib3.response import HTTPResponse
from urllib3.util.retry import Retry as Retry

from runtwice import web

DEFAULT_POOLBLOCK = False
DEFAULT_POOLSIZE = 10
DEFAULT_RETRIES = 0

_log = logging.getLogger("urllib3.connectionpool")


class BaseAdapter:
    def send(self, request: PreparedRequest, *args: Any, **kwargs: Any) -> Response:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError


class HTTPAdapter(BaseAdapter):
    def __init__(
        self,
        pool_connections: int = DEFAULT_POOLSIZE,
        pool_maxsize: int = DEFAULT_POOLSIZE,
        max_retries: Retry | int | None = DEFAULT_RETRIES,
        pool_block: bool = DEFAULT_POOLBLOCK,
    ) -> None:
        self.max_retries = Retry(0, read=False) if max_retries == DEFAULT_RETRIES else Retry.from_int(max_retries)

    def send(
        self,
        request: PreparedRequest,
        stream: bool = False,
        timeout: object = None,
        verify: object = True,
        cert: object = None,
        proxies: object = None,
    ) -> Response:
        try:
            return Response(request, _with_retries(request, Retry.from_int(self.max_retries)))
        except MaxRetryError as error:
            kind = exceptions.RetryError if isinstance(error.reason, ResponseError) else exceptions.ConnectionError
            raise kind(error, request=request) from None
        except InvalidHeader as error:
            raise exceptions.InvalidHeader(error, request=request) from None

    def close(self) -> None:
        """There is no socket to release."""


def _with_retries(request: PreparedRequest, retries: Retry) -> web.Answer:
    method, path, address = request.method, request.path_url, urlsplit(request.url)
    port = address.port or (443 if address.scheme == "https" else 80)
    pool = f"{address.scheme.upper()}ConnectionPool(host={address.hostname!r}, port={port})"
    while True:
        answer = web.ask(method, request.url, request.headers, request.body)
        if answer is None:
            error = NewConnectionError(pool, web.unreachable(request.url))
            retries = retries.increment(method, path, error=error, _pool=pool)
            retries.sleep()
            _log.warning("Retrying (%r) after connection broken by '%r': %s", retries, error, path)
            continue
        response = HTTPResponse(answer.body, answer.headers, answer.status)
        if not retries.is_retry(method, answer.status, bool(response.headers.get("Retry-After"))):
            return answer
        try:
            retries = retries.increment(method, path, response=response, _pool=pool)
        except MaxRetryError:
            if retries.raise_on_status:
                raise
            return answer
        retries.sleep(response)
