"""Refuses by name the parts of the standard library that would fail obscurely here, or quietly do nothing."""

import codecs
import encodings.aliases
import functools
import importlib
import locale
import sys
import threading
from typing import NoReturn

from runtwice.refusal import refuse

# They exist, but need a system behind them.
_INERT = {
    "_thread": "start_new start_new_thread",
    "os": """
        _exit abort chown chroot dup dup2 execv execve fchdir fchmod fchown fdatasync fork fpathconf fstat fstatvfs
        ftruncate getpriority kill killpg link lockf lseek pathconf pipe popen pread pwrite read readlink readv statvfs
        symlink system truncate umask wait waitpid writev""",
    "select": "poll select",
    "signal": "pause sigwait",
    "time": "get_clock_info",
}
# Linux has them, and this build does not.
_ABSENT = {
    "hashlib": "scrypt",
    "os": """
        eventfd forkpty getegid geteuid getgrouplist getgroups getrandom getresgid getresuid getxattr initgroups lchown
        listxattr mkfifo mknod nice openpty pipe2 posix_fallocate posix_spawn posix_spawnp preadv pwritev removexattr
        sched_getaffinity sched_setaffinity sendfile setegid seteuid setgroups setpriority setxattr splice""",
    "select": "epoll",
    "signal": "alarm pthread_kill setitimer",
    "threading": "get_native_id",
    "time": "tzset",
    "zoneinfo": "InvalidTZPathWarning TZPATH available_timezones reset_tzpath",
}
_ENCODINGS_WITHOUT_ALIAS = """
    charmap cp1006 cp720 cp737 cp856 cp874 cp875 idna koi8_t koi8_u mac_arabic mac_croatian mac_farsi mac_romanian
    palmos punycode"""

_set_locale = locale.setlocale


def _absent(module: str, name: str) -> NoReturn:
    """The library's own modules ask `hasattr`, and then do without."""
    is_library = sys._getframe(1).f_code.co_filename.endswith(".py>")
    if name in _ABSENT[module].split() and not is_library:
        refuse(f"{module}.{name}")
    raise AttributeError(f"module {module!r} has no attribute {name!r}", name=name, obj=sys.modules[module])


def _set_plain_locale(category: int, locale: str | tuple[str | None, str | None] | None = None) -> str:
    """musl accepts any name, and goes on in English."""
    name = locale[0] if isinstance(locale, tuple) else locale
    if name and name.partition(".")[0].partition(";")[0] not in ("C", "POSIX"):
        refuse(f"The locale {name}", "Only the C locale is.")
    return _set_locale(category, locale)


def install() -> None:
    for module, names in _INERT.items():
        for name in names.split():
            vars(importlib.import_module(module))[name] = lambda *_, what=f"{module}.{name}", **__: refuse(what)
    for module in _ABSENT:
        vars(importlib.import_module(module))["__getattr__"] = functools.partial(_absent, module)
    locale.__dict__["setlocale"] = _set_plain_locale
    setattr(threading.Thread, "start", lambda _: refuse("Starting a thread"))  # noqa: B010

    known = {*encodings.aliases.aliases, *encodings.aliases.aliases.values(), *_ENCODINGS_WITHOUT_ALIAS.split()}
    # It is asked last, so only for an encoding that the build left out.
    codecs.register(lambda name: refuse(f"The encoding {name}") if name.replace("-", "_") in known else None)
