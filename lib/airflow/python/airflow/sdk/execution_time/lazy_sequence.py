from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from airflow.sdk.bases.xcom import stored_texts
from airflow.sdk.execution_time import xcom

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
        texts = stored_texts(key, ti.dag_id, task_id, ti.run_id, None)
        read = functools.partial(xcom.XCom.read, key)
        super().__init__(len(texts), lambda index: read(texts[index]))
        self._was_measured = False

    def __len__(self) -> int:
        self._was_measured = True
        return super().__len__()

    def __repr__(self) -> str:
        return super().__repr__() if self._was_measured else "LazyXComSequence(<unevaluated length>)"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))
