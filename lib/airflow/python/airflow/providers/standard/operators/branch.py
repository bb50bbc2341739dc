from collections.abc import Iterable
from typing import Any

from airflow.providers.standard.utils.skipmixin import SkipMixin
from airflow.sdk.bases.operator import BaseOperator
from airflow.sdk.definitions.context import Context

type Branches = str | Iterable[str] | None


class BranchMixIn(SkipMixin):
    def do_branch(self, context: Context, branches_to_execute: Any) -> Branches:
        """A task group's id stands for its first tasks."""
        self.log.info("Branch into %s", branches_to_execute)
        groups = context["dag"].task_group_dict
        is_many = isinstance(branches_to_execute, Iterable) and not isinstance(branches_to_execute, str)
        task_ids = []
        for name in () if branches_to_execute is None else branches_to_execute if is_many else [branches_to_execute]:
            task_ids += [task.task_id for task in groups[name].roots] if name in groups else [name]
        self.skip_all_except(context["ti"], task_ids)
        return branches_to_execute


class BaseBranchOperator(BaseOperator, BranchMixIn):
    inherits_from_skipmixin = True

    def choose_branch(self, context: Context) -> Branches:
        raise NotImplementedError

    def execute(self, context: Context) -> Any:
        return self.do_branch(context, self.choose_branch(context))
