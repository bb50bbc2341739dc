import json
from collections import UserDict
from collections.abc import Iterator, Mapping
from http import HTTPStatus
from typing import Any

from requests.exceptions import HTTPError, JSONDecodeError


class Headers(UserDict[str, str]):
    """Names have no letter case."""

    def __setitem__(self, key: str, item: str) -> None:
        self.data[key.title()] = item

    def __getitem__(self, key: str) -> str:
        return self.data[key.title()]

    def __contains__(self, key: object) -> bool:
        return str(key).title() in self.data


class Response:
    encoding = "utf-8"

    def __init__(self, url: str, status: int, headers: Mapping[str, str], body: str) -> None:
        self.url = url
        self.status_code = status
        self.reason = HTTPStatus(status).phrase if status in HTTPStatus else ""
        self.headers = Headers(headers)
        self.text = body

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
            raise JSONDecodeError(str(error)) from None

    def iter_lines(self, decode_unicode: bool = False) -> Iterator[str | bytes]:
        return iter((self.text if decode_unicode else self.content).splitlines())

    def raise_for_status(self) -> None:
        if not self.ok:
            side = "Client" if self.status_code < 500 else "Server"
            raise HTTPError(f"{self.status_code} {side} Error: {self.reason} for url: {self.url}", response=self)

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return f"<Response [{self.status_code}]>"
