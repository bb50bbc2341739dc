"""Airflow 2's place for the macros, which still works."""

from airflow.sdk.execution_time import macros


def __getattr__(name: str) -> object:
    return getattr(macros, name)
