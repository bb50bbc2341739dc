# Loaded on demand.
import json
from dataclasses import dataclass
from typing import Any, Self

from httpx._exceptions import HTTPStatusError
from requests.models import Headers

from runtwice.refusal import refuse
from runtwice.web import Answer

_KINDS = {1: "Informational response", 3: "Redirect response", 4: "Client error", 5: "Server error"}
_URL_PARTS = """
    copy_add_param copy_merge_params copy_remove_param copy_set_param copy_with fragment host is_absolute_url
    is_relative_url netloc params password path port query raw_host raw_path scheme userinfo username"""


class URL(str):
    """It prints and compares as the real one does."""

    def __repr__(self) -> str:
        return f"URL({str(self)!r})"

    def __getattr__(self, name: str) -> Any:
        if name in _URL_PARTS.split():
            refuse(f"`httpx.URL.{name}`", "Use `urllib.parse.urlsplit(str(url))`.")
        raise AttributeError(name)


@dataclass(repr=False)
class Request:
    method: str
    url: URL
    headers: Headers
    content: bytes

    def __repr__(self) -> str:
        return f"<Request({self.method!r}, {str(self.url)!r})>"


class Response:
    encoding = "utf-8"

    def __init__(self, request: Request, answer: Answer) -> None:
        self.request, self.url = request, request.url
        self.status_code, self.reason_phrase = answer.status, answer.reason
        self.headers = Headers(answer.headers)
        self.text, self.content = answer.body, answer.body.encode()
        kind = answer.status // 100
        self.is_success, self.is_redirect = kind == 2, kind == 3
        self.is_client_error, self.is_server_error, self.is_error = kind == 4, kind == 5, kind >= 4

    def json(self, **options: Any) -> Any:
        return json.loads(self.text, **options)

    def raise_for_status(self) -> Self:
        """Unlike that of `requests`, it raises for a redirect too."""
        if not self.is_success:
            status = f"{self.status_code} {self.reason_phrase}"
            message = f"{_KINDS[self.status_code // 100]} {status!r} for url '{self.url}'"
            raise HTTPStatusError(message, request=self.request, response=self)
        return self

    def __repr__(self) -> str:
        return f"<Response [{self.status_code} {self.reason_phrase}]>"
