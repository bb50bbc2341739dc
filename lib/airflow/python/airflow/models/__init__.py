"""Where Airflow 2 kept these. The names still work, but a task may no longer query the database behind them."""

from airflow.models.connection import Connection
from airflow.models.dagrun import DagRun
from airflow.models.taskinstance import TaskInstance
from airflow.models.variable import Variable
from airflow.providers.standard.utils.skipmixin import SkipMixin
from airflow.sdk import DAG, BaseOperator, Param
from airflow.sdk.bases.xcom import BaseXCom
from airflow.sdk.definitions.mappedoperator import MappedOperator
from airflow.sdk.execution_time import xcom as _xcom

__all__ = [
    "DAG",
    "BaseOperator",
    "BaseXCom",
    "Connection",
    "DagRun",
    "MappedOperator",
    "Param",
    "SkipMixin",
    "TaskInstance",
    "Variable",
]


def __getattr__(name: str) -> type[BaseXCom]:
    if name != "XCom":
        raise AttributeError(f"module 'airflow.models' has no attribute {name!r}")
    return _xcom.XCom
