"""Other import paths that work in Airflow 3.1. Each is a module made of names from elsewhere."""

import importlib
import sys
import warnings
from types import ModuleType

_STANDARD = "airflow.providers.standard"
_SDK = "airflow.sdk"

# Each path, with the modules whose names it offers.
_CURRENT: dict[str, list[str]] = {
    "airflow.models.xcom": [f"{_SDK}.execution_time.xcom", f"{_SDK}.bases.xcom"],
    "airflow.models.xcom_arg": [f"{_SDK}.definitions.xcom_arg"],
    "airflow.models.dag": [f"{_SDK}.definitions.dag"],
    "airflow.models.mappedoperator": [f"{_SDK}.definitions.mappedoperator"],
    "airflow.models.skipmixin": [f"{_STANDARD}.utils.skipmixin"],
    "airflow.providers.common.compat": [],
    "airflow.providers.common.compat.sdk": [_SDK, "airflow.exceptions"],
    "airflow.sdk.types": [],
    "airflow.sdk.execution_time.task_runner": [f"{_SDK}.execution_time.task_instance"],
    "airflow.utils.context": [f"{_SDK}.definitions.context"],
    "airflow.utils.dates": [],
    "airflow.utils.decorators": [],
    "airflow.utils.edgemodifier": [f"{_SDK}.definitions.edges"],
    "airflow.utils.helpers": [],
    "airflow.utils.module_loading": [f"{_SDK}.module_loading"],
    "airflow.hooks": [],
    "airflow.io": [],
    "airflow.notifications": [],
    "airflow.operators": [],
    "airflow.sensors": [],
}

_DEPRECATED: dict[str, list[str]] = {
    "airflow.datasets": [f"{_SDK}.definitions.asset"],
    "airflow.datasets.metadata": [f"{_SDK}.definitions.asset.metadata"],
    "airflow.decorators": [_SDK],
    "airflow.decorators.base": [f"{_SDK}.bases.decorator"],
    "airflow.hooks.base": [_SDK],
    "airflow.hooks.filesystem": [f"{_STANDARD}.hooks.filesystem"],
    "airflow.hooks.subprocess": [f"{_STANDARD}.hooks.subprocess"],
    "airflow.io.path": [_SDK],
    "airflow.models.baseoperator": [_SDK],
    "airflow.models.baseoperatorlink": [_SDK],
    "airflow.models.param": [_SDK],
    "airflow.notifications.basenotifier": [f"{_SDK}.bases.notifier"],
    "airflow.operators.python": [f"{_STANDARD}.operators.python"],
    **{
        f"airflow.operators.{name}": [f"{_STANDARD}.operators.{name}"]
        for name in ("bash", "branch", "datetime", "empty", "latest_only", "trigger_dagrun", "weekday")
    },
    "airflow.sensors.base": [_SDK, f"{_SDK}.bases.sensor"],
    "airflow.sensors.time_sensor": [f"{_STANDARD}.sensors.time"],
    **{
        f"airflow.sensors.{name}": [f"{_STANDARD}.sensors.{name}"]
        for name in ("bash", "date_time", "external_task", "filesystem", "python", "time_delta", "weekday")
    },
    **{f"airflow.triggers.{name}": [f"{_STANDARD}.triggers.{name}"] for name in ("external_task", "file", "temporal")},
    "airflow.utils.dag_parsing_context": [f"{_SDK}.definitions.context"],
    "airflow.utils.task_group": [_SDK],
    "airflow.utils.timezone": [f"{_SDK}.timezone"],
    "airflow.utils.trigger_rule": ["airflow.task.trigger_rule"],
    "airflow.utils.weight_rule": ["airflow.task.weight_rule"],
    "airflow.utils.xcom": [f"{_SDK}.bases.xcom"],
}


def install() -> None:
    for path, sources in sorted({**_CURRENT, **_DEPRECATED}.items()):
        module = sys.modules[path] = _forwarding_module(path, [importlib.import_module(name) for name in sources])
        parent, _, name = path.rpartition(".")
        setattr(importlib.import_module(parent), name, module)


def _forwarding_module(path: str, sources: list[ModuleType]) -> ModuleType:
    def find(name: str) -> object:
        for source in sources:
            if not name.startswith("__") and hasattr(source, name):
                if path in _DEPRECATED:
                    advice = f"`{path}.{name}` is deprecated. Import it from `{source.__name__}`."
                    warnings.warn(advice, DeprecationWarning, stacklevel=2)
                return getattr(source, name)
        raise AttributeError(f"module {path!r} has no attribute {name!r}")

    module = ModuleType(path)
    vars(module).update(__path__=[], __getattr__=find)
    return module
