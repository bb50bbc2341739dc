# Loaded on demand.
from __future__ import annotations

import glob
import io
import re
import shutil
import stat
from collections.abc import Callable, Iterator
from typing import IO, Any, Self

from airflow.sdk.io.address import LOCAL, Address
from airflow.sdk.io.stores import S3, Files
from runtwice.refusal import refuse, refuse_arguments


class stat_result(dict[str, Any]):
    st_size = property(lambda self: self["size"])
    st_mode = property(lambda self: self.get("mode", stat.S_IFREG if self["type"] == "file" else stat.S_IFDIR))
    st_mtime = property(
        lambda self: self["LastModified"].timestamp() if "LastModified" in self else self.get("mtime", 0)
    )


class ObjectStoragePath(Address):
    """A path like pathlib's, to a file or to an object in S3."""

    __version__ = 1

    @property
    def _store(self) -> Files | S3:
        if self.protocol in LOCAL:
            return Files()
        if self.protocol not in ("s3", "s3a", "s3n"):
            refuse(f"An ObjectStoragePath on `{self.protocol}://`", "Use `s3://` or `file://`.")
        return S3()

    def _kind(self) -> str | None:
        info = self._store.info(self.path)
        return info["type"] if info else None

    def exists(self, *, follow_symlinks: bool = True) -> bool:
        return self._kind() is not None

    def is_file(self) -> bool:
        return self._kind() == "file"

    def is_dir(self) -> bool:
        return self._kind() == "directory"

    def stat(self) -> stat_result:
        if not (info := self._store.info(self.path)):
            raise FileNotFoundError(self.path)
        return stat_result(info, protocol=self.protocol, conn_id=self._options.get("conn_id"))

    def size(self) -> int:
        return self.stat().st_size

    def open(
        self,
        mode: str = "r",
        *,
        encoding: str | None = None,
        errors: str | None = None,
        newline: str | None = None,
        buffering: int | None = None,
        block_size: int | None = None,
        **options: object,
    ) -> IO[Any]:
        refuse_arguments("ObjectStoragePath.open", **options)
        stream = self._store.open(self.path, re.sub("[bt]", "", mode) + "b")
        return stream if "b" in mode else io.TextIOWrapper(stream, encoding or "utf-8", errors, newline)

    def read_bytes(self) -> bytes:
        with self.open("rb") as file:
            return file.read()

    def read_text(self, encoding: str | None = None, errors: str | None = None, newline: str | None = None) -> str:
        with self.open(encoding=encoding, errors=errors, newline=newline) as file:
            return file.read()

    def write_bytes(self, data: bytes) -> int:
        view = memoryview(data)
        with self.open("wb") as file:
            return file.write(view)

    def write_text(
        self, data: str, encoding: str | None = None, errors: str | None = None, newline: str | None = None
    ) -> int:
        if not isinstance(data, str):
            raise TypeError(f"data must be str, not {type(data).__name__}")
        with self.open("w", encoding=encoding, errors=errors, newline=newline) as file:
            return file.write(data)

    def touch(self, mode: int = 0o666, exist_ok: bool = True) -> None:
        if not self.exists():
            self.write_bytes(b"")
        elif not exist_ok:
            raise FileExistsError(str(self))

    def mkdir(self, mode: int = 0o777, parents: bool = False, exist_ok: bool = False) -> None:
        if not self.exists():
            self._store.mkdir(self.path, parents)
        elif not (exist_ok and self.is_dir()):
            raise FileExistsError(str(self))

    def iterdir(self) -> Iterator[Self]:
        if self.is_file():
            raise NotADirectoryError(str(self))
        yield from (self / name for name in self._store.names(self.path))

    def _below(self) -> Iterator[tuple[str, Self]]:
        """Everything in the folder at any depth, each with its path from there. A folder precedes what it holds."""
        for child in self.iterdir() if self.is_dir() else ():
            yield child.name, child
            yield from ((f"{child.name}/{name}", found) for name, found in child._below())

    def glob(self, pattern: str, *, case_sensitive: bool | None = None) -> Iterator[Self]:
        matches = re.compile(glob.translate(pattern, recursive=True, include_hidden=True)).match
        itself = [("", self)] if pattern == "**" and self.is_dir() else []
        yield from (found for name, found in sorted([*itself, *self._below()]) if matches(name))

    def rglob(self, pattern: str, *, case_sensitive: bool | None = None) -> Iterator[Self]:
        return self.glob(f"**/{pattern}")

    def unlink(self, missing_ok: bool = False) -> None:
        if self.exists():
            self._store.remove(self.path, recursive=False)
        elif not missing_ok:
            raise FileNotFoundError(str(self))

    def rmdir(self, recursive: bool = True) -> None:
        """Unlike pathlib's, it deletes all that the folder holds."""
        if not self.is_dir():
            raise NotADirectoryError(str(self))
        if not recursive and next(self.iterdir()):
            raise OSError(f"Not recursive and directory not empty: {self}")
        self._store.remove(self.path, recursive)

    def copy(self, dst: str | ObjectStoragePath, recursive: bool = False, **options: object) -> None:
        refuse_arguments("ObjectStoragePath.copy", **options)
        if glob.has_magic(self.path):
            refuse("Copying a path with wildcards", "Loop over `glob`.")
        target = ObjectStoragePath(dst)
        if not self.exists():
            raise FileNotFoundError(self.path)
        if not (self.samestore(target) or "file" in (self.protocol, target.protocol)):
            self._copy_between_stores(target)
        elif recursive or self.is_file():
            self._copy_tree(target / self.name if target.is_dir() else target)

    def _copy_tree(self, target: ObjectStoragePath) -> None:
        if self.protocol not in LOCAL and target.protocol in LOCAL:
            target.parent.mkdir(parents=True, exist_ok=True)
        for name, source in [("", self), *self._below()]:
            if source.is_file():
                (target / name).write_bytes(source.read_bytes())
            elif target.protocol in LOCAL:
                (target / name).mkdir(parents=True, exist_ok=True)

    def _copy_between_stores(self, target: ObjectStoragePath) -> None:
        """Here Airflow puts a file into a folder under its whole key, not under its name."""
        if self.is_dir():
            if target.is_file():
                raise ValueError("Cannot copy directory to a file.")
            target.mkdir(parents=True, exist_ok=True)
        for source in [self, *(found for _, found in self._below())]:
            if source.is_file():
                (target / source.key if target.is_dir() else target).write_bytes(source.read_bytes())

    def move(self, path: str | ObjectStoragePath, recursive: bool = False, **options: object) -> None:
        refuse_arguments("ObjectStoragePath.move", **options)
        target = ObjectStoragePath(path)
        if not self.samestore(target):
            self.copy(target, recursive)
            self.unlink()
        elif self.protocol in LOCAL:
            shutil.move(self.path, target.path)
        elif target != self:
            self.copy(target, recursive)
            self._store.remove(self.path, recursive)

    def rename(self, target: str | ObjectStoragePath, *, recursive: bool = False) -> Self:
        """A plain name is taken from this path's folder."""
        if isinstance(target, str) and "://" in target:
            raise AssertionError("Give `rename` an ObjectStoragePath or a plain name, not a URL.")
        renamed = (self.parent / target).resolve()
        self.move(renamed, recursive)
        return renamed

    def replace(self, target: str | ObjectStoragePath) -> Self:
        return self.rename(target)

    def serialize(self) -> dict[str, Any]:
        others = dict(self._options)
        return {"path": str(self), "conn_id": others.pop("conn_id", None), "kwargs": others}

    @classmethod
    def deserialize(cls, data: dict[str, Any], version: int) -> ObjectStoragePath:
        return ObjectStoragePath(data["path"], conn_id=data.get("conn_id"), **data["kwargs"])

    def _rendered_by(self, render: Callable[[str], str]) -> ObjectStoragePath:
        """In a template field, the path itself is a template."""
        return self.deserialize(self.serialize() | {"path": render(str(self))}, self.__version__)
