"""`XCom` is the backend that `[core] xcom_backend` names."""

from airflow.configuration import conf
from airflow.sdk.bases.xcom import BaseXCom

XCom: type[BaseXCom]


def resolve_xcom_backend() -> type[BaseXCom]:
    if conf.get("core", "xcom_backend") == f"{__name__}.BaseXCom":
        return BaseXCom
    backend = conf.getimport("core", "xcom_backend") or BaseXCom
    if not (isinstance(backend, type) and issubclass(backend, BaseXCom)):
        raise TypeError(f"Your custom XCom class `{backend.__name__}` is not a subclass of `BaseXCom`.")
    return backend


def __getattr__(name: str) -> type[BaseXCom]:
    """Each process imports the lab's backend afresh, so it cannot be kept in a global."""
    if name != "XCom":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return resolve_xcom_backend()
