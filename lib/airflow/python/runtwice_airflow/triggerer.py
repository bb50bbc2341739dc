"""Deferral: packs a trigger away, and runs it as Airflow's triggerer does."""

import json
from collections.abc import AsyncIterator, Awaitable
from datetime import datetime
from typing import Any

from airflow.exceptions import TaskDeferred
from airflow.sdk import timezone
from airflow.sdk.module_loading import import_string
from airflow.serialization.serde import deserialize, load_jsonb, serialize
from airflow.triggers.base import BaseTaskEndEvent, BaseTrigger, TriggerEvent
from runtwice import errors, host, small_asyncio, waits
from runtwice_airflow import dag_file

type TriggerOutcome = dict[str, Any]


def pack(deferred: TaskDeferred) -> dict[str, Any]:
    """Only what `serialize()` returns reaches the triggerer, and only `kwargs` reach the resumed task."""
    timeout = None if deferred.timeout is None else deferred.timeout.total_seconds()
    return {**pack_trigger(deferred.trigger, method=deferred.method_name, kwargs=deferred.kwargs), "timeout": timeout}


def pack_trigger(trigger: BaseTrigger, **more: object) -> dict[str, str]:
    classpath, arguments = trigger.serialize()
    state = {"classpath": classpath, "arguments": arguments, **more}
    return {"trigger": classpath.rpartition(".")[2], "state": json.dumps(serialize(state))}


def unpack(text: str) -> Any:
    return _with_pendulum_dates(deserialize(load_jsonb(text)))


def _with_pendulum_dates(value: Any) -> Any:
    """Across a deferral Airflow keeps only a datetime's instant."""
    if isinstance(value, dict):
        return {key: _with_pendulum_dates(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set):
        return type(value)(map(_with_pendulum_dates, value))
    return timezone.convert_to_utc(value) if isinstance(value, datetime) else value


def run_trigger(file: dag_file.DagFile, state: str) -> TriggerOutcome:
    return _Run(_first_event(state)).start()


def run_watcher(file: dag_file.DagFile, state: str) -> TriggerOutcome:
    return _Run(_every_event(state)).start()


class _Run:
    def __init__(self, work: Awaitable[TriggerOutcome]) -> None:
        self._steps = work.__await__()
        self._delay = 0.0

    def start(self) -> TriggerOutcome:
        return waits.repeat(self._step, lambda: waits.wait(kind="sleep", seconds=self._delay))

    def _step(self) -> waits.Done[TriggerOutcome] | None:
        try:
            # A trigger that never sleeps for long must still let the clock move.
            self._delay = max(float(next(self._steps)), 0.1)
        except StopIteration as end:
            return waits.Done(end.value)
        except host.Halt:
            raise
        except BaseException as error:
            return waits.Done({"kind": "trigger-failed", "error": errors.describe(error)})
        return None


def _rebuilt(packed: str) -> BaseTrigger:
    state = unpack(packed)
    if state["classpath"].startswith(dag_file.MODULE_PREFIX):
        raise ImportError("The triggerer does not import DAG files, so a trigger's class must be in a module")
    return import_string(state["classpath"])(**state["arguments"])


async def _first_event(state: str) -> TriggerOutcome:
    trigger = _rebuilt(state)
    events: AsyncIterator[TriggerEvent] = trigger.run()
    event = await anext(events, None)
    small_asyncio.run(trigger.cleanup())
    if event is None:
        raise RuntimeError("Trigger exited without sending an event")
    if isinstance(event, BaseTaskEndEvent):
        return {"kind": "end-task", "state": event.task_instance_state.value}
    return {"kind": "event", "payload": json.dumps(serialize(event.payload))}


async def _every_event(state: str) -> TriggerOutcome:
    trigger = _rebuilt(state)
    async for event in trigger.run():
        host.call("watcherEvent", payload=event.payload)
    await trigger.cleanup()
    return {"kind": "ended"}
