from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from airflow.sdk.execution_time.asset_events import AssetEvent
from airflow.sdk.states import DagRunState, DagRunType
from airflow.serialization.serde import load_jsonb
from runtwice import host
from runtwice_airflow.instants import from_instant, to_instant


@dataclass
class DagRun:
    """The `dag_run` of a task's context."""

    dag_id: str
    run_id: str
    logical_date: datetime | None
    data_interval_start: datetime | None
    data_interval_end: datetime | None
    run_after: datetime | None
    start_date: datetime | None
    end_date: datetime | None
    run_type: DagRunType
    state: DagRunState
    conf: dict[str, Any]
    consumed_asset_events: list[AssetEvent] = field(default_factory=list)
    triggering_user_name: str | None = None

    @classmethod
    def from_host(cls, run: dict[str, Any], asset_events: Iterable[dict[str, Any]] = ()) -> DagRun:
        interval = run["dataInterval"] or {}
        return cls(
            dag_id=run["dagId"],
            run_id=run["runId"],
            logical_date=from_instant(run["logicalDate"]),
            data_interval_start=from_instant(interval.get("start")),
            data_interval_end=from_instant(interval.get("end")),
            run_after=from_instant(run["runAfter"]),
            start_date=from_instant(run["startDate"]),
            end_date=from_instant(run["endDate"]),
            run_type=DagRunType(run["runType"]),
            state=DagRunState(run["state"]),
            conf=load_jsonb(json.dumps(run["conf"])) if run["conf"] else {},
            consumed_asset_events=[AssetEvent.from_host(event) for event in asset_events],
        )

    @property
    def clear_number(self) -> int:
        return host.call("clearNumber", dagId=self.dag_id, runId=self.run_id)

    def previous(self, state: str | None = None) -> DagRun | None:
        """The run with the latest logical date before this one's."""
        if (date := to_instant(self.logical_date)) is None:
            return None
        runs = host.call("dagRuns", **run_filter(self.dag_id, None, None))
        earlier = [run for run in runs if (run["logicalDate"] or date) < date and state in (None, run["state"])]
        found = max(earlier, key=lambda run: run["logicalDate"], default=None)
        return DagRun.from_host(found) if found else None


def run_filter(dag_id: str, run_ids: Iterable[str] | None, logical_dates: Iterable[datetime] | None) -> dict[str, Any]:
    """The arguments by which the host picks runs. An empty list picks them all, as in Airflow."""
    dates = [to_instant(date) for date in logical_dates or ()]
    return {"dagId": dag_id, "runIds": list(run_ids or ()) or None, "logicalDates": dates or None}
