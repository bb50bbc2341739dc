"""Assets: data that tasks say they have updated, and that DAGs can be scheduled on."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from airflow.triggers.base import BaseEventTrigger, BaseTrigger


class BaseAsset:
    def __or__(self, other: object) -> BaseAsset:
        return AssetAny(self, other) if isinstance(other, BaseAsset) else NotImplemented

    def __and__(self, other: object) -> BaseAsset:
        return AssetAll(self, other) if isinstance(other, BaseAsset) else NotImplemented

    def describe(self) -> dict[str, Any]:
        """`AssetCondition` in serialized-dag.ts."""
        raise NotImplementedError


@dataclass
class AssetWatcher:
    """Each event of its trigger updates the asset, for as long as some DAG is scheduled on it."""

    name: str
    trigger: BaseTrigger

    def __post_init__(self) -> None:
        if not isinstance(self.trigger, BaseEventTrigger):
            raise ValueError("The trigger used to watch an asset must inherit ``BaseEventTrigger``")


class Asset(BaseAsset):
    __version__ = 1

    def __init__(
        self,
        name: str | None = None,
        uri: object = None,
        *,
        group: str = "asset",
        extra: dict[str, Any] | None = None,
        watchers: Iterable[AssetWatcher] | None = None,
    ) -> None:
        if name is None and uri is None:
            raise TypeError("Asset() requires either 'name' or 'uri'")
        # It may be an `ObjectStoragePath`, and Airflow takes the text of anything else too.
        uri = None if uri is None else str(uri)
        self.name = _identifier("name", uri if name is None else name)
        self.uri = _normalized(_identifier("uri", name if uri is None else uri))
        if self.name in ("self", "context"):
            raise ValueError(f"prohibited name for asset: {self.name}")
        self.group = group
        self.extra = extra or {}
        self.watchers = list(watchers or ())

    @staticmethod
    def ref(*, name: str = "", uri: str = "") -> AssetRef:
        if bool(name) == bool(uri):
            raise TypeError("Asset.ref takes either `name` or `uri`")
        return AssetNameRef(name) if name else AssetUriRef(uri)

    def serialize(self) -> dict[str, Any]:
        return {**self.key, "group": self.group, "extra": self.extra, "watchers": []}

    @classmethod
    def deserialize(cls, data: dict[str, Any], version: int) -> Asset:
        return cls(**data)

    @property
    def key(self) -> dict[str, str]:
        return {"name": self.name, "uri": self.uri}

    def describe(self) -> dict[str, Any]:
        return {"kind": "asset", "asset": self.key}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Asset) and self.key == other.key

    def __hash__(self) -> int:
        return hash((self.name, self.uri))

    def __fspath__(self) -> str:
        return self.uri

    def __repr__(self) -> str:
        fields = (f"{name}={getattr(self, name)!r}" for name in ("name", "uri", "group", "extra", "watchers"))
        return f"Asset({', '.join(fields)})"


class AssetRef(BaseAsset):
    """Stands for the active asset of that name or URI, wherever it is defined."""

    def describe(self) -> dict[str, Any]:
        return {"kind": "ref", "ref": vars(self)}


@dataclass(unsafe_hash=True)
class AssetNameRef(AssetRef):
    name: str


@dataclass(unsafe_hash=True)
class AssetUriRef(AssetRef):
    uri: str


@dataclass(unsafe_hash=True)
class AssetAlias(BaseAsset):
    """Stands for whichever assets a task adds to it as it runs."""

    name: str
    group: str = field(default="asset", kw_only=True, compare=False)

    def __post_init__(self) -> None:
        _identifier("alias name", self.name)

    def describe(self) -> dict[str, Any]:
        return {"kind": "alias", "name": self.name}


Dataset, DatasetAlias = Asset, AssetAlias


def _identifier(what: str, value: object) -> str:
    if not isinstance(value, str) or not value.strip() or len(value) > 1500:
        raise ValueError(f"Asset {what} must be a string of 1 to 1500 characters, and not just whitespace")
    return value


def _normalized(uri: str) -> str:
    """Two spellings of one address are one asset."""
    parts = urlsplit(uri)
    if not parts.scheme or parts.scheme.startswith("x-"):
        return uri
    if parts.scheme == "airflow":
        raise ValueError("Asset scheme 'airflow' is reserved")
    return parts._replace(
        netloc=parts.netloc.rpartition("@")[2] if parts.password else parts.netloc,
        path=parts.path.rstrip("/") or "/",
        query=urlencode(sorted(parse_qsl(parts.query))),
        fragment="",
    ).geturl()


class _Condition(BaseAsset):
    kind: str

    def __init__(self, *objects: BaseAsset) -> None:
        if not all(isinstance(part, BaseAsset) for part in objects):
            raise TypeError("expect asset expressions in condition")
        self.objects = objects

    def describe(self) -> dict[str, Any]:
        return {"kind": self.kind, "conditions": [part.describe() for part in self.objects]}


class AssetAny(_Condition):
    kind = "any"


class AssetAll(_Condition):
    kind = "all"


DatasetAny, DatasetAll = AssetAny, AssetAll


@dataclass
class Metadata:
    """What a task yields to attach `extra` to the event of one of its outlets."""

    asset: Asset
    extra: dict[str, Any] = field(default_factory=dict)
    alias: AssetAlias | None = None
