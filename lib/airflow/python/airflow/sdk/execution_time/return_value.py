from collections.abc import Mapping, Sequence

from airflow.sdk.bases.xcom import XCOM_RETURN_KEY
from airflow.sdk.definitions._internal.abstractoperator import AbstractOperator
from airflow.sdk.exceptions import UnmappableXComTypePushed, XComForMappingNotPushed
from airflow.sdk.execution_time.task_instance import RuntimeTaskInstance


def push_return_value(ti: RuntimeTaskInstance, declared: AbstractOperator, result: object) -> None:
    """`declared` is the task as the file made it, which for a mapped one is not the operator that ran."""
    value = result if ti.task.do_xcom_push else None
    length = _mapped_length(value) if not declared.is_mapped and _is_mapped_over(declared) else None
    if value is None:
        return
    if ti.task.multiple_outputs:
        if not isinstance(value, Mapping):
            raise TypeError(f"Returned output was type {type(value)} expected dictionary for multiple_outputs")
        for key in value:
            if not isinstance(key, str):
                raise TypeError(f"Returned dictionary keys must be strings when using multiple_outputs, found {key!r}")
        for key, item in value.items():
            ti.xcom_push(key, item)
    ti._push(XCOM_RETURN_KEY, value, length)


def _is_mapped_over(task: AbstractOperator) -> bool:
    for after in task.downstream_list:
        for node in (after, *after.enclosing_groups()):
            if node.expand_input and any(source is task for source, _ in node.expand_input.iter_references()):
                return True
    return False


def _mapped_length(value: object) -> int:
    if value is None:
        raise XComForMappingNotPushed("did not push XCom for task mapping")
    if isinstance(value, str | bytes | bytearray) or not isinstance(value, Sequence | dict):
        raise UnmappableXComTypePushed(f"unmappable return type {type(value).__qualname__!r}")
    return len(value)
