"""Executes a DAG file, as Airflow's DAG processor and each of its workers do."""

import posixpath
from dataclasses import dataclass, field
from types import ModuleType

from airflow.sdk.definitions._internal.building import Building, building
from airflow.sdk.definitions.dag import DAG
from runtwice import host, modules
from runtwice.refusal import refuse

MODULE_PREFIX = "unusual_prefix_"
PLUGINS_FOLDER = "plugins/"


@dataclass
class DagFile:
    name: str
    dags: dict[str, DAG] = field(default_factory=dict)
    error: BaseException | None = None

    def dag(self, dag_id: str) -> DAG:
        if self.error:
            raise self.error
        if dag_id not in self.dags:
            raise LookupError(f"{self.name} no longer defines the DAG {dag_id!r}")
        return self.dags[dag_id]


def load(name: str, source: str) -> DagFile:
    module = ModuleType(MODULE_PREFIX + posixpath.basename(name).removesuffix(".py").replace(".", "_"))
    state = Building()
    building.set(state)
    try:
        modules.execute(module, name, source)
        found = [*state.registered, *(value for value in vars(module).values() if isinstance(value, DAG))]
        dags = {dag.dag_id: dag for dag in found}
        for dag in found:
            if dag.task_dict.keys() != dags[dag.dag_id].task_dict.keys():
                refuse(f"A second DAG with the id {dag.dag_id!r}", "Airflow would keep either of the two, by chance.")
            dag.fileloc, dag.relative_fileloc = module.__file__ or "", name
    except host.Halt:
        raise
    except BaseException as error:
        return DagFile(name, error=error)
    return DagFile(name, dags)
