import inspect
from collections.abc import Callable
from typing import Any

from airflow.sdk.definitions.asset import Metadata
from airflow.sdk.definitions.context import Context
from airflow.utils.log.logging_mixin import task_log


def run_to_end(function: Callable[..., Any], context: Context, /, *args: object, **kwargs: object) -> Any:
    """Call a task's function, hook or callback. One that yields is run through, and its `Metadata` is kept."""
    result = function(*args, **kwargs)
    if not inspect.isgenerator(result) or not inspect.isgeneratorfunction(function):
        return result
    while True:
        try:
            item = next(result)
        except StopIteration as end:
            return end.value
        if isinstance(item, Metadata):
            context["outlet_events"][item.asset].extra.update(item.extra)
            if item.alias:
                context["outlet_events"][item.alias].add(item.asset, item.extra)
        else:
            task_log.warning("Ignoring unknown data of %r received from task", type(item))
