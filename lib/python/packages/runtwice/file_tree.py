"""The simulated file system, as `os` sees it. The host keeps the files, and a folder exists if it holds one."""

import errno
import os
import posixpath
import stat
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from runtwice import host, modules, process, wheels
from runtwice.contents import from_content, to_content
from runtwice.refusal import refuse, refuse_arguments

type Path = str | bytes | os.PathLike[str]

_ALWAYS_THERE = ("/tmp/", "/home/airflow/", f"{process.DAGS_FOLDER}/")


def absolute(path: Path) -> str:
    return posixpath.normpath(posixpath.join(process.current.folder, os.fsdecode(path)))


def failure(name: str, path: Path) -> OSError:
    number = getattr(errno, name)
    return OSError(number, os.strerror(number), os.fspath(path))


def _entries(near: str) -> dict[str, tuple[int, float]]:
    """Size and time of change, by path. A path that ends with a slash is a folder that a task made."""
    if _inside(near).startswith(wheels.FOLDER):
        return {wheels.FOLDER + file: (size, 0.0) for file, size in wheels.sizes().items()}
    entries: dict[str, tuple[int, float]] = dict.fromkeys((*_ALWAYS_THERE, os.devnull), (0, 0.0))
    for name, text in modules.lab_files.items():
        entries[posixpath.join(process.DAGS_FOLDER, name)] = (len(text.encode()), 0.0)
    return entries | {file["name"]: (file["size"], file["modifiedAt"] / 1000) for file in host.call("listFiles")}


def _inside(folder: str) -> str:
    return folder.rstrip("/") + "/"


def _lab_file(path: Path) -> str | None:
    return modules.lab_files.get(absolute(path).removeprefix(f"{process.DAGS_FOLDER}/"))


def _require_changeable(path: Path) -> None:
    if absolute(path).startswith(wheels.FOLDER):
        raise failure("EACCES", path)
    if _lab_file(path) is not None:
        refuse(f"Changing {absolute(path)}, a file that came with the DAG,", "Work on a copy in /tmp.")


def read(path: Path) -> bytes | None:
    if absolute(path).startswith(wheels.FOLDER):
        return wheels.read(absolute(path).removeprefix(wheels.FOLDER))
    if (text := _lab_file(path)) is not None:
        return text.encode()
    if (content := host.call("readFile", path=absolute(path))) is None:
        return None
    return from_content(content)


def write(path: Path, data: bytes) -> None:
    _require_changeable(path)
    if absolute(path) != os.devnull:
        host.call("writeFile", path=absolute(path), **to_content(data))


def status(path: Path, *, dir_fd: int | None = None, follow_symlinks: bool = True) -> os.stat_result:
    refuse_arguments("os.stat", dir_fd=dir_fd)
    name, entries = absolute(path), _entries(absolute(path))
    if name in entries:
        mode, (size, changed) = stat.S_IFREG | 0o644, entries[name]
    elif os.fspath(path) and any(entry.startswith(_inside(name)) for entry in entries):
        mode, size, changed = stat.S_IFDIR | 0o755, 4096, 0.0
    else:
        raise failure("ENOENT", path)
    times = {f"st_{kind}time": changed for kind in "amc"} | {f"st_{kind}time_ns": int(changed * 1e9) for kind in "amc"}
    return os.stat_result((mode, hash(name), 0, 1, 0, 0, size, *[int(changed)] * 3), times)


def require_folder(path: Path) -> None:
    if not stat.S_ISDIR(status(path).st_mode):
        raise failure("ENOTDIR", path)


def listdir(path: Path = ".") -> list[str]:
    require_folder(path)
    prefix = _inside(absolute(path))
    return sorted({entry[len(prefix) :].split("/")[0] for entry in _entries(prefix) if entry.startswith(prefix)} - {""})


def mkdir(path: Path, mode: int = 0o777) -> None:
    if os.path.exists(path):
        raise failure("EEXIST", path)
    require_folder(posixpath.dirname(absolute(path)))
    host.call("writeFile", path=_inside(absolute(path)), body="", base64=False)


def rmdir(path: Path, *, dir_fd: int | None = None) -> None:
    if listdir(path):
        raise failure("ENOTEMPTY", path)
    host.call("deleteFile", path=_inside(absolute(path)))


def remove(path: Path, *, dir_fd: int | None = None) -> None:
    if stat.S_ISDIR(status(path, dir_fd=dir_fd).st_mode):
        raise failure("EISDIR", path)
    _require_changeable(path)
    folder = posixpath.dirname(absolute(path))
    if listdir(folder) == [posixpath.basename(absolute(path))] and _inside(folder) not in _ALWAYS_THERE:
        host.call("writeFile", path=_inside(folder), body="", base64=False)
    host.call("deleteFile", path=absolute(path))


def rename(src: Path, dst: Path) -> None:
    """The host is told where it begins and ends, since no crash can come in between."""
    host.call("renaming", to=absolute(dst), stage="begun")
    try:
        _move(src, dst)
    except OSError:
        host.call("renaming", to=absolute(dst), stage="failed")
        raise
    host.call("renaming", to=absolute(dst), stage="done")


def _move(src: Path, dst: Path) -> None:
    require_folder(posixpath.dirname(absolute(dst)))
    if absolute(src) == absolute(dst):
        return
    if (data := read(src)) is not None:
        write(dst, data)
        remove(src)
        return
    names = listdir(src)
    mkdir(dst)
    for name in names:
        _move(f"{absolute(src)}/{name}", f"{absolute(dst)}/{name}")
    rmdir(src)


def chdir(path: Path) -> None:
    require_folder(path)
    process.current.folder = absolute(path)


@dataclass
class Entry:
    name: str
    path: str

    def __fspath__(self) -> str:
        return self.path

    def is_dir(self, *, follow_symlinks: bool = True) -> bool:
        return os.path.isdir(self.path)

    def is_file(self, *, follow_symlinks: bool = True) -> bool:
        return os.path.isfile(self.path)

    def is_symlink(self) -> bool:
        return False

    is_junction = is_symlink

    def stat(self, *, follow_symlinks: bool = True) -> os.stat_result:
        return status(self.path)


class Scan(Iterator[Entry]):
    def __init__(self, path: Path = ".") -> None:
        self._entries = iter([Entry(name, posixpath.join(os.fsdecode(path), name)) for name in listdir(path)])

    def __next__(self) -> Entry:
        return next(self._entries)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass


def install() -> None:
    def check_exists(path: Path, *_: object, **__: object) -> None:
        status(path)

    os.__dict__.update(
        stat=status,
        lstat=status,
        listdir=listdir,
        scandir=Scan,
        mkdir=mkdir,
        rmdir=rmdir,
        remove=remove,
        unlink=remove,
        rename=rename,
        replace=rename,
        chdir=chdir,
        getcwd=lambda: process.current.folder,
        access=lambda path, *_, **__: os.path.exists(path),
        # The simulated files have no owners or permissions, and only their writing sets their time.
        chmod=check_exists,
        utime=check_exists,
    )
