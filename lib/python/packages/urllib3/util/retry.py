# Loaded on demand.
"""When a request is repeated, and after how long. The waits are sleeps, so they pass on the simulated clock."""

import contextlib
import random
import time
from collections.abc import Collection
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Any, ClassVar, NamedTuple, Self

from urllib3.exceptions import (
    ConnectTimeoutError,
    InvalidHeader,
    MaxRetryError,
    ProtocolError,
    ReadTimeoutError,
    ResponseError,
)
from urllib3.response import HTTPResponse

_COUNTERS = ("total", "connect", "read", "redirect", "status", "other")
_HTTP_DATES = (
    "%a, %d %b %Y %H:%M:%S %Z",
    "%a, %d %b %Y %H:%M:%S %z",
    "%A, %d-%b-%y %H:%M:%S %Z",
    "%a %b %d %H:%M:%S %Y",
)


class RequestHistory(NamedTuple):
    method: str | None
    url: str | None
    error: Exception | None
    status: int | None
    redirect_location: str | None


@dataclass(repr=False, eq=False)
class Retry:
    """Each counter is the number of retries left. None is no limit, and False raises the error itself."""

    DEFAULT_ALLOWED_METHODS = frozenset(("HEAD", "GET", "PUT", "DELETE", "OPTIONS", "TRACE"))
    DEFAULT_REMOVE_HEADERS_ON_REDIRECT = frozenset(("Cookie", "Authorization", "Proxy-Authorization"))
    RETRY_AFTER_STATUS_CODES = frozenset((413, 429, 503))
    DEFAULT_BACKOFF_MAX = 120
    DEFAULT_RETRY_AFTER_MAX = 21_600
    DEFAULT: ClassVar["Retry"]

    total: int | None = 10
    connect: int | None = None
    read: int | None = None
    redirect: int | None = None
    status: int | None = None
    other: int | None = None
    allowed_methods: Collection[str] | None = DEFAULT_ALLOWED_METHODS
    status_forcelist: Collection[int] | None = None
    backoff_factor: float = 0
    backoff_max: float = DEFAULT_BACKOFF_MAX
    raise_on_redirect: bool = True
    raise_on_status: bool = True
    history: tuple[RequestHistory, ...] = ()
    respect_retry_after_header: bool = True
    remove_headers_on_redirect: Collection[str] = DEFAULT_REMOVE_HEADERS_ON_REDIRECT
    backoff_jitter: float = 0.0
    retry_after_max: int = DEFAULT_RETRY_AFTER_MAX

    def __post_init__(self) -> None:
        if self.total is False or self.redirect is False:
            self.redirect, self.raise_on_redirect = 0, False
        self.status_forcelist = self.status_forcelist or set()
        self.history = self.history or ()
        self.remove_headers_on_redirect = frozenset(map(str.lower, self.remove_headers_on_redirect))

    @classmethod
    def from_int(
        cls, retries: "Retry | int | None", redirect: int | None = True, default: "Retry | int | None" = None
    ) -> "Retry":
        given = next(one for one in (retries, default, cls.DEFAULT) if one is not None)
        return given if isinstance(given, Retry) else cls(given, redirect=None if redirect else False)

    def new(self, **changes: Any) -> Self:
        return type(self)(**{field.name: getattr(self, field.name) for field in fields(Retry)} | changes)

    def is_retry(self, method: str, status_code: int, has_retry_after: bool = False) -> bool:
        invited = self.respect_retry_after_header and has_retry_after and status_code in self.RETRY_AFTER_STATUS_CODES
        listed = status_code in (self.status_forcelist or ())
        return self._is_method_retryable(method) and (listed or bool(invited and self.total))

    def _is_method_retryable(self, method: str) -> bool:
        return not self.allowed_methods or method.upper() in self.allowed_methods

    def is_exhausted(self) -> bool:
        return any((getattr(self, name) or 0) < 0 for name in _COUNTERS)

    def increment(
        self,
        method: str | None = None,
        url: str | None = None,
        response: HTTPResponse | None = None,
        error: Exception | None = None,
        _pool: object = None,
        _stacktrace: object = None,
    ) -> Self:
        """What is left after one more failure. Raises if that is nothing."""
        status = response.status if response and not error else None
        location = response.headers["Location"] if response and status and response.get_redirect_location() else None
        counter = _counter_of(error) if error else "redirect" if location else "status" if status else "total"
        if error and self._gives_up_at_once(counter, method):
            raise error
        counts = {name: left - 1 for name in {"total", counter} if (left := getattr(self, name)) is not None}
        after = self.new(**counts, history=(*self.history, RequestHistory(method, url, error, status, location)))
        if not after.is_exhausted():
            return after
        what = "redirects" if location else f"{status} error responses" if status else "error responses"
        reason = error or ResponseError(f"too many {what}")
        raise MaxRetryError(_pool, url, reason) from reason

    def _gives_up_at_once(self, counter: str, method: str | None) -> bool:
        if counter == "read" and not (method and self._is_method_retryable(method)):
            return True
        return self.total is False or (counter != "other" and getattr(self, counter) is False)

    def get_backoff_time(self) -> float:
        """The first retry comes at once. The second waits twice the factor, and each later one twice as long."""
        failures = 0
        for past in self.history:
            failures = 0 if past.redirect_location else failures + 1
        if failures < 2:
            return 0
        jitter = random.random() * self.backoff_jitter if self.backoff_jitter else 0
        return float(max(min(self.backoff_factor * 2 ** (failures - 1) + jitter, self.backoff_max), 0))

    def parse_retry_after(self, retry_after: str) -> float:
        text = retry_after.strip()
        seconds = int(text) if text.isascii() and text.isdigit() else _http_date(text) - time.time()
        return min(max(seconds, 0), self.retry_after_max)

    def get_retry_after(self, response: HTTPResponse) -> float | None:
        header = response.headers.get("Retry-After")
        return None if header is None else self.parse_retry_after(header)

    def sleep_for_retry(self, response: HTTPResponse) -> bool:
        if seconds := self.get_retry_after(response):
            time.sleep(seconds)
        return bool(seconds)

    def sleep(self, response: HTTPResponse | None = None) -> None:
        if response and self.respect_retry_after_header and self.sleep_for_retry(response):
            return
        if (seconds := self.get_backoff_time()) > 0:
            time.sleep(seconds)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)}' for name in _COUNTERS[:-1])})"


Retry.DEFAULT = Retry(3)


def _counter_of(error: Exception) -> str:
    if isinstance(error, ConnectTimeoutError):
        return "connect"
    return "read" if isinstance(error, ReadTimeoutError | ProtocolError) else "other"


def _http_date(text: str) -> float:
    for shape in _HTTP_DATES:
        with contextlib.suppress(ValueError):
            moment = datetime.strptime(text, shape)
            return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    raise InvalidHeader(f"Invalid Retry-After header: {text}")
