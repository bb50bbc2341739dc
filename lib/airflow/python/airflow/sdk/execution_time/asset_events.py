"""The asset events in a task's context: of its outlets, of its inlets, and those that started its run."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from airflow.exceptions import AirflowInactiveAssetInInletOrOutletException
from airflow.sdk.bases.xcom import XCOM_RETURN_KEY
from airflow.sdk.definitions.asset import Asset, AssetAlias, AssetRef
from airflow.sdk.exceptions import AirflowRuntimeError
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
    source_dag_id: str | None
    source_run_id: str | None
    source_task_id: str | None
    source_map_index: int
    source_aliases: list[AssetAlias]

    @property
    def source_task_instance(self) -> SourceTaskInstance | None:
        """None for a watcher's event."""
        if not (self.source_dag_id and self.source_run_id and self.source_task_id):
            return None
        return SourceTaskInstance(self.source_dag_id, self.source_run_id, self.source_task_id, self.source_map_index)

    @classmethod
    def from_host(cls, event: dict[str, Any]) -> AssetEvent:
        source = event["source"] or {}
        return cls(
            asset=Asset(**event["asset"]),
            extra=event["extra"],
            timestamp=from_instant(event["at"]),
            source_dag_id=source.get("dagId"),
            source_run_id=source.get("runId"),
            source_task_id=source.get("taskId"),
            source_map_index=source.get("mapIndex", -1),
            source_aliases=[AssetAlias(name) for name in event.get("aliases", ())],
        )


type _Key = Asset | AssetAlias


def _active_asset(ref: AssetRef) -> Asset | None:
    found = host.call("activeAsset", **vars(ref))
    return Asset(**found) if found else None


def _resolved[T](asset: T | AssetRef) -> T | Asset:
    if not isinstance(asset, AssetRef):
        return asset
    if found := _active_asset(asset):
        return found
    raise AirflowRuntimeError(f"ASSET_NOT_FOUND: no DAG uses an asset that matches {asset!r}")


@dataclass
class OutletEvent:
    extra: dict[str, Any] = field(default_factory=dict)
    _added: list[tuple[Asset, dict[str, Any]]] = field(default_factory=list, repr=False)

    def add(self, asset: Asset | AssetRef, extra: dict[str, Any] | None = None) -> None:
        """Update an asset through this alias. On an outlet that is no alias it does nothing."""
        self._added.append((_resolved(asset), extra or {}))


class _ByAsset[T](dict[_Key, T]):
    def __init__(self, make: Callable[[_Key], T]) -> None:
        super().__init__()
        self._make = make

    def __missing__(self, key: _Key | AssetRef) -> T:
        if isinstance(key, AssetRef):
            return self[_resolved(key)]
        if not isinstance(key, Asset | AssetAlias):
            raise TypeError(f"Key should be either an asset or an asset alias, not {type(key)}")
        return self.setdefault(key, self._make(key))

    def get(self, key: Any, default: Any = None, /) -> Any:
        try:
            return self[key]
        except KeyError:
            return default

    def for_asset(self, *, name: str | None = None, uri: str | None = None) -> T:
        return self[Asset(name, uri) if name and uri else _resolved(Asset.ref(name=name or "", uri=uri or ""))]

    def for_asset_alias(self, *, name: str) -> T:
        return self[AssetAlias(name)]


class OutletEvents(_ByAsset[OutletEvent]):
    def __init__(self) -> None:
        super().__init__(lambda _: OutletEvent())

    def describe(self, outlets: Iterable[object]) -> list[dict[str, Any]]:
        """An asset that is added to several aliases with the same `extra` gets one event for them all."""
        direct: list[dict[str, Any]] = []
        aliased: dict[tuple[Asset, str], dict[str, Any]] = {}
        for outlet in outlets:
            if isinstance(outlet, AssetAlias):
                for asset, extra in self[outlet]._added:
                    key = asset, json.dumps(extra, sort_keys=True)
                    aliased.setdefault(key, {**_update(asset, extra), "aliases": []})["aliases"].append(outlet.name)
            elif isinstance(asset := _active_asset(outlet) if isinstance(outlet, AssetRef) else outlet, Asset):
                direct.append(_update(asset, self[asset].extra))
        return [*direct, *({**event, "aliases": sorted(set(event["aliases"]))} for event in aliased.values())]


def _update(asset: Asset, extra: dict[str, Any]) -> dict[str, Any]:
    return {"asset": asset.key, "extra": json.loads(json.dumps(extra))}


class InletEvents(_ByAsset[list[AssetEvent]]):
    def __init__(self, inlets: list[_Key | AssetRef]) -> None:
        super().__init__(self._fetch)
        self._inlets = [_resolved(inlet) for inlet in inlets]

    def __missing__(self, key: _Key | AssetRef | int) -> list[AssetEvent]:
        return self[self._inlets[key]] if isinstance(key, int) else super().__missing__(key)

    def _fetch(self, key: _Key) -> list[AssetEvent]:
        if key not in self._inlets:
            raise KeyError(key)
        return [AssetEvent.from_host(event) for event in host.call("assetEvents", of=key.describe())]


def triggering_events(events: list[AssetEvent]) -> dict[_Key, list[AssetEvent]]:
    by_asset = _ByAsset[list[AssetEvent]](lambda _: [])
    for event in events:
        for key in (event.asset, *event.source_aliases):
            by_asset[key].append(event)
    return by_asset


def require_active_assets(inlets_and_outlets: Iterable[object]) -> None:
    for asset in inlets_and_outlets:
        if isinstance(asset, Asset) and (rival := host.call("rivalAsset", **asset.key)):
            raise AirflowInactiveAssetInInletOrOutletException(
                f"{asset!r} is inactive, because {Asset(**rival)!r} already has its name or its URI."
            )
