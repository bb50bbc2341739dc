from collections.abc import Callable

from pendulum.formatting import format_moment


def _written(fmt: str) -> Callable[[object], str]:
    return lambda moment: format_moment(moment, fmt)


class StandardStrings:
    """A DateTime's named formats."""

    to_time_string = _written("HH:mm:ss")
    to_datetime_string = _written("YYYY-MM-DD HH:mm:ss")
    to_day_datetime_string = _written("ddd, MMM D, YYYY h:mm A")
    to_atom_string = to_w3c_string = _written("YYYY-MM-DDTHH:mm:ssZ")
    to_cookie_string = _written("dddd, DD-MMM-YYYY HH:mm:ss zz")
    to_rfc822_string = to_rfc1036_string = _written("ddd, DD MMM YY HH:mm:ss ZZ")
    to_rfc850_string = _written("dddd, DD-MMM-YY HH:mm:ss zz")
    to_rfc1123_string = to_rfc2822_string = to_rss_string = _written("ddd, DD MMM YYYY HH:mm:ss ZZ")
