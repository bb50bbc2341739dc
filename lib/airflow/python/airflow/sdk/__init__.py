"""What DAG files import. Names load on first use, since the modules behind them import each other."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from airflow.sdk.public import *  # noqa: F403

__version__ = "1.1.8"


def __getattr__(name: str) -> Any:
    if name == "ObjectStoragePath":
        # Each process loads its own, so it is not kept here.
        return importlib.import_module("airflow.sdk.io.path").ObjectStoragePath
    is_module = name in ("bases", "definitions", "exceptions", "execution_time", "io", "states", "timezone")
    public = None if is_module else importlib.import_module("airflow.sdk.public")
    if public and name == "__all__":
        return [*public.__all__, "ObjectStoragePath"]
    if public and name in public.__all__:
        globals()[name] = getattr(public, name)
        return globals()[name]
    raise AttributeError(f"module 'airflow.sdk' has no attribute {name!r}")
