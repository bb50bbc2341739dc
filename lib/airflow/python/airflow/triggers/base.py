import abc
from collections.abc import AsyncIterator
from typing import Any

from airflow.sdk.states import TaskInstanceState
from airflow.utils.log.logging_mixin import LoggingMixin
from runtwice.refusal import refuse_arguments


class TriggerEvent:
    def __init__(self, payload: Any) -> None:
        self.payload = payload

    def __repr__(self) -> str:
        return f"TriggerEvent<{self.payload!r}>"


class BaseTaskEndEvent(TriggerEvent):
    """Ends the task from the triggerer, so that it needs no worker again."""

    task_instance_state: TaskInstanceState

    def __init__(self, *, xcoms: dict[str, Any] | None = None) -> None:
        refuse_arguments(type(self).__name__, xcoms=xcoms)
        super().__init__(self.task_instance_state.value)


class TaskSuccessEvent(BaseTaskEndEvent):
    task_instance_state = TaskInstanceState.SUCCESS


class TaskFailedEvent(BaseTaskEndEvent):
    task_instance_state = TaskInstanceState.FAILED


class TaskSkippedEvent(BaseTaskEndEvent):
    task_instance_state = TaskInstanceState.SKIPPED


class BaseTrigger(abc.ABC, LoggingMixin):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__()

    @abc.abstractmethod
    def serialize(self) -> tuple[str, dict[str, Any]]:
        """The path of the class, and the arguments with which the triggerer builds it again."""

    @abc.abstractmethod
    def run(self) -> AsyncIterator[TriggerEvent]:
        """Wait, then yield an event."""

    async def cleanup(self) -> None:
        """Runs after the event."""


class BaseEventTrigger(BaseTrigger):
    """A trigger that an asset's watcher may have."""
