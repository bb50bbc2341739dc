from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from functools import cached_property, partialmethod
from typing import TYPE_CHECKING, Any, Self
from urllib.parse import urljoin, urlsplit

from requests._preparing import prepare_body, prepare_headers, prepare_url
from requests.auth import basic_header
from requests.exceptions import ConnectionError, InvalidSchema, TooManyRedirects
from requests.models import Headers, PreparedRequest, Response

from runtwice import web
from runtwice.refusal import refuse, refuse_arguments

if TYPE_CHECKING:
    from requests.adapters import BaseAdapter

# A scripted answer comes at once and over no wire, so these change nothing.
TRANSPORT_OPTIONS: dict[str, object] = {"timeout": None, "verify": True, "cert": None, "proxies": {}, "stream": False}
_REFUSED_OPTIONS = ("cookies", "files", "hooks")
MAX_REDIRECTS = 30


def require_arguments(function: str, given: Iterable[str], known: Container[str]) -> None:
    for name in given:
        if name not in known:
            raise TypeError(f"{function}() got an unexpected keyword argument {name!r}")


def _redirected(response: Response) -> PreparedRequest:
    before, status = response.request, response.status_code
    url = urljoin(response.url, response.headers["Location"])
    after = PreparedRequest(before.method, url, Headers(before.headers), before.body)
    if (status in (302, 303) and before.method != "HEAD") or (status, before.method) == (301, "POST"):
        after.method = "GET"
    if status < 307:
        after.body = None
        after.headers.pop("Content-Type", None)
    if urlsplit(url).netloc != urlsplit(before.url).netloc:
        after.headers.pop("Authorization", None)
    return after


class Session:
    def __init__(self) -> None:
        self.headers = Headers()
        self.params: Any = {}
        self.auth: tuple[str, str | None] | None = None

    @cached_property
    def adapters(self) -> dict[str, BaseAdapter]:
        """Made on first use, so that a plain request loads no urllib3."""
        from requests.adapters import HTTPAdapter

        return {"https://": HTTPAdapter(), "http://": HTTPAdapter()}

    def mount(self, prefix: str, adapter: BaseAdapter) -> None:
        self.adapters[prefix] = adapter

    def get_adapter(self, url: str) -> BaseAdapter:
        if prefixes := [prefix for prefix in self.adapters if url.lower().startswith(prefix.lower())]:
            return self.adapters[max(prefixes, key=len)]
        raise InvalidSchema(f"No connection adapters were found for {url!r}")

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

        transport = {name: options.get(name, default) for name, default in TRANSPORT_OPTIONS.items()}
        return self.send(PreparedRequest(method.upper(), url, sent, body), allow_redirects=allow_redirects, **transport)

    def send(self, request: PreparedRequest, *, allow_redirects: bool = True, **transport: Any) -> Response:
        history: list[Response] = []
        while (response := self._send_once(request, transport)).is_redirect and allow_redirects:
            if len(history) >= MAX_REDIRECTS:
                raise TooManyRedirects(f"Exceeded {MAX_REDIRECTS} redirects.", response=response)
            history.append(response)
            request = _redirected(response)
        response.history = history
        return response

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

    def _send_once(self, request: PreparedRequest, transport: dict[str, Any]) -> Response:
        if "adapters" in vars(self) or not request.url.lower().startswith(("http://", "https://")):
            return self.get_adapter(request.url).send(request, **transport)
        if answer := web.ask(request.method, request.url, request.headers, request.body):
            return Response(request, answer)
        raise ConnectionError(web.unreachable(request.url), request=request)

    def close(self) -> None:
        """There is no socket to release."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_details: object) -> None:
        self.close()
