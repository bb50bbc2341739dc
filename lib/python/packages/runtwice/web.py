"""One exchange with the lab's scripted web, under every HTTP library."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import NamedTuple

from runtwice import host

REDIRECTS = (301, 302, 303, 307, 308)


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    body: str

    @property
    def reason(self) -> str:
        return HTTPStatus(self.status).phrase if self.status in HTTPStatus else ""


def ask(method: str, url: str, headers: Mapping[str, str], body: str | None) -> Answer | None:
    """None if nothing answers there."""
    answer = host.call("http", method=method, url=url, headers=dict(headers), body=body)
    if answer is None:
        return None
    length = {"Content-Length": str(len(answer["body"].encode()))}
    return Answer(answer["status"], length | answer["headers"], "" if method == "HEAD" else answer["body"])


def unreachable(url: str) -> str:
    return f"Nothing answers at {url}. Only the lab's own addresses can be reached."
