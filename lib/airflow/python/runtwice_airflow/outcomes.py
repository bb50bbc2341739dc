"""What each exception that leaves a task means for its try: `TryOutcome` in executor.ts."""

from typing import Any

from airflow.exceptions import (
    AirflowFailException,
    AirflowRescheduleException,
    AirflowSensorTimeout,
    AirflowSkipException,
    AirflowTaskTerminated,
    AirflowTaskTimeout,
    TaskDeferred,
)
from runtwice import errors
from runtwice.refusal import Unsupported
from runtwice_airflow import triggerer
from runtwice_airflow.instants import to_instant

type TryOutcome = dict[str, Any]


class InjectedFailure(Exception):
    """A fault that the lab caused, from outside the task's code."""

    __module__ = "builtins"


# The reason for a failure, and whether it is retried. Any other exception is an ordinary, retried one.
_FAILURES: list[tuple[type[BaseException], str, bool]] = [
    (AirflowSensorTimeout, "sensor-timeout", False),
    (AirflowFailException, "fail-exception", False),
    (AirflowTaskTerminated, "fail-exception", False),
    (AirflowTaskTimeout, "execution-timeout", True),
    (InjectedFailure, "fault", True),
    (Unsupported, "refused", False),
]


def outcome_of(error: BaseException, task_place: tuple[str, int | None]) -> TryOutcome:
    if isinstance(error, AirflowSkipException):
        return {"kind": "skipped", "reason": error.reason, "message": str(error)[:2000]}
    if isinstance(error, AirflowRescheduleException):
        return {"kind": "reschedule", "at": to_instant(error.reschedule_date)}
    if isinstance(error, TaskDeferred):
        try:
            return {"kind": "deferred", "deferral": triggerer.pack(error)}
        except Exception as cannot_pack:
            error = cannot_pack
    description = errors.describe(error, fallback=task_place)
    reason, retryable = next((rest for kind, *rest in _FAILURES if isinstance(error, kind)), ("exception", True))
    return {"kind": "failed", "reason": reason, "retryable": retryable, "error": description}
