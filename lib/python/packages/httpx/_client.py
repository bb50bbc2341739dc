# Loaded on demand.
from collections.abc import Mapping
from functools import partialmethod
from typing import Any, Self
from urllib.parse import urlsplit

import requests
from httpx._exceptions import ConnectError, TooManyRedirects, UnsupportedProtocol
from httpx._models import URL, Request, Response

from runtwice.refusal import refuse_arguments
from runtwice.web import Answer

# A scripted answer comes at once and over no wire, so these change nothing.
_TRANSPORT_OPTIONS = ("timeout", "verify", "cert", "proxy", "trust_env")


class Timeout:
    def __init__(self, timeout: float | None = None, **parts: float | None) -> None:
        vars(self).update(dict.fromkeys(("connect", "read", "write", "pool"), timeout), **parts)


def _refuse_others(owner: str, options: Mapping[str, object]) -> None:
    refuse_arguments(owner, **{name: value for name, value in options.items() if name not in _TRANSPORT_OPTIONS})


def _as_text(value: object) -> object:
    """httpx spells out what `requests` would capitalise or leave out."""
    if isinstance(value, list | tuple):
        return [_as_text(item) for item in value]
    return "" if value is None else str(value).lower() if isinstance(value, bool) else value


def _fields(given: Any) -> Any:
    return {name: _as_text(value) for name, value in given.items()} if isinstance(given, Mapping) else given


class Client:
    """It sends through `requests`, and changes what the two libraries do differently."""

    def __init__(
        self,
        *,
        base_url: str = "",
        params: Mapping[str, object] | None = None,
        headers: Mapping[str, str] | None = None,
        auth: tuple[str, str] | None = None,
        follow_redirects: bool = False,
        **options: object,
    ) -> None:
        _refuse_others("httpx.Client", options)
        self._session = requests.Session()
        self._session.params, self._session.auth = _fields(params or {}), auth
        self.base_url, self.follow_redirects = URL(base_url), follow_redirects
        self.headers = self._session.headers
        self.headers.update(headers or {})

    def request(
        self,
        method: str,
        url: str,
        *,
        params: Any = None,
        content: str | bytes | None = None,
        data: Any = None,
        json: object = None,
        headers: Mapping[str, str] | None = None,
        auth: tuple[str, str] | None = None,
        follow_redirects: bool | None = None,
        **options: object,
    ) -> Response:
        _refuse_others("a request", options)
        if self.base_url and "://" not in url:
            url = f"{self.base_url.rstrip('/')}/{url.lstrip('/')}"
        if not url.lower().startswith(("http://", "https://")):
            raise UnsupportedProtocol("Request URL is missing an 'http://' or 'https://' protocol.")
        if params is not None or self._session.params:
            # Here `params` replace the address's own query.
            url = urlsplit(url)._replace(query="").geturl()
        follows = self.follow_redirects if follow_redirects is None else follow_redirects
        try:
            got = self._session.request(
                method, url, _fields(params), content or _fields(data), headers, json, auth, follows
            )
        except requests.TooManyRedirects:
            raise TooManyRedirects("Exceeded maximum allowed redirects.") from None
        except requests.ConnectionError as error:
            raise ConnectError(str(error), request=error.request and _request(error.request)) from None
        return Response(_request(got.request), Answer(got.status_code, dict(got.headers), got.text))

    get = partialmethod(request, "GET")
    head = partialmethod(request, "HEAD")
    post = partialmethod(request, "POST")
    put = partialmethod(request, "PUT")
    patch = partialmethod(request, "PATCH")
    delete = partialmethod(request, "DELETE")

    def close(self) -> None:
        """There is no socket to release."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_details: object) -> None:
        self.close()


def _request(sent: requests.PreparedRequest) -> Request:
    return Request(sent.method, URL(sent.url), sent.headers, (sent.body or "").encode())
