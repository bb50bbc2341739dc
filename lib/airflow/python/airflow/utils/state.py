"""The scheduler's own states. They equal the task SDK's, but print as their plain words."""

from airflow.sdk import states

TaskInstanceState = states.plainly_printed(states.TaskInstanceState)
DagRunState = states.plainly_printed(states.DagRunState)

_failed = frozenset(map(TaskInstanceState, ("failed", "upstream_failed")))
_succeeded = frozenset(map(TaskInstanceState, ("success", "skipped")))
_finished = _failed | _succeeded | {TaskInstanceState("removed")}

State = type(
    "State",
    (),
    {
        "NONE": None,
        **TaskInstanceState.__members__,
        "task_states": (None, *TaskInstanceState),
        "failed_states": _failed,
        "success_states": _succeeded,
        "finished": _finished,
        "unfinished": frozenset([None, *TaskInstanceState]) - _finished,
    },
)
