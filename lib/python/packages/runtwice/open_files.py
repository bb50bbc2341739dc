"""`open()` on the simulated file system. A file is read whole, and written back when it is flushed or closed."""

import _sqlite3
import builtins
import contextlib
import io
import itertools
import os
import posixpath
from collections.abc import Buffer, Callable
from typing import Any

from runtwice import file_tree, host
from runtwice.file_tree import Path
from runtwice.refusal import Unsupported, refuse

MAX_BYTES = 100_000_000

_MODE_FLAGS = {
    "r": os.O_RDONLY,
    "w": os.O_WRONLY | os.O_CREAT | os.O_TRUNC,
    "a": os.O_WRONLY | os.O_CREAT | os.O_APPEND,
    "x": os.O_WRONLY | os.O_CREAT | os.O_EXCL,
}

_descriptors: dict[int, str] = {}
_numbers = itertools.count(100)


class _File(io.BytesIO):
    def __init__(self, number: int, mode: str) -> None:
        self.name = path = _path_of(number)
        self._number = number
        self._mode = mode
        self._process = host.process_id()
        self._changed = False
        super().__init__(file_tree.read(path) or b"")
        self._appended_from = self.seek(0, os.SEEK_END) if "a" in mode else None

    @property
    def mode(self) -> str:
        return self._mode

    def fileno(self) -> int:
        return self._number

    def readable(self) -> bool:
        return "+" in self._mode or "r" in self._mode

    def writable(self) -> bool:
        return "+" in self._mode or "r" not in self._mode

    def write(self, data: Buffer, /) -> int:
        if not self.writable():
            raise io.UnsupportedOperation("not writable")
        if self.tell() + memoryview(data).nbytes > MAX_BYTES:
            self._changed = False
            raise Unsupported(f"A file in this simulator holds at most {MAX_BYTES // 10**6} MB.")
        if self._appended_from is not None:
            self.seek(0, os.SEEK_END)
        self._changed = True
        return super().write(data)

    def truncate(self, size: int | None = None, /) -> int:
        self._changed, self._appended_from = True, None
        return super().truncate(size)

    def flush(self) -> None:
        if self._changed and self._process == host.process_id():
            self._changed = False
            data = self.getvalue()
            if (start := self._appended_from) is not None:
                # Another task may have appended since this one opened the file.
                data, self._appended_from = (file_tree.read(self.name) or b"") + data[start:], len(data)
            file_tree.write(self.name, data)

    def close(self) -> None:
        try:
            self.flush()
        finally:
            super().close()

    def __del__(self) -> None:
        with contextlib.suppress(host.Halt):
            self.close()


def _open_descriptor(path: Path, flags: int, mode: int = 0o777) -> int:
    if os.path.isdir(path):
        raise file_tree.failure("EISDIR", path)
    exists = os.path.exists(path)
    if exists and flags & os.O_EXCL:
        raise file_tree.failure("EEXIST", path)
    if not exists and not (flags & os.O_CREAT and os.path.isdir(posixpath.dirname(file_tree.absolute(path)))):
        raise file_tree.failure("ENOENT", path)
    if not exists or flags & os.O_TRUNC:
        file_tree.write(path, b"")
    number = next(_numbers)
    _descriptors[number] = file_tree.absolute(path)
    return number


def _path_of(number: int) -> str:
    if number in (0, 1, 2):
        refuse("Reaching a standard stream by its number", "Use print.")
    if number not in _descriptors:
        raise file_tree.failure("EBADF", str(number))
    return _descriptors[number]


def _append(number: int, data: bytes) -> int:
    with _File(number, "ab") as file:
        return file.write(data)


def _open(
    file: Path | int,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
    closefd: bool = True,
    opener: Callable[[Path, int], int] | None = None,
) -> io.IOBase:
    flags = [flag for letter, flag in _MODE_FLAGS.items() if letter in mode]
    if len(flags) != 1 or set(mode) - set("rwaxbt+"):
        raise ValueError(f"invalid mode: {mode!r}")
    number = file if isinstance(file, int) else (opener or _open_descriptor)(file, flags[0])
    stream = _File(number, mode)
    del _descriptors[number]
    if "b" in mode:
        return stream
    text = io.TextIOWrapper(stream, encoding or "utf-8", errors, newline)
    vars(text)["mode"] = mode
    return text


def _connect_in_memory(database: Path, *args: Any, connect: Any = _sqlite3.connect, **kwargs: Any) -> Any:
    """SQLite opens files by itself, and so cannot see the simulated ones."""
    if database != ":memory:":
        refuse("An SQLite database in a file", "Use PostgresHook.")
    return connect(database, *args, **kwargs)


def install() -> None:
    _sqlite3.__dict__["connect"] = _connect_in_memory
    builtins.__dict__["open"] = io.__dict__["open"] = _open
    os.__dict__.update(
        fsync=lambda _: None, open=_open_descriptor, write=_append, close=lambda number: _descriptors.pop(number, None)
    )
