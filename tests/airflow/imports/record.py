"""Imports each line of snippets.txt on a real Airflow, inside preamble.py, and writes answers.json.

Run it with the Python of an environment that has Airflow 3.1.8. It needs no database.
"""

import json
import multiprocessing
import re
import tempfile
from pathlib import Path

import airflow.providers.common.sql.operators.sql
import airflow.providers.standard.operators.python  # noqa: F401 Loaded once, and not in every process.
from airflow.models.dagbag import DagBag
from airflow.serialization.serialized_objects import SerializedDAG

HERE = Path(__file__).parent / "fixtures"


def answer(file: Path) -> str:
    """The type of the import error, or else each task with its children."""
    bag = DagBag(file, include_examples=False, safe_mode=False)
    for trace in bag.import_errors.values():
        return re.findall(r"^(?:\w+\.)*([A-Z]\w+)(?::|$)", trace, re.MULTILINE)[-1]
    try:
        for dag in bag.dags.values():
            SerializedDAG.to_dict(dag)
    except Exception as error:
        return type(error).__name__
    tasks = [task for dag in bag.dags.values() for task in dag.tasks]
    return "; ".join(sorted(" ".join([f"{task.task_id}:", *sorted(task.downstream_task_ids)]) for task in tasks))


lines = (HERE / "snippets.txt").read_text().splitlines()
# A failed import can leave a group open, so each line gets its own process.
with tempfile.TemporaryDirectory() as folder, multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
    files = [Path(folder, f"snippet_{number}.py") for number in range(len(lines))]
    for file, line in zip(files, lines, strict=True):
        file.write_text(f"{(HERE / 'preamble.py').read_text()}    {line}\n")
    answers = dict(zip(lines, pool.map(answer, files, chunksize=1), strict=True))
(HERE / "answers.json").write_text(json.dumps(answers, indent=2, ensure_ascii=False) + "\n")
