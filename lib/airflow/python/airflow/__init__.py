"""The part of Apache Airflow's interface that DAG files use, written for the simulator."""

import importlib
from typing import Any

__version__ = "3.1.8"

_SHORTCUTS = {
    "DAG": "airflow.sdk",
    "Asset": "airflow.sdk",
    "XComArg": "airflow.sdk",
    "Dataset": "airflow.datasets",
    "AirflowException": "airflow.exceptions",
}


def __getattr__(name: str) -> Any:
    if name not in _SHORTCUTS:
        raise AttributeError(f"module 'airflow' has no attribute {name!r}")
    return getattr(importlib.import_module(_SHORTCUTS[name]), name)
