# Loaded on demand.
from typing import Any

from runtwice.refusal import refuse

# What else a plugin may add is for Airflow's web interface, and has no effect on a run.
_REFUSED = ("macros", "listeners", "hook_lineage_readers", "priority_weight_strategies")


class AirflowPlugin:
    name: str | None = None
    timetables: Any = ()

    def __init_subclass__(cls) -> None:
        for attribute in _REFUSED:
            if getattr(cls, attribute, None):
                refuse(f"A plugin with `{attribute}`")
