import json
from collections import UserDict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import urlsplit

from requests.exceptions import HTTPError, JSONDecodeError

from runtwice.web import REDIRECTS, Answer


class Headers(UserDict[str, str]):
    """Names have no letter case."""

    def __setitem__(self, key: str, item: str) -> None:
        self.data[key.title()] = item

    def __getitem__(self, key: str) -> str:
        return self.data[key.title()]

    def __contains__(self, key: object) -> bool:
        return str(key).title() in self.data

    def __delitem__(self, key: str) -> None:
        del self.data[key.title()]


@dataclass(repr=False)
class PreparedRequest:
    method: str
    url: str
    headers: Headers
    body: str | None

    @property
    def path_url(self) -> str:
        return urlsplit(self.url)._replace(scheme="", netloc="", fragment="").geturl()

    def __repr__(self) -> str:
        return f"<PreparedRequest [{self.method}]>"


class Response:
    encoding = "utf-8"

    def __init__(self, request: PreparedRequest, answer: Answer) -> None:
        self.request = request
        self.url = request.url
        self.status_code = answer.status
        self.reason = answer.reason
        self.headers = Headers(answer.headers)
        self.text = answer.body
        self.history: list[Response] = []

    @property
    def is_redirect(self) -> bool:
        return self.status_code in REDIRECTS and "Location" in self.headers

    @property
    def content(self) -> bytes:
        return self.text.encode()

    @property
    def ok(self) -> bool:
        return self.status_code < 400

    def json(self, **options: Any) -> Any:
        try:
            return json.loads(self.text, **options)
        except json.JSONDecodeError as error:
            raise JSONDecodeError(error.msg, error.doc, error.pos) from None

    def iter_content(self, chunk_size: int | None = 1, decode_unicode: bool = False) -> Iterator[str | bytes]:
        whole = self.text if decode_unicode else self.content
        step = chunk_size or len(whole) or 1
        return (whole[start : start + step] for start in range(0, len(whole), step))

    def iter_lines(self, decode_unicode: bool = False) -> Iterator[str | bytes]:
        return iter((self.text if decode_unicode else self.content).splitlines())

    def raise_for_status(self) -> None:
        if not self.ok:
            side = "Client" if self.status_code < 500 else "Server"
            raise HTTPError(f"{self.status_code} {side} Error: {self.reason} for url: {self.url}", response=self)

    def close(self) -> None:
        """There is no socket to release."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_details: object) -> None:
        self.close()

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return f"<Response [{self.status_code}]>"
