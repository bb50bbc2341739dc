"""Runs a small DAG before the snapshot is taken, so that every lab starts with Python's caches filled."""

import sys
from typing import Any

from runtwice import host, process
from runtwice_airflow import commands

_ROUNDS = 20
_SOURCE = """
from datetime import datetime
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task

with DAG("d", start_date=datetime(2026, 1, 1)):
    @task
    def plain(text, ds=None):
        return [{"text": text}]

    @task
    def mapped(item):
        return item

    @task.branch
    def branch(items):
        return list(items) and "a"

    branch(mapped.expand(item=plain("{{ ds }}"))) >> [EmptyOperator(task_id=name) for name in "ab"]
"""
_ANSWERS: dict[str, object] = {"xcomPull": [{"json": "[1]"}], "xcomCount": 1, "zoneOffset": 0}


def _request(task_id: str) -> dict[str, Any]:
    dates = {"logicalDate": 0, "runAfter": 0, "startDate": 0, "endDate": None, "dataInterval": None}
    run = {"dagId": "d", "runId": "r", "runType": "manual", "state": "running", "conf": {}, **dates}
    counts = {"mapIndex": 0, "tryNumber": 1, "maxTries": 0, "startDate": 0, "rescheduleCount": 0}
    return {"run": run, "taskId": task_id, "assetEvents": [], "staleXcomKeys": [], **counts}


def warm_up() -> None:
    call, streams = host.call, (sys.stdout, sys.stderr)
    host.__dict__["call"] = lambda name, /, **_: _ANSWERS.get(name)
    try:
        for task_id in ("plain", "mapped", "branch") * _ROUNDS:
            commands.import_file("warm_up.py", _SOURCE)
            commands.start(0, "describe_dags", {})
            outcome = commands.start(0, "run_try", {"request": _request(task_id)})
            if not isinstance(outcome, dict) or outcome["kind"] != "success":
                raise RuntimeError(f"The warm-up failed: {outcome}")
    finally:
        host.__dict__["call"] = call
        sys.stdout, sys.stderr = streams
        process.switch_to(process.Process())
