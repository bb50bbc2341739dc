# Loaded on demand.
"""`urlopen` and `urlretrieve`, over the lab's scripted world. Nothing reaches a network."""

import re
import tempfile
from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any
from urllib.error import ContentTooShortError as ContentTooShortError
from urllib.error import HTTPError as HTTPError
from urllib.error import URLError as URLError
from urllib.parse import quote as quote
from urllib.parse import unquote as unquote
from urllib.parse import urldefrag, urlsplit
from urllib.parse import urljoin as urljoin
from urllib.parse import urlparse as urlparse

from runtwice import web
from runtwice.http_message import HTTPMessage, HTTPResponse
from runtwice.refusal import refuse, refuse_arguments

_MAX_REDIRECTS = 10
_BLOCK_BYTES = 8192


class InvalidURL(Exception):
    __module__ = "http.client"


class Request:
    def __init__(
        self,
        url: str,
        data: Any = None,
        headers: Mapping[str, str] | None = None,
        origin_req_host: str | None = None,
        unverifiable: bool = False,
        method: str | None = None,
    ) -> None:
        self.full_url = url.strip()
        if not self.type:
            raise ValueError(f"unknown url type: {url!r}")
        self.data = data
        self.headers = {name.capitalize(): value for name, value in (headers or {}).items()}
        if method:
            self.method = method

    @property
    def type(self) -> str:
        return urlsplit(self.full_url).scheme

    @property
    def host(self) -> str:
        return urlsplit(self.full_url).netloc

    @property
    def selector(self) -> str:
        return urlsplit(self.full_url)._replace(scheme="", netloc="", fragment="").geturl()

    def get_method(self) -> str:
        return getattr(self, "method", "GET" if self.data is None else "POST")

    def get_full_url(self) -> str:
        return self.full_url

    def add_header(self, key: str, val: str) -> None:
        self.headers[key.capitalize()] = val

    def has_header(self, header_name: str) -> bool:
        return header_name in self.headers

    def get_header(self, header_name: str, default: str | None = None) -> str | None:
        return self.headers.get(header_name, default)

    def remove_header(self, header_name: str) -> None:
        self.headers.pop(header_name, None)

    def header_items(self) -> list[tuple[str, str]]:
        return list(self.headers.items())


class OpenerDirector:
    def __init__(self) -> None:
        self.addheaders: list[tuple[str, str]] = []

    def open(self, fullurl: str | Request, data: Any = None, timeout: float | None = None) -> HTTPResponse:
        request = Request(fullurl) if isinstance(fullurl, str) else fullurl
        if data is not None:
            request.data = data
        request.headers = {name.capitalize(): value for name, value in self.addheaders} | request.headers
        return _follow(request)


_opener = OpenerDirector()


def build_opener(*handlers: object) -> OpenerDirector:
    refuse_arguments("build_opener", handlers=handlers or None)
    return OpenerDirector()


def install_opener(opener: OpenerDirector) -> None:
    global _opener
    _opener = opener


def urlopen(
    url: str | Request, data: Any = None, timeout: float | None = None, *, context: object = None
) -> HTTPResponse:
    """A scripted answer comes at once, so `timeout` changes nothing."""
    refuse_arguments("urlopen", context=context)
    return _opener.open(url, data, timeout)


def _follow(request: Request) -> HTTPResponse:
    for _ in range(_MAX_REDIRECTS):
        response = _exchange(request)
        if not (following := _redirected(request, response)):
            break
        request = following
    else:
        response = _exchange(request)
    if not HTTPStatus.OK <= response.status < HTTPStatus.MULTIPLE_CHOICES:
        headers: Any = response.headers
        raise HTTPError(response.url, response.status, response.reason, headers, response)
    return response


def _exchange(request: Request) -> HTTPResponse:
    if request.type in ("data", "file", "ftp"):
        refuse(f"Opening a `{request.type}:` address with urlopen")
    if request.type not in ("http", "https"):
        raise URLError(f"unknown url type: {request.type}")
    body = _body(request.data)
    if unsafe := re.search(r"[\x00-\x20\x7f]", request.selector):
        raise InvalidURL(f"URL can't contain control characters. {request.selector!r} (found at least {unsafe[0]!r})")
    # The request line is sent as ASCII, so other letters must be quoted first.
    request.selector.encode("ascii")
    headers = {} if body is None else {"Content-type": "application/x-www-form-urlencoded"}
    headers |= {name: str(value) for name, value in request.headers.items()}
    if answer := web.ask(request.get_method(), urldefrag(request.full_url).url, headers, body):
        return HTTPResponse(request.full_url, answer)
    raise URLError(ConnectionRefusedError(111, web.unreachable(request.full_url)))


def _body(data: Any) -> str | None:
    if isinstance(data, str):
        raise TypeError("POST data should be bytes, an iterable of bytes, or a file object. It cannot be of type str.")
    if data is None:
        return None
    return (data if isinstance(data, bytes | bytearray) else b"".join(data)).decode(errors="replace")


def _redirected(request: Request, response: HTTPResponse) -> Request | None:
    """A body is never sent again: a POST either becomes a GET, or is not followed."""
    method, location = request.get_method(), response.headers["Location"]
    may_follow = method in ("GET", "HEAD") or (method == "POST" and response.status < HTTPStatus.TEMPORARY_REDIRECT)
    if response.status not in web.REDIRECTS or not (location and may_follow):
        return None
    headers = {name: value for name, value in request.headers.items() if name not in ("Content-length", "Content-type")}
    url = urljoin(request.full_url, quote(location, safe="!#$%&'()*+,/:;=?@[]~"))
    return Request(url, headers=headers, method="HEAD" if method == "HEAD" else "GET")


def urlretrieve(
    url: str,
    filename: str | None = None,
    reporthook: Callable[[int, int, int], object] | None = None,
    data: Any = None,
) -> tuple[str, HTTPMessage]:
    response = urlopen(url, data)
    content = response.read()
    with open(filename, "wb") if filename else tempfile.NamedTemporaryFile(delete=False) as file:
        file.write(content)
    if reporthook:
        for block in range(-(-len(content) // _BLOCK_BYTES) + 1):
            reporthook(block, _BLOCK_BYTES, len(content))
    return filename or file.name, response.headers
