"""What `lib/airflow/bridge` can tell Python to do."""

import importlib
from collections.abc import Callable
from typing import Any

from airflow.configuration import conf
from runtwice import host, logs, modules, process
from runtwice.commands import command
from runtwice_airflow import callbacks, dag_file, serialize_dag, task_runner, triggerer
from runtwice_airflow.kept_import import KeptImport

_JOBS: dict[str, Callable[..., object]] = {
    "describe_dags": serialize_dag.describe_dags,
    "check_params": serialize_dag.check_params,
    "run_dag_callback": callbacks.run_dag_callback,
    "run_try": task_runner.run_try,
    "run_trigger": triggerer.run_trigger,
    "run_watcher": triggerer.run_watcher,
    "ask_timetable": lambda file, **question: importlib.import_module("runtwice_airflow.custom_timetable").ask(
        file, **question
    ),
}

_imported = dag_file.DagFile("")
_kept: KeptImport | None = None
_alive: dict[int, tuple[process.Process, Callable[[], object]]] = {}


@command
def install(**environment: Any) -> None:
    modules.lab_files = {file["name"]: file["source"] for file in environment["modules"]}
    conf.override(environment["config"])


@command
def import_file(name: str, source: str) -> int | None:
    """Start a new process by executing the file. Returns how many tasks it made."""
    global _imported
    process.switch_to(process.Process())
    process.reseed()
    logs.reset()
    try:
        _imported = process.current.variables.run(dag_file.load, name, source)
        logs.finish_lines()
    except host.Halt as halt:
        _imported = dag_file.DagFile(name, error=halt)
    return None if _imported.error else sum(len(dag.task_dict) for dag in _imported.dags.values())


@command
def keep_import() -> bool:
    """Keep the file that has just been executed for later processes, if it can be."""
    global _kept
    _kept = KeptImport.of(_imported)
    return _kept is not None


@command
def reuse_import() -> bool:
    """Start a new process from the kept file, if it is still as it was."""
    global _imported
    if not (_kept and _kept.start_process()):
        return False
    _imported = _kept.file
    return True


@command
def start(id: int, job: str, argument: dict[str, Any]) -> object:
    process.reseed()
    _alive.pop(id, None)
    return _run(id, lambda: _JOBS[job](_imported, **argument))


@command
def resume(id: int) -> object:
    waiting, carry_on = _alive.pop(id)
    process.switch_to(waiting)
    return _run(id, carry_on)


@command
def forget(id: int) -> None:
    _alive.pop(id, None)


def _run(id: int, work: Callable[[], object]) -> object:
    global _kept
    current = process.current
    current.is_waiting = False
    try:
        return current.variables.run(work)
    except host.Halt as halt:
        if not halt.resume:
            return None
        current.is_waiting = True
        # It goes on using its file's objects, so they cannot be another's.
        if _kept and _kept.file is _imported:
            _kept = None
        _alive[id] = (current, halt.resume)
        return "alive"
