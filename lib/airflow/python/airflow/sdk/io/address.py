# Loaded on demand.
"""What an `ObjectStoragePath` can say without asking its store."""

import os
import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import PurePosixPath
from types import MappingProxyType
from typing import Any, Self
from urllib.parse import urlsplit

LOCAL = ("", "file", "local")
_URL = re.compile(r"(?:([A-Za-z][\w+]*)://(?:([^/@]*)@)?)?(.*)", re.DOTALL)


class Address:
    sep = root = "/"

    def __init__(self, *segments: str | os.PathLike[str], protocol: str | None = None, **storage_options: Any) -> None:
        first, *rest = segments or (".",)
        scheme, conn_id, path = _split(first)
        inherited = first.storage_options if isinstance(first, Address) else {"conn_id": conn_id} if conn_id else {}
        self._options = {**inherited, **storage_options}
        self.protocol = protocol or scheme
        is_local = self.protocol in LOCAL
        if is_local and self.protocol:
            path = os.path.join(os.getcwd(), path)
        for other, _, segment in map(_split, rest):
            if other not in ("", self.protocol):
                raise ValueError("can't combine incompatible UPath protocols")
            path = segment if other or (is_local and segment.startswith("/")) else f"{path.rstrip('/')}/{segment}"
        # An object's key may have two slashes in a row.
        self.drive, *names = ["", *filter(None, path.split("/"))] if is_local else path.rstrip("/").split("/")
        self._names = tuple(name for name in names if name != ".")

    @property
    def storage_options(self) -> Mapping[str, Any]:
        return MappingProxyType(self._options)

    @property
    def anchor(self) -> str:
        return f"{self.drive}/"

    @property
    def parts(self) -> tuple[str, ...]:
        return (self.anchor, *self._names)

    @property
    def path(self) -> str:
        return self.anchor + "/".join(self._names)

    @property
    def bucket(self) -> str:
        """As in Airflow, it begins with the connection's id, if there is one."""
        return urlsplit(str(self)).netloc

    container = bucket

    @property
    def key(self) -> str:
        return urlsplit(str(self)).path.lstrip("/")

    @property
    def namespace(self) -> str:
        return f"{self.protocol}://{self.bucket}" if self.bucket else self.protocol

    @property
    def name(self) -> str:
        return self._names[-1] if self._names else ""

    @property
    def stem(self) -> str:
        return PurePosixPath(self.name).stem

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix

    @property
    def suffixes(self) -> list[str]:
        return PurePosixPath(self.name).suffixes

    @property
    def parent(self) -> Self:
        return self._with_names(*self._names[:-1])

    @property
    def parents(self) -> tuple[Self, ...]:
        return tuple(self._with_names(*self._names[:count]) for count in reversed(range(len(self._names))))

    def _with_names(self, *names: str) -> Self:
        other = self.with_segments(self.anchor)
        other._names = names
        return other

    def with_segments(self, *segments: str | os.PathLike[str]) -> Self:
        return type(self)(*segments, protocol=self.protocol, **self._options)

    def joinpath(self, *segments: str | os.PathLike[str]) -> Self:
        return self.with_segments(self.path, *segments)

    def __truediv__(self, segment: object) -> Self:
        if not isinstance(segment, str | os.PathLike):
            return NotImplemented
        return self.joinpath(segment)

    def with_name(self, name: str) -> Self:
        return self._with_names(*self._names[:-1], PurePosixPath(self.name).with_name(name).name)

    def with_stem(self, stem: str) -> Self:
        return self._with_names(*self._names[:-1], PurePosixPath(self.name).with_stem(stem).name)

    def with_suffix(self, suffix: str) -> Self:
        return self._with_names(*self._names[:-1], PurePosixPath(self.name).with_suffix(suffix).name)

    def match(self, pattern: str) -> bool:
        """As in Airflow, the pattern must spell out the whole path: `*.csv` matches nothing in a folder."""
        wanted = self.with_segments(pattern).parts
        return len(wanted) == len(self.parts) and all(map(fnmatchcase, self.parts, wanted))

    def is_relative_to(self, other: str | os.PathLike[str]) -> bool:
        if isinstance(other, Address) and other.storage_options != self.storage_options:
            return False
        return PurePosixPath(self.path).is_relative_to(self.with_segments(other).path)

    def relative_to(self, other: str | os.PathLike[str]) -> Self:
        """As in Airflow, it only checks, and gives the whole path back."""
        if not self.is_relative_to(other):
            raise ValueError(f"{str(self)!r} is not in the subpath of {str(other)!r}")
        return self

    def is_absolute(self) -> bool:
        return True

    def absolute(self) -> Self:
        return self

    def resolve(self, strict: bool = False) -> Self:
        names: list[str] = []
        for name in self._names:
            names = names[:-1] if name == ".." else [*names, name]
        return self._with_names(*names)

    def samestore(self, other: object) -> bool:
        return isinstance(other, Address) and self._store_id == other._store_id

    @property
    def _store_id(self) -> tuple[str, str | None]:
        return self.protocol, self._options.get("conn_id")

    def __str__(self) -> str:
        protocol, conn_id = self._store_id
        return f"{protocol}://{f'{conn_id}@' if conn_id else ''}{self.path}" if protocol else self.path

    __fspath__ = as_posix = as_uri = __str__

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return self.samestore(other) and str(self) == str(other)

    def __lt__(self, other: Self) -> bool:
        return self.parts < other.parts

    def __hash__(self) -> int:
        return hash(str(self))


def _split(segment: str | os.PathLike[str]) -> tuple[str, ...]:
    """The protocol, the connection's id and the path."""
    found = _URL.fullmatch(os.fspath(segment))
    return found.groups("") if found else ()
