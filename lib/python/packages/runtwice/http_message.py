# Loaded on demand.
"""A response as `urlopen` gives it. The real classes rest on sockets and on `email`, which the lab leaves out."""

import io
import re
from collections.abc import Iterator, Mapping
from typing import Any

from runtwice.web import Answer


class HTTPMessage:
    """Headers. Names have no letter case, and one that is missing gives None."""

    def __init__(self, headers: Mapping[str, str]) -> None:
        self._headers = dict(headers)

    def get(self, name: str, failobj: Any = None) -> Any:
        return self.get_all(name, [failobj])[0]

    __getitem__ = get

    def get_all(self, name: str, failobj: Any = None) -> Any:
        return [value for key, value in self.items() if key.lower() == name.lower()] or failobj

    def keys(self) -> list[str]:
        return list(self._headers)

    def values(self) -> list[str]:
        return list(self._headers.values())

    def items(self) -> list[tuple[str, str]]:
        return list(self._headers.items())

    def get_content_type(self) -> str:
        return self.get("Content-Type", "text/plain").partition(";")[0].strip().lower()

    def get_content_charset(self, failobj: str | None = None) -> str | None:
        found = re.search(r'charset="?([\w-]+)', self.get("Content-Type", "").lower())
        return found[1] if found else failobj

    def __contains__(self, name: str) -> bool:
        return self.get(name) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._headers)

    def __len__(self) -> int:
        return len(self._headers)

    def __str__(self) -> str:
        return "".join(f"{name}: {value}\n" for name, value in self.items()) + "\n"


class HTTPResponse(io.BytesIO):
    version = 11

    def __init__(self, url: str, answer: Answer) -> None:
        super().__init__(answer.body.encode())
        self.url = url
        self.status = self.code = answer.status
        self.reason = self.msg = answer.reason
        self.headers = HTTPMessage(answer.headers)

    @property
    def length(self) -> int:
        return len(self.getvalue()) - self.tell()

    def read(self, amt: int | None = None, /) -> bytes:
        """Reading after the `with` block finds nothing, and raises nothing."""
        return b"" if self.closed else super().read(amt)

    def seekable(self) -> bool:
        return False

    def seek(self, *_where: int) -> int:
        raise io.UnsupportedOperation("seek")

    def getheader(self, name: str, default: str | None = None) -> str | None:
        return self.headers.get(name, default)

    def getheaders(self) -> list[tuple[str, str]]:
        return self.headers.items()

    def info(self) -> HTTPMessage:
        return self.headers

    def geturl(self) -> str:
        return self.url

    def getcode(self) -> int:
        return self.status
