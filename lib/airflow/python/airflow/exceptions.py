from __future__ import annotations

from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, Self

if TYPE_CHECKING:
    from airflow.triggers.base import BaseTrigger


class AirflowException(Exception): ...


class AirflowBadRequest(AirflowException): ...


class AirflowNotFoundException(AirflowException): ...


class AirflowConfigException(AirflowException): ...


class AirflowOptionalProviderFeatureException(AirflowException): ...


class AirflowTimetableInvalid(AirflowException): ...


class AirflowDagCycleException(AirflowException):
    line: int | None = None


class DuplicateTaskIdFound(AirflowException): ...


class TaskAlreadyInTaskGroup(AirflowException): ...


class ParamValidationError(AirflowException): ...


class SerializationError(AirflowException): ...


class AirflowInactiveAssetInInletOrOutletException(AirflowException): ...


class XComNotFound(AirflowException): ...


class DagNotFound(AirflowNotFoundException): ...


class DagRunNotFound(AirflowNotFoundException): ...


class TaskNotFound(AirflowNotFoundException): ...


class DagRunAlreadyExists(AirflowBadRequest): ...


class AirflowFailException(AirflowException):
    """Fails the task at once, with no retry."""


class AirflowSensorTimeout(AirflowException):
    """Fails the task at once, with no retry."""


class AirflowSkipException(AirflowException):
    reason = "skip-exception"

    def because(self, reason: str) -> Self:
        """Say that something other than the task's own code decided this, for the lab's explanation."""
        self.reason = reason
        return self


class AirflowRescheduleException(AirflowException):
    def __init__(self, reschedule_date: datetime) -> None:
        super().__init__()
        self.reschedule_date = reschedule_date


class AirflowTaskTimeout(BaseException):
    """Not an `Exception`, so that a task's `except Exception` does not stop it."""


class AirflowTaskTerminated(BaseException): ...


class DownstreamTasksSkipped(AirflowException):
    """Ends a branch or a short circuit. As it leaves `execute` early, there is no return value to push."""

    def __init__(self, *, tasks: list[str], by: str = "short-circuit") -> None:
        super().__init__()
        self.tasks = tasks
        self.by = by


class TaskDeferred(BaseException):
    def __init__(
        self,
        *,
        trigger: BaseTrigger,
        method_name: str,
        kwargs: dict[str, Any] | None = None,
        timeout: timedelta | float | None = None,
    ) -> None:
        super().__init__()
        if not isinstance(timeout, timedelta | int | float | None):
            raise ValueError("Timeout value must be a timedelta")
        self.trigger = trigger
        self.method_name = method_name
        self.kwargs = kwargs
        self.timeout = timedelta(seconds=timeout) if isinstance(timeout, int | float) else timeout


class TaskDeferralError(AirflowException): ...


class TaskDeferralTimeout(AirflowException): ...


class AirflowProviderDeprecationWarning(DeprecationWarning): ...


class RemovedInAirflow4Warning(DeprecationWarning): ...
