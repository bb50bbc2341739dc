"""The versions of the course's wheels. The real module needs `email`, which every lab would have to download."""

import re
from typing import NoReturn

from runtwice import missing_imports, wheels
from runtwice.refusal import refuse

_LACKING = """
    Distribution DistributionFinder EntryPoint EntryPoints PackageMetadata PackagePath PathDistribution distribution
    distributions entry_points files metadata packages_distributions requires"""


class PackageNotFoundError(ModuleNotFoundError):
    def __str__(self) -> str:
        return f"No package metadata was found for {self.args[0]}"


def _plain(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()


def version(distribution_name: str) -> str:
    wanted = _plain(distribution_name)
    for file in wheels.sizes():
        folder = re.fullmatch(r"([^/]+)-[^/-]+\.dist-info/METADATA", file)
        if folder and _plain(folder[1]) == wanted:
            found = re.search(rb"^version:\s*(\S+)", wheels.read(file) or b"", re.IGNORECASE | re.MULTILINE)
            if found:
                return found[1].decode()
    if missing_imports.is_simulated(wanted):
        refuse(f"The version of {distribution_name}", "The lab has an imitation of that package.")
    raise PackageNotFoundError(distribution_name)


def __getattr__(name: str) -> NoReturn:
    if name in _LACKING.split():
        refuse(f"`importlib.metadata.{name}`", "Only `version` is.")
    raise AttributeError(f"module 'importlib.metadata' has no attribute {name!r}")
