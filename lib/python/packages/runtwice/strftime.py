"""`strftime` as glibc has it. This C library, musl, gives up on a whole format for one directive that it lacks."""

import re
import time

type Moment = time.struct_time | tuple[int, int, int, int, int, int, int, int, int]

_musl = time.strftime
_DIRECTIVE = re.compile(r"%([-_0^#]*)(\d*)([EO]?)([\x01-\x7f]?)", re.ASCII)
_ALIKE_IN_BOTH = re.compile(r"(?:[^%]|%[aAbBdFHjmMSTyY%])*+")

_DIGITS = {**dict.fromkeys("CdegHIklmMSUVWy", 2), "u": 1, "w": 1, "j": 3, "G": 4, "Y": 4}
_WORDS = "aAbBcDFhnpPrRstTxXzZ%"
_MUSL_LETTERS = {"k": "H", "l": "I", "P": "p"}
# The C locale has no eras or other digits, so a modifier changes nothing where it is allowed.
_MODIFIED = {"E": "cCnpPrRstTuxXyYzZ%", "O": "bBCdegGhHIjklmMnpPrRsStTuUVwWyzZ%"}


def strftime(form: str, moment: Moment | None = None, /) -> str:
    when = time.localtime() if moment is None else moment
    if not isinstance(form, str) or _ALIKE_IN_BOTH.fullmatch(form):
        return _musl(form, when)
    return _DIRECTIVE.sub(lambda directive: _spell(directive, when), form)


def _spell(directive: re.Match[str], when: Moment) -> str:
    flags, digits, modifier, letter = directive.groups()
    padding, width = flags.replace("^", "").replace("#", "")[-1:], int(digits or 0)
    fill = "0" if padding == "0" else " "
    upper = "^" in flags or ("#" in flags and letter in ("a", "A", "b", "B", "h"))

    if not letter or letter not in _MODIFIED.get(modifier, [*_DIGITS, *_WORDS]):
        return (directive[0].upper() if "^" in flags else directive[0]).rjust(width, fill)
    text = _zone_name(when) if letter == "Z" else _musl(f"%{_MUSL_LETTERS.get(letter, letter)}", when)
    if letter in _DIGITS:
        return _number(text, _DIGITS[letter], width, padding or ("_" if letter in "ekl" else "0"))
    if letter == "z":
        return text and text[0].rjust(width, fill) + _number(text[1:], 4, width, padding or "0")
    lower = letter == "P" or ("#" in flags and letter in "pZ")
    return (text.lower() if lower else text.upper() if upper else text).rjust(width, fill)


def _number(text: str, digits: int, width: int, padding: str) -> str:
    least = width if padding == "-" else max(digits, width)
    return format(int(text), f"{'0' if padding == '0' else ''}{least}d")


def _zone_name(when: Moment) -> str:
    return getattr(when, "tm_zone", None) or ("" if when[8] < 0 else "UTC")
