# Loaded on demand.
"""The operators that run their function in another Python. DAG files import them from `operators.python`."""

import inspect
import io
import os
import pickle
import sys
from collections.abc import Callable, Container, Iterable, Mapping
from types import FunctionType
from typing import Any

from airflow.exceptions import AirflowException, AirflowSkipException
from airflow.providers.standard.operators.branch import BaseBranchOperator, Branches
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk.definitions.context import Context
from airflow.sdk.execution_time.lazy_sequence import LazyXComSequence
from airflow.sdk.execution_time.lazy_value import Proxy
from runtwice.refusal import refuse
from runtwice_airflow import requirements as installing
from runtwice_airflow.other_python import Script

_SERIALIZERS = ("pickle", "dill", "cloudpickle")
# The context keys that reach the function, by the package that the other Python needs to read them.
_PLAIN_KEYS = """
    ds ds_nodash expanded_ti_count inlets outlets run_id task_instance_key_str task_reschedule_count ts ts_nodash
    ts_nodash_with_tz"""
_KEYS_BY_PACKAGE = {
    "pendulum": """
        data_interval_end data_interval_start logical_date prev_data_interval_end_success
        prev_data_interval_start_success prev_end_date_success prev_start_date_success""",
    "airflow": "dag dag_run macros params task triggering_asset_events",
}
_TASK_DECORATORS = ("@setup", "@teardown", "@task.skip_if", "@task.run_if")


class CalledProcessError(Exception):
    __module__ = "subprocess"


class _Pickler(pickle.Pickler):
    def reducer_override(self, obj: object) -> Any:
        # Airflow's holds the task instance, and through it the whole DAG.
        if isinstance(obj, LazyXComSequence):
            raise pickle.PicklingError("Can't pickle a mapped task's outputs. Make them a list in a task before this.")
        return NotImplemented


class _BasePythonVirtualenvOperator(PythonOperator):
    def __init__(
        self,
        *,
        python_callable: Callable[..., Any],
        serializer: str | None = None,
        string_args: Iterable[str] | None = None,
        expect_airflow: bool = True,
        skip_on_exit_code: int | Container[int] | None = None,
        env_vars: dict[str, str] | None = None,
        inherit_env: bool = True,
        **kwargs: Any,
    ) -> None:
        if not isinstance(python_callable, FunctionType) or python_callable.__name__ == "<lambda>":
            raise ValueError(f"{type(self).__name__} only supports functions for python_callable arg")
        if inspect.isgeneratorfunction(python_callable):
            raise ValueError(f"{type(self).__name__} does not support using 'yield' in python_callable")
        super().__init__(python_callable=python_callable, **kwargs)
        self.serializer = serializer or "pickle"
        if self.serializer not in _SERIALIZERS:
            raise AirflowException(f"Unsupported serializer {serializer!r}. Expected one of {_SERIALIZERS}")
        self.string_args = string_args or []
        self.expect_airflow = expect_airflow
        codes = [] if skip_on_exit_code is None else skip_on_exit_code
        self.skip_on_exit_code = codes if isinstance(codes, Container) else [codes]
        self.env_vars = env_vars
        self.inherit_env = inherit_env

    def _packages(self) -> Container[str] | None:
        """What the other Python can import beyond the standard library. None is all that this one can."""
        raise NotImplementedError

    def _shares(self, package: str) -> bool:
        packages = self._packages()
        return packages is None or package in packages

    def execute(self, context: Context) -> Any:
        keys = " ".join((_PLAIN_KEYS, *(keys for name, keys in _KEYS_BY_PACKAGE.items() if self._shares(name)))).split()
        return super().execute({key: value for key, value in context.items() if key in keys})

    def _call(self, context: Context) -> Any:
        script = Script(
            function=self.python_callable,
            dropped_decorators=(self.operator_name, *_TASK_DECORATORS) if self.operator_name.startswith("@") else (),
            packages=self._packages(),
            environ={**(os.environ if self.inherit_env else {}), **(self.env_vars or {})},
            string_args=[line.strip() for line in "\n".join(map(str, self.string_args)).splitlines()],
            dumps=self._dumps,
        )
        code, message, output = script.run(self._dumps((self.op_args, _fetched(self.op_kwargs))))
        if code in self.skip_on_exit_code:
            raise AirflowSkipException(f"Process exited with code {code}. Skipping.")
        if message:
            raise AirflowException(f"Process returned non-zero exit status {code}.\n{message}")
        if code:
            raise CalledProcessError(f"Command 'python script.py' returned non-zero exit status {code}.")
        if output is None:
            raise FileNotFoundError("The function left its process with `sys.exit`, so there is no result to read.")
        return pickle.loads(output)

    def _dumps(self, value: object) -> bytes:
        """What pickle can carry, the other serializers carry alike."""
        try:
            _Pickler(written := io.BytesIO()).dump(value)
            return written.getvalue()
        except (pickle.PicklingError, TypeError, AttributeError) as error:
            if self.serializer != "pickle":
                refuse(f"The package `{self.serializer}`", f"It is needed here, since pickle fails: {error}")
            raise


