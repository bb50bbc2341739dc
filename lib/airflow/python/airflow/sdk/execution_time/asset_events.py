"""The asset events in a task's context: of its outlets, of its inlets, and those that started its run."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from airflow.exceptions import AirflowInactiveAssetInInletOrOutletException
from airflow.sdk.bases.xcom import XCOM_RETURN_KEY
from airflow.sdk.definitions.asset import Asset
from airflow.sdk.execution_time import xcom
from runtwice import host
from runtwice_airflow.instants import from_instant


@dataclass
class SourceTaskInstance:
    dag_id: str
    run_id: str
    task_id: str
    map_index: int

    def xcom_pull(self, *, key: str = XCOM_RETURN_KEY, default: Any = None) -> Any:
        value = xcom.XCom.get_value(ti_key=self, key=key)
        return default if value is None else value


@dataclass
class AssetEvent:
    asset: Asset
    extra: dict[str, Any]
    timestamp: datetime | None
    source_dag_id: str
    source_run_id: str
    source_task_id: str
    source_map_index: int

    @property
    def source_task_instance(self) -> SourceTaskInstance:
        return SourceTaskInstance(self.source_dag_id, self.source_run_id, self.source_task_id, self.source_map_index)

    @classmethod
    def from_host(cls, event: dict[str, Any]) -> AssetEvent:
        source = [event["source"][name] for name in ("dagId", "runId", "taskId", "mapIndex")]
        return cls(Asset(**event["asset"]), event["extra"], from_instant(event["at"]), *source)


@dataclass
class OutletEvent:
    extra: dict[str, Any] = field(default_factory=dict)


class _ByAsset[T](dict[Asset, T]):
    def __init__(self, make: Callable[[Asset], T]) -> None:
        super().__init__()
        self._make = make

    def __missing__(self, asset: Asset) -> T:
        if not isinstance(asset, Asset):
            raise TypeError(f"Key should be either an asset or an asset alias, not {type(asset)}")
        return self.setdefault(asset, self._make(asset))

    def for_asset(self, *, name: str | None = None, uri: str | None = None) -> T:
        wanted = Asset(name, uri)
        known = (asset for asset in self if name in (None, asset.name) and (uri is None or asset.uri == wanted.uri))
        return self[next(known, wanted)]


class OutletEvents(_ByAsset[OutletEvent]):
    def __init__(self) -> None:
        super().__init__(lambda _: OutletEvent())

    def describe(self, outlets: Iterable[object]) -> list[dict[str, Any]]:
        assets = [outlet for outlet in outlets if isinstance(outlet, Asset)]
        return [{"asset": asset.key, "extra": json.loads(json.dumps(self[asset].extra))} for asset in assets]


class InletEvents(_ByAsset[list[AssetEvent]]):
    def __init__(self, inlets: list[Asset]) -> None:
        super().__init__(self._fetch)
        self._inlets = inlets

    def __missing__(self, asset: Asset | int) -> list[AssetEvent]:
        return self[self._inlets[asset]] if isinstance(asset, int) else super().__missing__(asset)

    def _fetch(self, asset: Asset) -> list[AssetEvent]:
        if asset not in self._inlets:
            raise KeyError(asset)
        return [AssetEvent.from_host(event) for event in host.call("assetEvents", **asset.key)]


def triggering_events(events: list[AssetEvent]) -> dict[Asset, list[AssetEvent]]:
    by_asset = _ByAsset[list[AssetEvent]](lambda _: [])
    for event in events:
        by_asset[event.asset].append(event)
    return by_asset


def require_active_assets(inlets_and_outlets: Iterable[object]) -> None:
    for asset in inlets_and_outlets:
        if isinstance(asset, Asset) and (rival := host.call("rivalAsset", **asset.key)):
            raise AirflowInactiveAssetInInletOrOutletException(
                f"{asset!r} is inactive, because {Asset(**rival)!r} already has its name or its URI."
            )
