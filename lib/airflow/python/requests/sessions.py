import json as json_module
from collections.abc import Mapping
from functools import partialmethod
from typing import Any, Self
from urllib.parse import urlencode, urljoin

from requests.auth import basic_header
from requests.exceptions import ConnectionError, MissingSchema, TooManyRedirects
from requests.models import Headers, Response

from runtwice import host
from runtwice.refusal import refuse, refuse_arguments

# A scripted answer comes at once and over no wire, so these change nothing.
TRANSPORT_OPTIONS = ("timeout", "verify", "cert", "proxies", "stream")
MAX_REDIRECTS = 30


def _encoded(fields: Any) -> str:
    if isinstance(fields, str | bytes):
        return fields.decode() if isinstance(fields, bytes) else fields
    return urlencode([(name, value) for name, value in dict(fields).items() if value is not None], doseq=True)


class Session:
    def __init__(self) -> None:
        self.headers = Headers()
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
        refuse_arguments("a request", **{name: options[name] for name in options if name not in TRANSPORT_OPTIONS})
        if "://" not in url:
            raise MissingSchema(f"Invalid URL {url!r}: No scheme supplied. Perhaps you meant https://{url}?")
        if query := _encoded(params or ""):
            url += ("&" if "?" in url else "?") + query
        sent = Headers({**self.headers, **(headers or {})})
        body = _encoded(data) if data else None
        if body is None and json is not None:
            body = json_module.dumps(json)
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

    def _upload(self, method: str, url: str, data: Any = None, **options: Any) -> Response:
        return self.request(method, url, data=data, **options)

    post = partialmethod(_upload, "POST")
    put = partialmethod(_upload, "PUT")
    patch = partialmethod(_upload, "PATCH")
    head = partialmethod(request, "HEAD", allow_redirects=False)
    delete = partialmethod(request, "DELETE")

    def _send(self, method: str, url: str, headers: Headers, body: str | None) -> Response:
        fields = {name: str(value) for name, value in headers.items()}
        answer = host.call("http", method=method, url=url, headers=fields, body=body)
        if answer is None:
            raise ConnectionError(f"Nothing answers at {url}. Only the lab's own addresses can be reached.")
        return Response(url, **answer)

    def close(self) -> None:
        """There is no socket to release."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_details: object) -> None:
        self.close()
