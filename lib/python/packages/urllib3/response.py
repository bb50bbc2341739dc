# Loaded on demand.
from collections.abc import Mapping

from requests.models import Headers

from runtwice.web import REDIRECTS


class HTTPResponse:
    """As much of a response as a `Retry` is shown."""

    def __init__(self, body: str = "", headers: Mapping[str, str] | None = None, status: int = 0) -> None:
        self.data = body.encode()
        self.headers = Headers(headers)
        self.status = status

    def get_redirect_location(self) -> str | bool | None:
        return self.status in REDIRECTS and self.headers.get("Location")
