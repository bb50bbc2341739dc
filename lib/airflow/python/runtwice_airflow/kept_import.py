"""Most tries change nothing that their file made. The next can then start from the same objects, and cannot tell."""

import logging
from typing import Self

from runtwice import logs, process
from runtwice.object_watch import ObjectWatch
from runtwice_airflow.dag_file import DagFile


class KeptImport:
    def __init__(self, file: DagFile, watch: ObjectWatch) -> None:
        self.file = file
        self._watch = watch
        self._process = _copy(process.current)
        self._loggers = dict(logging.root.manager.loggerDict)

    @classmethod
    def of(cls, file: DagFile) -> Self | None:
        """For a file that has just been executed. None if it did more than make objects."""
        current = process.current
        if file.error or current.patches or current.chose_seed or not logs.is_as_reset():
            return None
        logging.root.setLevel(logging.INFO)  # Empties the loggers' caches, as each reset will.
        roots = [file, *current.modules.values(), *current.variables.values()]
        watch = ObjectWatch.of([*roots, *logging.root.manager.loggerDict.values()])
        return cls(file, watch) if watch else None

    def start_process(self) -> bool:
        """Start a new process as executing the file would, unless the last one left a trace."""
        process.switch_to(_copy(self._process))
        logs.reset(self._loggers)
        return self._watch.is_unchanged()


def _copy(original: process.Process) -> process.Process:
    """A process that has been kept has no patches and no seed of its own."""
    return process.Process(
        variables=original.variables.copy(),
        environ=process.Environment(original.environ),
        folder=original.folder,
        modules=original.modules.copy(),
        sources=original.sources.copy(),
        logged_lines=original.logged_lines,
        logged_characters=original.logged_characters,
        secrets=original.secrets.copy(),
        warnings=original.warnings.copy(),
    )
