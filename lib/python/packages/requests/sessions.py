from collections.abc import Container, Iterable, Mapping
from functools import partialmethod
from typing import Any, Self
from urllib.parse import urljoin

from requests._preparing import prepare_body, prepare_headers, prepare_url
from requests.auth import basic_header
from requests.exceptions import ConnectionError, TooManyRedirects
from requests.models import Headers, Response

from runtwice import host
from runtwice.refusal import refuse, refuse_arguments

# A scripted answer comes at once and over no wire, so these change nothing.
TRANSPORT_OPTIONS = ("timeout", "verify", "cert", "proxies", "stream")
_REFUSED_OPTIONS = ("cookies", "files", "hooks")
MAX_REDIRECTS = 30


def require_arguments(function: str, given: Iterable[str], known: Container[str]) -> None:
    for name in given:
        if name not in known:
            raise TypeError(f"{function}() got an unexpected keyword argument {name!r}")


class Session:
    def __init__(self) -> None:
        self.headers = Headers()
        self.params: Any = {}
        self.auth: tuple[str, str | None] | None = None

    def request(
        self,
        method: str,
        url: str,
        params: Any = None,
        data: Any = None,
        headers: Mapping[str, str] | None = None,
        json: object = None,
        auth: tuple[str, str | None] | None = None,
        allow_redirects: bool = True,
        **options: object,
    ) -> Response:
        require_arguments("Session.request", options, (*TRANSPORT_OPTIONS, *_REFUSED_OPTIONS))
        refuse_arguments("a request", **{name: options.get(name) for name in _REFUSED_OPTIONS})
        if isinstance(params or {}, Mapping) and isinstance(self.params, Mapping):
            params = {**self.params, **(params or {})}
        url = prepare_url(url, params or self.params)
        sent = prepare_headers({**self.headers, **(headers or {})})
        body = prepare_body(data, json)
        if body is not None and not data:
            sent.setdefault("Content-Type", "application/json")
        if credentials := auth or self.auth:
            if not issubclass(type(credentials), tuple):
                refuse(f"Authentication by {type(credentials).__name__}", "Pass a login and a password, or a header.")
            sent["Authorization"] = basic_header(*credentials)

        for _ in range(MAX_REDIRECTS + 1):
            response = self._send(method.upper(), url, sent, body)
            if not (allow_redirects and response.status_code // 100 == 3 and "Location" in response.headers):
                return response
            url = urljoin(url, response.headers["Location"])
            if response.status_code < 307:
                method, body = "GET", None
        raise TooManyRedirects(f"Exceeded {MAX_REDIRECTS} redirects.")

    def get(self, url: str, params: Any = None, **options: Any) -> Response:
        return self.request("GET", url, params, **options)

    def post(self, url: str, data: Any = None, json: object = None, **options: Any) -> Response:
        return self.request("POST", url, data=data, json=json, **options)

    def _upload(self, method: str, url: str, data: Any = None, **options: Any) -> Response:
        return self.request(method, url, data=data, **options)

    put = partialmethod(_upload, "PUT")
    patch = partialmethod(_upload, "PATCH")
    head = partialmethod(request, "HEAD", allow_redirects=False)
    delete = partialmethod(request, "DELETE")

    def _send(self, method: str, url: str, headers: Headers, body: str | None) -> Response:
        answer = host.call("http", method=method, url=url, headers=dict(headers), body=body)
        if answer is None:
            raise ConnectionError(f"Nothing answers at {url}. Only the lab's own addresses can be reached.")
        return Response(url, **answer)

    def close(self) -> None:
        """There is no socket to release."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_details: object) -> None:
        self.close()
