"""Handles the signals that `lib/airflow/pyodide/watchdog.ts` sends to code that does not end."""

import signal
import time

from airflow.exceptions import AirflowTaskTimeout
from airflow.sdk.definitions.context import current_context
from runtwice.refusal import Unsupported


def _stop(*_: object) -> None:
    context = current_context.get()
    if context and context["task"].execution_timeout:
        raise AirflowTaskTimeout("Timeout: the task was still computing at its execution_timeout")
    raise Unsupported("This code was stopped because it ran for too long. Is there an endless loop?")


def _let_time_pass(*_: object) -> None:
    time.sleep(1)


def install() -> None:
    signal.signal(signal.SIGUSR1, _stop)
    signal.signal(signal.SIGUSR2, _let_time_pass)
