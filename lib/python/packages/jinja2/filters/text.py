import re
import textwrap
from collections.abc import Callable

from jinja2.exceptions import FilterArgumentError
from jinja2.runtime import Value
from markupsafe import soft_str


def _title(s: Value) -> str:
    return re.sub(r"[^-\s({\[<]+", lambda word: word[0][0].upper() + word[0][1:].lower(), str(s))


def _trim(value: Value, chars: str | None = None) -> str:
    return str(value).strip(chars)


def _center(value: Value, width: int = 80) -> str:
    return str(value).center(width)


def _replace(s: Value, old: Value, new: Value, count: int | None = None) -> str:
    return str(s).replace(str(old), str(new), -1 if count is None else count)


def _format(value: Value, /, *args: Value, **kwargs: Value) -> str:
    if args and kwargs:
        raise FilterArgumentError("can't handle positional and keyword arguments at the same time")
    return str(value) % (kwargs or args)


def _indent(s: str, width: int | str = 4, first: bool = False, blank: bool = False) -> str:
    margin = width if isinstance(width, str) else " " * width
    head, *rest = (s + "\n").splitlines()
    return "\n".join([margin + head if first else head, *(margin + line if line or blank else line for line in rest)])


def _truncate(s: str, length: int = 255, killwords: bool = False, end: str = "...", leeway: int | None = None) -> str:
    if length < len(end):
        raise AssertionError(f"expected length >= {len(end)}, got {length}")
    if len(s) <= length + (5 if leeway is None else leeway):
        return s
    kept = s[: length - len(end)]
    return (kept if killwords else kept.rsplit(" ", 1)[0]) + end


def _wordwrap(
    s: str,
    width: int = 79,
    break_long_words: bool = True,
    wrapstring: str | None = None,
    break_on_hyphens: bool = True,
) -> str:
    wrapper = textwrap.TextWrapper(
        width,
        expand_tabs=False,
        replace_whitespace=False,
        break_long_words=break_long_words,
        break_on_hyphens=break_on_hyphens,
    )
    newline = "\n" if wrapstring is None else wrapstring
    return newline.join(newline.join(wrapper.wrap(line)) for line in s.splitlines())


_PLAIN: dict[str, Callable[[Value], Value]] = {
    "upper": lambda s: str(s).upper(),
    "lower": lambda s: str(s).lower(),
    "capitalize": lambda s: str(s).capitalize(),
    "wordcount": lambda s: len(re.findall(r"\w+", str(s))),
}

FILTERS: dict[str, Callable[..., Value]] = {
    **_PLAIN,
    "string": soft_str,
    "title": _title,
    "trim": _trim,
    "center": _center,
    "replace": _replace,
    "format": _format,
    "indent": _indent,
    "truncate": _truncate,
    "wordwrap": _wordwrap,
}
