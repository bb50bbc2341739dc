# Loaded on demand.
"""Answers the scheduler's questions about a timetable of the learner's: `TimetableQuestion` in executor.ts."""

import importlib
import json
import math
from datetime import datetime
from enum import Enum
from typing import Any

from airflow.exceptions import SerializationError
from airflow.plugins_manager import AirflowPlugin
from airflow.timetables.assets import AssetOrTimeSchedule
from airflow.timetables.base import DataInterval, TimeRestriction, Timetable, to_interval, to_moment
from airflow.utils.types import DagRunType
from runtwice import errors, host, logs, modules
from runtwice.refusal import Unsupported, refuse
from runtwice_airflow.dag_file import MODULE_PREFIX, PLUGINS_FOLDER, DagFile

type Json = dict[str, Any]


def as_scheduler_has_it(timetable: Timetable) -> Timetable:
    """Airflow's scheduler never sees the DAG file's object. It builds its own from what `serialize` gave."""
    kind = type(timetable)
    if isinstance(timetable, AssetOrTimeSchedule):
        if kind is not AssetOrTimeSchedule:
            refuse("A subclass of AssetOrTimeSchedule")
        return as_scheduler_has_it(timetable.timetable)
    if not _is_registered(kind):
        _load_plugins()
    if not _is_registered(kind):
        raise SerializationError(
            f"Timetable class {kind.__name__!r} is not registered. Define it in a module of the `plugins` folder, "
            "and list it in the `timetables` of a named AirflowPlugin there."
        )
    return kind.deserialize(json.loads(json.dumps(timetable.serialize())))


def _is_registered(kind: type) -> bool:
    plugins = (one for one in AirflowPlugin.__subclasses__() if not one.__module__.startswith(MODULE_PREFIX))
    return any(plugin.name and kind in plugin.timetables for plugin in plugins)


def _load_plugins() -> None:
    """As in Airflow, a plugin that fails to load spoils nothing else."""
    for file in modules.lab_files:
        if file.startswith(PLUGINS_FOLDER) and file.endswith(".py") and not file.endswith("/__init__.py"):
            try:
                importlib.import_module(file.removeprefix(PLUGINS_FOLDER).removesuffix(".py").replace("/", "."))
            except (Exception, Unsupported) as error:
                logs.write_failure(f"Failed to import the plugin {file}", error)


def ask(file: DagFile, dag_id: str, question: Json) -> Json:
    try:
        timetable = as_scheduler_has_it(file.dag(dag_id).timetable)
        return {"kind": "answer", "run": (_next if question["kind"] == "next" else _manual)(timetable, question)}
    except host.Halt:
        raise
    except BaseException as error:
        return {"kind": "failed", "error": errors.describe(error)}


def _next(timetable: Timetable, question: Json) -> Json | None:
    last, limits = question["last"], question["restriction"]
    earliest, latest = (None if limits[name] is None else to_moment(limits[name]) for name in ("earliest", "latest"))
    info = timetable.next_dagrun_info(
        last_automated_data_interval=to_interval(last) if last else None,
        restriction=TimeRestriction(earliest, latest, limits["catchup"]),
    )
    if info is None:
        return None
    # Airflow names a scheduled run after its logical date, whatever the argument is called.
    run = _describe(timetable, DagRunType("scheduled"), info.data_interval.start, info.data_interval)
    return run | {"runAfter": _instant(info.run_after)}


def _manual(timetable: Timetable, question: Json) -> Json:
    interval = timetable.infer_manual_data_interval(run_after=to_moment(question["at"]))
    return _describe(timetable, DagRunType("manual"), to_moment(round(host.now() * 1000)), interval)


def _describe(timetable: Timetable, run_type: Enum, named_after: datetime, interval: DataInterval) -> Json:
    run: Json = {"start": _instant(interval.start), "end": _instant(interval.end)}
    if type(timetable).generate_run_id is not Timetable.generate_run_id:
        in_utc = to_interval(run)
        run_after = to_moment(_instant(named_after))
        run["runId"] = str(timetable.generate_run_id(run_type=run_type, run_after=run_after, data_interval=in_utc))
    return run


def _instant(moment: datetime) -> int:
    """Rounded down, so that the last microsecond of a day stays in that day."""
    if moment.utcoffset() is None:
        raise ValueError(f"The timetable gave {moment}, which has no time zone")
    return math.floor(moment.replace(microsecond=0).timestamp()) * 1000 + moment.microsecond // 1000
