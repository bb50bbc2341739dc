"""A task's output while the DAG is being built: a promise of its XCom."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NoReturn, Self

from airflow.exceptions import AirflowException, SerializationError, XComNotFound
from airflow.sdk.bases.xcom import XCOM_RETURN_KEY
from airflow.sdk.definitions._internal import setup_teardown
from airflow.sdk.definitions._internal.mixins import DependencyMixin, Relatives, ResolveMixin
from airflow.sdk.definitions._internal.types import NOTSET
from airflow.sdk.execution_time.lazy_sequence import ComputedSequence, LazyXComSequence

if TYPE_CHECKING:
    from airflow.sdk.definitions._internal.abstractoperator import AbstractOperator
    from airflow.sdk.definitions.context import Context
    from airflow.sdk.definitions.edges import EdgeModifier


class XComArg(ResolveMixin, DependencyMixin):
    def __new__(cls, *args: Any, **kwargs: Any) -> Any:
        """`XComArg(task)` gives the task's output."""
        return object.__new__(PlainXComArg if cls is XComArg else cls)

    def describe(self) -> dict[str, Any]:
        """Where its length comes from: `MapSource` in serialized-dag.ts."""
        raise NotImplementedError

    @property
    def roots(self) -> list[AbstractOperator]:
        return [task for task, _ in self.iter_references()]

    @property
    def leaves(self) -> list[AbstractOperator]:
        return self.roots

    def link(self, others: Relatives, *, upstream: bool, label: EdgeModifier | None) -> None:
        for task in self.roots:
            task.link(others, upstream=upstream, label=label)

    def map(self, f: Callable[[Any], Any]) -> XComArg:
        if hasattr(f, "expand_kwargs"):
            raise ValueError("map() argument must be a plain function, not a @task operator")
        return MapXComArg(self, f)

    def zip(self, *others: XComArg, fillvalue: Any = NOTSET) -> XComArg:
        return ZipXComArg([self, *others], fillvalue)

    def concat(self, *others: XComArg) -> XComArg:
        return ConcatXComArg([self, *others])


def _of_operator(name: str) -> property:
    return property(lambda self: getattr(self.operator, name), lambda self, value: setattr(self.operator, name, value))


class PlainXComArg(XComArg):
    is_setup = _of_operator("is_setup")
    is_teardown = _of_operator("is_teardown")
    on_failure_fail_dagrun = _of_operator("on_failure_fail_dagrun")

    def __init__(self, operator: AbstractOperator, key: str = XCOM_RETURN_KEY) -> None:
        self.operator = operator
        self.key = key

    @property
    def roots(self) -> list[AbstractOperator]:
        return [self.operator]

    def __getitem__(self, item: str) -> PlainXComArg:
        if not isinstance(item, str):
            raise ValueError(f"XComArg only supports str lookup, received {type(item).__name__}")
        return PlainXComArg(self.operator, item)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PlainXComArg) and (self.operator, self.key) == (other.operator, other.key)

    def __iter__(self) -> NoReturn:
        raise TypeError("'XComArg' object is not iterable")

    def __repr__(self) -> str:
        return f"XComArg({self.operator!r}{'' if self.key == XCOM_RETURN_KEY else f', {self.key!r}'})"

    def __str__(self) -> str:
        """A template, so that an output can be put into an f-string."""
        arguments = f"task_ids='{self.operator.task_id}', dag_id='{self.operator.dag_id}', key='{self.key}'"
        return f"{{{{ task_instance.xcom_pull({arguments}) }}}}"

    def iter_references(self) -> Iterator[tuple[AbstractOperator, str]]:
        yield self.operator, self.key

    def describe(self) -> dict[str, Any]:
        return {"kind": "xcom", "taskId": self.operator.task_id}

    def resolve(self, context: Context) -> Any:
        ti, task = context["ti"], self.operator
        if task.is_mapped:
            return LazyXComSequence(ti, task.task_id, self.key)
        value = ti.xcom_pull(task.task_id, key=self.key, default=NOTSET, map_indexes=ti._map_indexes_of(task))
        if value is not NOTSET:
            return value
        if self.key == XCOM_RETURN_KEY or task.multiple_outputs:
            return None
        raise XComNotFound(f'XComArg result from {task.task_id} at {ti.dag_id} with key="{self.key}" is not found!')

    def as_setup(self) -> Self:
        self.operator.as_setup()
        return self

    def as_teardown(self, *, setups: Any = None, on_failure_fail_dagrun: bool | None = None) -> Self:
        self.operator.as_teardown(setups=setups, on_failure_fail_dagrun=on_failure_fail_dagrun)
        return self

    def __enter__(self) -> setup_teardown.SetupTeardownBlock:
        if not self.operator.is_setup and not self.operator.is_teardown:
            raise AirflowException("Only setup/teardown tasks can be used as context managers.")
        return setup_teardown.enter(self.operator)

    def __exit__(self, *_: object) -> None:
        setup_teardown.leave()


