# Loaded on demand.
"""The part of urllib3 that code which uses `requests` meets: `Retry`, and its errors."""

import warnings

from urllib3 import exceptions, util
from urllib3.util.retry import Retry

__all__ = ["Retry", "disable_warnings", "exceptions", "util"]


def disable_warnings(category: type[Warning] = exceptions.HTTPWarning) -> None:
    warnings.simplefilter("ignore", category)
