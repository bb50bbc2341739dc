# Loaded on demand.
"""The two places that an `ObjectStoragePath` can reach: the lab's files, and its S3. Each acts as fsspec's does."""

import contextlib
import io
import os
import shutil
from collections.abc import Buffer
from typing import IO, Any

from airflow.providers.amazon.aws.hooks import object_store
from runtwice import host
from runtwice.open_files import MAX_BYTES
from runtwice.refusal import refuse

type Info = dict[str, Any]


class Files:
    def info(self, path: str) -> Info | None:
        if not os.path.exists(path):
            return None
        found, kind = os.stat(path), "directory" if os.path.isdir(path) else "file"
        fields = {
            name: getattr(found, f"st_{name}") for name in ("size", "mode", "uid", "gid", "mtime", "ino", "nlink")
        }
        return {"name": path, "type": kind, "created": found.st_ctime, "islink": False, **fields}

    def names(self, path: str) -> list[str]:
        return os.listdir(path)

    def open(self, path: str, mode: str) -> IO[bytes]:
        return open(path, mode)

    def mkdir(self, path: str, parents: bool) -> None:
        (os.makedirs if parents else os.mkdir)(path)

    def remove(self, path: str, recursive: bool) -> None:
        if not os.path.isdir(path):
            os.remove(path)
        elif recursive:
            shutil.rmtree(path)
        else:
            raise ValueError("Cannot delete directory, set recursive=True")


class S3:
    """A folder is only the start of some keys, so it is neither made nor left empty."""

    def info(self, path: str) -> Info | None:
        bucket, _, key = path.partition("/")
        if key and (found := object_store.head(bucket, key)):
            facts = {name: found[name] for name in ("ETag", "LastModified")}
            return {"name": path, "type": "file", "size": found["ContentLength"], "StorageClass": "STANDARD", **facts}
        if object_store.has_bucket(bucket) and (not key or self._keys_under(path)):
            return {"name": path.rstrip("/"), "type": "directory", "size": 0, "StorageClass": "DIRECTORY"}
        return None

    def names(self, path: str) -> list[str]:
        if not self.info(path):
            raise FileNotFoundError(path)
        return sorted({key.partition("/")[0] for key in self._keys_under(path)} - {""})

    def open(self, path: str, mode: str) -> IO[bytes]:
        bucket, _, key = path.partition("/")
        if mode not in ("rb", "wb", "ab", "xb"):
            raise NotImplementedError("File mode not supported")
        if not key:
            raise ValueError(f"Attempt to open non key-like path: {path}")
        exists = mode != "wb" and object_store.head(bucket, key)
        if mode == "xb" and exists:
            raise FileExistsError(path)
        if mode == "rb" and not exists:
            raise FileNotFoundError(path)
        content = object_store.read(bucket, key) if exists else b""
        return io.BufferedReader(io.BytesIO(content)) if mode == "rb" else _Upload(bucket, key, content)

    def mkdir(self, path: str, parents: bool) -> None:
        bucket, _, key = path.partition("/")
        if object_store.has_bucket(bucket):
            if not key:
                raise FileExistsError(path)
        elif parents or not key:
            object_store.make_bucket(bucket, "us-east-1")
        else:
            raise FileNotFoundError(bucket)

    def remove(self, path: str, recursive: bool) -> None:
        bucket, _, key = path.partition("/")
        if not key:
            refuse("Deleting a bucket")
        for name in [key, *(f"{key}/{rest}" for rest in (self._keys_under(path) if recursive else ()))]:
            object_store.delete(bucket, name)

    def _keys_under(self, path: str) -> list[str]:
        bucket, _, prefix = f"{path.rstrip('/')}/".partition("/")
        return [entry["Key"].removeprefix(prefix) for entry in object_store.listing(bucket, prefix)]


class _Upload(io.BytesIO):
    """Nobody sees the object until it is closed."""

    def __init__(self, bucket: str, key: str, start: bytes) -> None:
        super().__init__()
        self._place = bucket, key
        self._process = host.process_id()
        self.write(start)

    def write(self, data: Buffer, /) -> int:
        if self.tell() + memoryview(data).nbytes > MAX_BYTES:
            super().close()
            refuse(f"An object of more than {MAX_BYTES // 10**6} MB")
        return super().write(data)

    def close(self) -> None:
        if self.closed or self._process != host.process_id():
            return
        content = self.getvalue()
        super().close()
        if not object_store.has_bucket(self._place[0]):
            raise FileNotFoundError(f"The specified bucket does not exist: {self._place[0]}")
        object_store.write(*self._place, content)

    def __del__(self) -> None:
        with contextlib.suppress(host.Halt):
            self.close()
