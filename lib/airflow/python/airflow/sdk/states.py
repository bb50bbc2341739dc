import types
from enum import Enum, StrEnum, auto


class _PlainWord(StrEnum):
    @classmethod
    def is_valid(cls, word: object) -> bool:
        return word in cls


class _Word(_PlainWord):
    """Equal to its word, but printed with its class, as in Airflow's task SDK."""

    __str__ = Enum.__str__

    def __format__(self, format_spec: str) -> str:
        return format(str(self), format_spec)


class TriggerRule(_Word):
    ALL_SUCCESS = auto()
    ALL_FAILED = auto()
    ALL_DONE = auto()
    ALL_DONE_MIN_ONE_SUCCESS = auto()
    ALL_DONE_SETUP_SUCCESS = auto()
    ONE_SUCCESS = auto()
    ONE_FAILED = auto()
    ONE_DONE = auto()
    NONE_FAILED = auto()
    NONE_SKIPPED = auto()
    ALWAYS = auto()
    NONE_FAILED_MIN_ONE_SUCCESS = auto()
    ALL_SKIPPED = auto()


class WeightRule(_Word):
    DOWNSTREAM = auto()
    UPSTREAM = auto()
    ABSOLUTE = auto()


class TaskInstanceState(_Word):
    REMOVED = auto()
    SCHEDULED = auto()
    QUEUED = auto()
    RUNNING = auto()
    SUCCESS = auto()
    RESTARTING = auto()
    FAILED = auto()
    UP_FOR_RETRY = auto()
    UP_FOR_RESCHEDULE = auto()
    UPSTREAM_FAILED = auto()
    SKIPPED = auto()
    DEFERRED = auto()


class DagRunState(_Word):
    QUEUED = auto()
    RUNNING = auto()
    SUCCESS = auto()
    FAILED = auto()


class DagRunType(_Word):
    BACKFILL_JOB = "backfill"
    SCHEDULED = auto()
    MANUAL = auto()
    ASSET_TRIGGERED = auto()


def plainly_printed(words: type[_Word]) -> type[_PlainWord]:
    """The same words as the rest of Airflow has them."""
    members = {word.name: word.value for word in words}
    return types.new_class(words.__name__, (_PlainWord,), exec_body=lambda namespace: namespace.update(members))
