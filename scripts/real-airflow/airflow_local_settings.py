"""A cluster policy that plays a lesson's durations and faults on a real Airflow, with minutes cut to seconds."""

import json
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

SCRIPT = Path(__file__).parent.parent / "dags" / "script.json"


def _shortened(seconds: float, least: float, most: float) -> float:
    return min(max(seconds / 60, least), most, seconds)


def task_policy(task: Any) -> None:
    # A mapped task has no hook, and its settings are read-only.
    if not SCRIPT.exists() or task.is_mapped:
        return
    script = json.loads(SCRIPT.read_text())
    durations: dict[str, float] = script["durations"]
    duration = durations.get(f"{task.dag_id}.{task.task_id}", durations.get(task.task_id, 0))

    def before(_context: object) -> None:
        if task.task_id in script["failing"]:
            raise RuntimeError("The lesson makes this task fail")
        time.sleep(_shortened(duration, 0, 12))

    task._pre_execute_hook = before
    if task.execution_timeout:
        task.execution_timeout = timedelta(seconds=_shortened(task.execution_timeout.total_seconds(), 20, 60))
    if hasattr(task, "poke"):
        # A sensor that is due again at once races with the executor's report of its last poke.
        task.poke_interval = 20
        task.timeout = _shortened(task.timeout, 60, 90)
    if getattr(task, "deferrable", False) and hasattr(task, "target_datetime"):
        # No timeout ends this wait.
        task.target_datetime = min(task.target_datetime, datetime.now(UTC) + timedelta(seconds=20))
