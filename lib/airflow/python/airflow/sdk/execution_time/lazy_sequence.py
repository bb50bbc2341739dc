from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from airflow.sdk.bases.xcom import stored_texts
from airflow.sdk.execution_time import xcom
from runtwice import host

if TYPE_CHECKING:
    from airflow.sdk.execution_time.task_instance import RuntimeTaskInstance


class ComputedSequence(Sequence[Any]):
    """Works out an item only when it is asked for, since each map index needs just one."""

    def __init__(self, length: int, item: Callable[[int], Any]) -> None:
        self._length = length
        self._item = item

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: int | slice) -> Any:
        chosen = range(self._length)[index]
        return self._item(chosen) if isinstance(chosen, int) else [self._item(one) for one in chosen]

    def __repr__(self) -> str:
        return f"{type(self).__name__}([{self._length} item{'' if self._length == 1 else 's'}])"


class LazyXComSequence(ComputedSequence):
    """The outputs of a mapped task. It is not a list, so it cannot be returned as an XCom."""

    def __init__(self, ti: RuntimeTaskInstance, task_id: str, key: str) -> None:
        self._place = (key, ti.dag_id, task_id, ti.run_id)
        self._query = {"key": key, "dagId": ti.dag_id, "taskId": task_id, "runId": ti.run_id}
        self._read = functools.partial(xcom.XCom.read, key)
        self._was_measured = False
        super().__init__(host.call("xcomCount", **self._query), self._fetch)

    def _fetch(self, position: int) -> Any:
        """A task that is mapped over these needs just one, and so must not pay for them all."""
        return self._read(host.call("xcomAt", **self._query, position=position))

    def __iter__(self) -> Iterator[Any]:
        return map(self._read, stored_texts(*self._place, None))

    def __len__(self) -> int:
        self._was_measured = True
        return super().__len__()

    def __repr__(self) -> str:
        return super().__repr__() if self._was_measured else "LazyXComSequence(<unevaluated length>)"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))
