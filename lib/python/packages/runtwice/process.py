"""What a real process would have to itself. All simulated processes share one interpreter, and take turns in it."""

import contextvars
import itertools
import os
import random
import sys
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any

HOME = "/opt/airflow"
DAGS_FOLDER = f"{HOME}/dags"

ABSENT = object()
_ids = itertools.count()


class Environment(dict[str, str]):
    def __setitem__(self, name: str, value: str) -> None:
        for text in (name, value):
            if not isinstance(text, str):
                raise TypeError(f"str expected, not {type(text).__name__}")
        super().__setitem__(name, value)


@dataclass
class Process:
    id: int = field(default_factory=_ids.__next__)
    variables: contextvars.Context = field(default_factory=contextvars.Context)
    environ: Environment = field(
        default_factory=lambda: Environment(AIRFLOW_HOME=HOME, HOME="/home/airflow", USER="airflow")
    )
    folder: str = HOME
    modules: dict[str, ModuleType] = field(default_factory=dict)
    """What it has imported, beyond the snapshot."""
    sources: dict[str, str] = field(default_factory=dict)
    """The text of the learner's and the lab's modules, by file name."""
    patches: dict[tuple[ModuleType, str], object] = field(default_factory=dict)
    """The attributes of shared modules that it has changed: their old values while it runs, and its own otherwise."""
    chose_seed: bool = False
    random_state: tuple[Any, ...] | None = None
    is_waiting: bool = False
    logged_lines: int = 0
    logged_characters: int = 0
    secrets: set[str] = field(default_factory=set)
    warnings: dict[str, int | None] = field(default_factory=dict)
    """Each warning given so far, with the learner's line."""


current = Process()


def switch_to(process: Process) -> None:
    global current
    if process is current:
        return
    if current.is_waiting:
        current.random_state = random.getstate()
    for name in current.modules:
        sys.modules.pop(name, None)
    _swap_patches(current)
    _swap_patches(process)
    current = process
    sys.modules.update(process.modules)
    os.__dict__["environ"] = process.environ
    if process.random_state:
        random.setstate(process.random_state)


def _swap_patches(process: Process) -> None:
    for (module, name), value in process.patches.items():
        process.patches[module, name] = vars(module).pop(name, ABSENT)
        if value is not ABSENT:
            vars(module)[name] = value


_seed = random.seed


def reseed() -> None:
    """Give each try its own random numbers, unless the file asked for a fixed sequence."""
    if not current.chose_seed:
        _seed(os.urandom(16))


def seed(a: float | str | bytes | bytearray | None = None, version: int = 2) -> None:
    current.chose_seed = a is not None
    _seed(a, version)
