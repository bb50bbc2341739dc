"""Airflow's configuration: its defaults, under whatever the lab sets."""

import os
from collections.abc import Callable
from typing import Any

from airflow.exceptions import AirflowConfigException
from airflow.sdk.definitions._internal.types import NOTSET
from airflow.sdk.module_loading import import_string
from runtwice.process import DAGS_FOLDER
from runtwice.refusal import refuse

_DEFAULTS = {
    "api": {"base_url": "http://localhost:8080"},
    "core": {
        "allowed_deserialization_classes": "airflow.*",
        "dag_run_conf_overrides_params": "True",
        "dags_folder": DAGS_FOLDER,
        "default_pool_task_slot_count": "128",
        "default_task_execution_timeout": "",
        "default_task_retries": "0",
        "default_task_retry_delay": "300",
        "default_task_weight_rule": "downstream",
        "default_timezone": "utc",
        "executor": "LocalExecutor",
        "max_active_runs_per_dag": "16",
        "max_active_tasks_per_dag": "16",
        "max_consecutive_failed_dag_runs_per_dag": "0",
        "max_map_length": "1024",
        "max_task_retry_delay": "86400",
        "parallelism": "32",
        "xcom_backend": "airflow.sdk.execution_time.xcom.BaseXCom",
    },
    "operators": {"default_deferrable": "False", "default_owner": "airflow", "default_queue": "default"},
    "scheduler": {"catchup_by_default": "False", "create_cron_data_intervals": "False"},
    "sensors": {"default_timeout": "604800"},
}

_AIRFLOW_SECTIONS = {
    *_DEFAULTS,
    "dag_processor",
    "database",
    "email",
    "logging",
    "metrics",
    "secrets",
    "smtp",
    "triggerer",
}
_BOOLEANS = {"true": True, "t": True, "1": True, "false": False, "f": False, "0": False}


class AirflowConfigParser:
    def __init__(self) -> None:
        self._values: dict[tuple[str, str], str] = {}
        self._derived: dict[Callable[[], Any], Any] = {}
        self.override(_DEFAULTS)

    def override(self, sections: dict[str, dict[str, str]]) -> None:
        self._derived.clear()
        for section, options in sections.items():
            self._values |= {(section.lower(), key.lower()): value.strip() for key, value in options.items()}

    def cached[T](self, derive: Callable[[], T]) -> T:
        """What a function works out from the configuration, worked out once."""
        if derive not in self._derived:
            self._derived[derive] = derive()
        return self._derived[derive]

    def get(self, section: str, key: str, *, fallback: Any = NOTSET) -> Any:
        return self._converted(section, key, fallback, str)

    def getint(self, section: str, key: str, *, fallback: Any = NOTSET) -> Any:
        return self._converted(section, key, fallback, int)

    def getfloat(self, section: str, key: str, *, fallback: Any = NOTSET) -> Any:
        return self._converted(section, key, fallback, float)

    def getboolean(self, section: str, key: str, *, fallback: Any = NOTSET) -> Any:
        return self._converted(section, key, fallback, lambda text: _BOOLEANS[text.lower()])

    def getimport(self, section: str, key: str, *, fallback: Any = NOTSET) -> Any:
        if not (path := self.get(section, key, fallback=fallback)):
            return None
        try:
            return import_string(path)
        except ImportError as error:
            problem = f'The object could not be loaded. Check "{key}" in the section "{section}", which is "{path}".'
            raise AirflowConfigException(problem) from error

    def has_option(self, section: str, option: str) -> bool:
        return self.get(section, option, fallback=None) is not None

    def getsection(self, section: str) -> dict[str, str] | None:
        return {key: value for (name, key), value in self._values.items() if name == section} or None

    def _converted(self, section: str, key: str, fallback: object, convert: Callable[[str], object]) -> object:
        text = os.environ.get(f"AIRFLOW__{section}__{key}".upper(), self._values.get((section.lower(), key.lower())))
        if text is None:
            if fallback is NOTSET:
                if section.lower() in _AIRFLOW_SECTIONS:
                    refuse(f"The setting [{section}] {key}", "Check its spelling, or give it in the lab's setup.")
                raise AirflowConfigException(f"section/key [{section}/{key}] not found in config")
            return fallback
        try:
            return convert(text)
        except (KeyError, ValueError):
            raise AirflowConfigException(f'"{text}" is not a valid value for "{key}" in "{section}"') from None


conf = AirflowConfigParser()
