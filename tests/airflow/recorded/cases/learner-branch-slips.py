"""Branches that return the wrong kind of thing."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, TaskGroup, task

with DAG("learner_branch_slips"):
    for name, answer in {
        "boolean": lambda yes: True,
        "operator": lambda yes: yes,
        "empty_text": lambda yes: "",
        "empty_list": lambda yes: [],
        "unprefixed": lambda yes: "yes",
        "a_tuple": lambda yes: (yes.task_id,),
        "a_dict": lambda yes: {yes.task_id: 1},
        "with_none": lambda yes: [yes.task_id, None],
        "generator": lambda yes: (one for one in [yes.task_id]),
    }.items():
        with TaskGroup(name):
            yes, no = EmptyOperator(task_id="yes"), EmptyOperator(task_id="no")

            @task.branch
            def choose(answer=answer, yes=yes):
                return answer(yes)

            choose() >> [yes, no]
