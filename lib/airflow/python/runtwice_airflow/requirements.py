# Loaded on demand.
"""What a virtual environment's requirements would let its code import. One that the lab lacks is refused by name."""

import importlib.util
import re
import sys
from collections.abc import Iterable

from runtwice import modules, wheels
from runtwice.refusal import refuse

_PROVIDERS = ("amazon", "common-sql", "http", "postgres", "standard")
_AIRFLOW = "airflow dateutil httpx jinja2 markupsafe pendulum requests urllib3"
# Each distribution that brings others with it, or whose package has another name.
_PACKAGES = {
    "apache-airflow": _AIRFLOW,
    **{f"apache-airflow-providers-{name}": f"{_AIRFLOW} psycopg2" for name in _PROVIDERS},
    "jinja2": "jinja2 markupsafe",
    "pendulum": "pendulum dateutil",
    "psycopg2-binary": "psycopg2",
    "python-dateutil": "dateutil",
    "requests": "requests urllib3",
}


def packages_for(requirements: Iterable[object]) -> set[str]:
    """Each requirement may be a whole file of them. The lab has one version of a package, whichever is asked for."""
    lines = (line.partition("#")[0].strip() for text in requirements for line in str(text).splitlines())
    return {package for line in lines if line for package in _packages_of(line)}


def _packages_of(requirement: str) -> list[str]:
    name = re.sub(r"[-_.]+", "-", re.split(r"[\s\[<>=!~;]", requirement)[0]).lower()
    if name in _PACKAGES:
        return _PACKAGES[name].split()
    if in_wheels := wheels.modules_of(name):
        return in_wheels
    package = name.replace("-", "_")
    is_other = not package.isidentifier() or package in sys.stdlib_module_names or modules.is_lab_module(package)
    if is_other or not importlib.util.find_spec(package):
        refuse(f"The requirement `{requirement}`", "The lab installs nothing, and does not have that package.")
    return [package]
