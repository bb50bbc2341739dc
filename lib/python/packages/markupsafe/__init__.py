"""Text that is safe to put in HTML as it is."""

from __future__ import annotations

import re

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "'": "&#39;", '"': "&#34;"})


class Markup(str):
    __slots__ = ()

    def __html__(self) -> Markup:
        return self

    def __add__(self, other: str) -> Markup:
        return Markup(str.__add__(self, escape(other)))

    def __radd__(self, other: str) -> Markup:
        return escape(other) + self

    def __repr__(self) -> str:
        return f"Markup({super().__repr__()})"

    def unescape(self) -> str:
        return _unescape(str(self))

    def striptags(self) -> str:
        bare = re.sub(r"<[^>]*>", "", re.sub(r"<!--.*?-->", "", self, flags=re.DOTALL))
        return _unescape(" ".join(bare.split()))


def escape(value: object) -> Markup:
    as_html = getattr(value, "__html__", None)
    return Markup(as_html() if as_html else str(value).translate(_ESCAPES))


def soft_str(value: object) -> str:
    return value if isinstance(value, str) else str(value)


def _unescape(text: str) -> str:
    import html  # Its table of entities is too large for the snapshot.

    return html.unescape(text)
