# Loaded on demand.
"""`requests.packages.urllib3`, an old name of urllib3 that many recipes for retries still use."""

import sys

import urllib3 as urllib3

from runtwice import process

__path__: list[str] = []

_aliases = {f"{__name__}.{name}": module for name, module in sys.modules.items() if name.split(".")[0] == "urllib3"}
sys.modules.update(_aliases)
process.current.modules.update(_aliases)
