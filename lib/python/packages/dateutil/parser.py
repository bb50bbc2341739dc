"""dateutil guesses at nearly any text. This reads the usual spellings, and refuses to guess at others."""

import re
from datetime import datetime

from runtwice.refusal import refuse, refuse_arguments

_WRITTEN_DATES = ("%Y/%m/%d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%a %d %b %Y")
_CLOCKS = ("", " %H:%M", " %H:%M:%S", " %H:%M:%S %z", " %I:%M %p")


class ParserError(ValueError):
    pass


def isoparse(dt_str: str) -> datetime:
    return datetime.fromisoformat(dt_str)


def parse(timestr: str, dayfirst: bool = False, **options: object) -> datetime:
    refuse_arguments("dateutil.parser.parse", **options)
    text = timestr.strip()
    try:
        found = isoparse(text)
    except ValueError:
        if re.match(r"\d{4}-\d\d-\d\d$", text) or not re.search(r"\d", text):
            raise ParserError(f"Unknown string format: {timestr}") from None
    else:
        # dateutil applies `dayfirst` even after a year.
        return found.replace(month=found.day, day=found.month) if dayfirst and found.day <= 12 else found
    text = re.sub(r" (GMT|UTC)$", " +0000", re.sub(r"(?<=\d)[.-](?=\d)", "/", text.replace(",", "")))
    numeric = ("%d/%m/%Y", "%m/%d/%Y") if dayfirst else ("%m/%d/%Y", "%d/%m/%Y")
    after_year = ("%Y/%d/%m",) if dayfirst else ()
    for fmt in (day + clock for day in (*numeric, *after_year, *_WRITTEN_DATES) for clock in _CLOCKS):
        try:
            return datetime.strptime(text, fmt)
        except ValueError:
            continue
    return refuse(f"Guessing the format of the date {timestr!r}", "Use datetime.strptime.")
