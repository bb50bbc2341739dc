"""Lists the example files that ship with Airflow and import there as a user's own would, with their DAGs."""

import json
from pathlib import Path
from typing import Any

import airflow
from airflow.models.dagbag import DagBag
from airflow.serialization.serialized_objects import SerializedDAG

folder = Path(airflow.__file__).parent / "example_dags"
files: dict[str, list[dict[str, Any]]] = {}
for dag in DagBag(folder, include_examples=False).dags.values():
    try:
        # The DAG processor does this too. It fails for an example that needs a plugin.
        SerializedDAG.to_dict(dag)
    except airflow.exceptions.SerializationError:
        continue
    described = {"dagId": dag.dag_id, "assetCondition": bool(dag.timetable.asset_condition)}
    files.setdefault(dag.fileloc, []).append(described)

print(json.dumps([{"path": path, "dags": dags} for path, dags in sorted(files.items())]))