class _DerivedXComArg(XComArg):
    def __init__(self, args: list[XComArg]) -> None:
        if isinstance(args[0], PlainXComArg) and args[0].key != XCOM_RETURN_KEY:
            raise ValueError("cannot map against non-return XCom")
        self.args = args

    def iter_references(self) -> Iterator[tuple[AbstractOperator, str]]:
        for arg in self.args:
            yield from arg.iter_references()

    def _values(self, context: Context) -> list[Any]:
        values = [arg.resolve(context) for arg in self.args]
        for value in values:
            if not isinstance(value, Sequence | dict):
                raise ValueError(f"XCom map, zip and concat expect a sequence or dict, not {type(value).__name__}")
        return values


class MapXComArg(_DerivedXComArg):
    def __init__(self, arg: XComArg, function: Callable[[Any], Any]) -> None:
        super().__init__([arg])
        self.function = function

    def describe(self) -> dict[str, Any]:
        function = self.function
        is_builtin = inspect.isclass(function) and function.__module__ == "builtins"
        if is_builtin or not (inspect.isfunction(function) or inspect.ismethod(function) or inspect.isclass(function)):
            raise SerializationError(f"Airflow stores the source of what map() is given, and {function!r} has none.")
        return self.args[0].describe()

    def resolve(self, context: Context) -> ComputedSequence:
        [values] = self._values(context)
        return ComputedSequence(len(values), lambda index: self.function(values[index]))


class ZipXComArg(_DerivedXComArg):
    def __init__(self, args: list[XComArg], fillvalue: Any) -> None:
        super().__init__(args)
        self.fillvalue = fillvalue

    def describe(self) -> dict[str, Any]:
        return {
            "kind": "zip",
            "sources": [arg.describe() for arg in self.args],
            "longest": self.fillvalue is not NOTSET,
        }

    def resolve(self, context: Context) -> ComputedSequence:
        columns = self._values(context)

        def row(index: int) -> tuple[Any, ...]:
            has_index = (isinstance(column, Sequence) and index < len(column) for column in columns)
            return tuple(
                column[index] if has else self.fillvalue for column, has in zip(columns, has_index, strict=True)
            )

        return ComputedSequence((min if self.fillvalue is NOTSET else max)(map(len, columns)), row)


class ConcatXComArg(_DerivedXComArg):
    def describe(self) -> dict[str, Any]:
        return {"kind": "concat", "sources": [arg.describe() for arg in self.args]}

    def resolve(self, context: Context) -> ComputedSequence:
        parts = [list(part) if isinstance(part, dict) else part for part in self._values(context)]

        def item(index: int) -> Any:
            for part in parts:
                if index < len(part):
                    return part[index]
                index -= len(part)
            raise IndexError(index)

        return ComputedSequence(sum(map(len, parts)), item)
