from __future__ import annotations

import functools
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from airflow.configuration import conf
from airflow.exceptions import (
    AirflowException,
    AirflowFailException,
    AirflowRescheduleException,
    AirflowSensorTimeout,
    AirflowSkipException,
    AirflowTaskTimeout,
    TaskDeferralTimeout,
)
from airflow.sdk.bases.operator import BaseOperator
from airflow.sdk.definitions._internal.types import NOTSET
from airflow.sdk.definitions.mappedoperator import MappedOperator
from runtwice import host, waits
from runtwice_airflow.instants import from_instant

if TYPE_CHECKING:
    from airflow.sdk.definitions._internal.abstractoperator import AbstractOperator
    from airflow.sdk.definitions.context import Context


class PokeReturnValue:
    def __init__(self, is_done: bool, xcom_value: Any = None) -> None:
        self.is_done = is_done
        self.xcom_value = xcom_value

    def __bool__(self) -> bool:
        return self.is_done


class BaseSensorOperator(BaseOperator):
    """Pokes until it succeeds. When to poke again, and when to give up, is the scheduler's decision."""

    is_sensor = True
    valid_modes = ("poke", "reschedule")

    def __init__(
        self,
        *,
        poke_interval: timedelta | float = 60,
        timeout: timedelta | float | None = NOTSET,
        soft_fail: bool = False,
        mode: str = "poke",
        exponential_backoff: bool = False,
        max_wait: timedelta | float | None = None,
        silent_fail: bool = False,
        never_fail: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.poke_interval = _seconds("poke_interval", poke_interval)
        self.timeout = _seconds("timeout", _default_timeout() if timeout is NOTSET else timeout)
        self.max_wait = None if max_wait is None else timedelta(seconds=_seconds("max_wait", max_wait))
        self.mode = mode
        self.exponential_backoff = exponential_backoff
        self.soft_fail, self.silent_fail, self.never_fail = soft_fail, silent_fail, never_fail
        if soft_fail is True and never_fail is True:
            raise ValueError("soft_fail and never_fail are mutually exclusive, you can not provide both.")
        if mode not in self.valid_modes:
            task = f"{self.dag_id} .{self.task_id}"
            raise AirflowException(f"The mode must be one of {list(self.valid_modes)},'{task}'; received '{mode}'.")

    @property
    def reschedule(self) -> bool:
        return self.mode == "reschedule"

    def poke(self, context: Context) -> bool | PokeReturnValue:
        raise AirflowException("Override me.")

    def execute(self, context: Context) -> Any:
        return waits.repeat(lambda: self._poke_once(context), self._wait_for_next_poke)

    def _poke_once(self, context: Context) -> waits.Done[Any] | None:
        try:
            result = self.poke(context)
        except AirflowSkipException:
            raise
        except (AirflowSensorTimeout, AirflowTaskTimeout, AirflowFailException) as error:
            self._skip_if_lenient(error)
            raise
        except Exception as error:
            if not self.silent_fail:
                if self.never_fail:
                    self._skip_if_lenient(error)
                raise
            self.log.exception("Sensor poke failed:")
            result = False
        done = bool(result)
        host.call("poked", done=done)
        if not done:
            return None
        self.log.info("Success criteria met. Exiting.")
        return waits.Done(result.xcom_value if isinstance(result, PokeReturnValue) else None)

    def _wait_for_next_poke(self) -> None:
        wake = waits.wait(kind="poke", sensor=sensor_settings(self))
        if wake["kind"] == "reschedule" and (date := from_instant(wake["at"])):
            raise AirflowRescheduleException(date)
        if wake["kind"] == "sensor-timeout":
            message = (
                f"Sensor has timed out; run duration of {float(wake['elapsed'])} seconds "
                f"exceeds the specified timeout of {self.timeout}."
            )
            raise (
                AirflowSkipException(message).because("soft-fail") if self.soft_fail else AirflowSensorTimeout(message)
            )

    def resume_execution(self, next_method: str, next_kwargs: dict[str, Any], context: Context) -> Any:
        try:
            return super().resume_execution(next_method, next_kwargs, context)
        except AirflowException as error:
            self._skip_if_lenient(error)
            if isinstance(error, TaskDeferralTimeout):
                raise AirflowSensorTimeout(*error.args) from None
            raise

    def _skip_if_lenient(self, error: BaseException) -> None:
        if self.soft_fail or self.never_fail:
            setting = "soft_fail" if self.soft_fail else "never_fail"
            raise AirflowSkipException(f"Skipping due to {setting} is set to True.").because("soft-fail") from error


def _default_timeout() -> float:
    return conf.getfloat("sensors", "default_timeout")


def _seconds(name: str, duration: object) -> float:
    seconds = duration.total_seconds() if isinstance(duration, timedelta) else duration
    if not isinstance(seconds, int | float) or seconds < 0:
        raise AirflowException(f"Operator arg `{name}` must be timedelta object or a non-negative number")
    return float(seconds)


def sensor_settings(task: AbstractOperator) -> dict[str, Any]:
    """`SensorSettings` in serialized-dag.ts."""
    read = task.argument if isinstance(task, MappedOperator) else functools.partial(getattr, task)
    max_wait = read("max_wait", None)
    return {
        "mode": read("mode", "poke"),
        "pokeInterval": _seconds("poke_interval", read("poke_interval", 60)),
        "timeout": _seconds("timeout", read("timeout", conf.cached(_default_timeout))),
        "exponentialBackoff": bool(read("exponential_backoff", False)),
        "maxWait": _seconds("max_wait", max_wait) if max_wait else None,
        "softFail": bool(read("soft_fail", False)),
    }


def poke_mode_only[T: type[BaseSensorOperator]](cls: T) -> T:
    """For a sensor that keeps state between pokes, which rescheduling would lose."""

    def set_mode(_: object, mode: str) -> None:
        if mode != "poke":
            raise ValueError(f"Cannot set mode to '{mode}'. Only 'poke' is acceptable")

    type.__setattr__(cls, "mode", property(lambda _: "poke", set_mode))
    return cls
