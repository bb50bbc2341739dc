"""`split_statements`, which cuts as sqlparse does rather than as psql does: it also drops comments."""

import re

_PIECE = re.compile(
    r"""(?P<comment>--[^\n]*|/\*.*?\*/)
    |\b[eE]'(?:[^'\\]|\\.|'')*+'|'[^']*'|"[^"]*"
    |(?<![\w$])(?P<tag>\$(?:[^\W\d]\w*)?\$).*?(?P=tag)
    |\w+|.""",
    re.VERBOSE | re.DOTALL,
)


def split_statements(sql: str) -> list[str]:
    statements: list[list[str]] = [[]]
    for piece in _PIECE.finditer(sql):
        statements[-1].append(" " if piece["comment"] else piece[0])
        if piece[0] == ";":
            statements.append([])
    return [text for pieces in statements if (text := "".join(pieces).strip())]