def _fetched(arguments: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value._value() if isinstance(value, Proxy) else value for name, value in arguments.items()}


class PythonVirtualenvOperator(_BasePythonVirtualenvOperator):
    """Nothing is installed, so the arguments that say where packages come from or are kept change nothing."""

    template_fields = (
        *PythonOperator.template_fields,
        *("requirements", "index_urls", "index_urls_from_connection_ids", "venv_cache_path"),
    )
    template_ext = (".txt",)

    def __init__(
        self,
        *,
        requirements: Iterable[str] | str | None = None,
        python_version: str | None = None,
        system_site_packages: bool = True,
        pip_install_options: list[str] | None = None,
        index_urls: Iterable[str] | str | None = None,
        index_urls_from_connection_ids: Iterable[str] | str | None = None,
        venv_cache_path: os.PathLike[str] | str | None = None,
        **kwargs: Any,
    ) -> None:
        if not isinstance(python_version, str | None):
            raise AirflowException("Passing non-string types (e.g. int or float) as python_version not supported")
        super().__init__(**kwargs)
        self.requirements = [requirements] if isinstance(requirements, str) else list(requirements or ())
        self.python_version = python_version
        self.system_site_packages = system_site_packages
        self.pip_install_options = pip_install_options
        self.index_urls = index_urls
        self.index_urls_from_connection_ids = index_urls_from_connection_ids
        self.venv_cache_path = venv_cache_path

    def _packages(self) -> Container[str] | None:
        if self.python_version not in (None, "", "3", "3.13"):
            refuse(f"Python {self.python_version}", "Leave out `python_version`.")
        required = installing.packages_for(self.requirements)
        return None if self.system_site_packages else required


class ExternalPythonOperator(_BasePythonVirtualenvOperator):
    template_fields = (*PythonOperator.template_fields, "python")

    def __init__(self, *, python: str, expect_pendulum: bool = False, **kwargs: Any) -> None:
        if not python:
            raise ValueError("Python Path must be defined in ExternalPythonOperator")
        super().__init__(**kwargs)
        self.python = python
        self.expect_pendulum = expect_pendulum

    def _packages(self) -> None:
        if not os.path.isabs(self.python):
            raise ValueError(f"Python Path '{self.python}' must be an absolute path.")
        if os.fspath(self.python) != sys.executable:
            refuse(f"The interpreter {self.python}", "The lab has one Python: write `python=sys.executable`.")

    def _shares(self, package: str) -> bool:
        return package != "airflow" or self.expect_airflow


class BranchPythonVirtualenvOperator(BaseBranchOperator, PythonVirtualenvOperator):
    def choose_branch(self, context: Context) -> Branches:
        return PythonVirtualenvOperator.execute(self, context)


class BranchExternalPythonOperator(BaseBranchOperator, ExternalPythonOperator):
    def choose_branch(self, context: Context) -> Branches:
        return ExternalPythonOperator.execute(self, context)
