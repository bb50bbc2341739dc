"""Custom operators with their hooks, defaults from three levels, and several outputs."""

from airflow.exceptions import AirflowSkipException
from airflow.sdk import DAG, BaseOperator, TaskGroup, task

class Report(BaseOperator):
    template_fields = ("title",)

    def __init__(self, title="own", size=0, **kwargs):
        super().__init__(**kwargs)
        self.title, self.size, self.steps = title, size, []

    def pre_execute(self, context):
        self.steps.append(f"pre {self.title}")

    def execute(self, context):
        return {"steps": self.steps, "size": self.size, "retries": self.retries}

    def post_execute(self, context, result=None):
        if self.size == 13:
            raise ValueError


def skip(context):
    raise AirflowSkipException


with DAG("tricky_operators", default_args={"title": "{{ ds }}", "retries": 2, "retry_delay": 1, "unknown": 1}):
    Report(task_id="dag_defaults")
    with TaskGroup("g", default_args={"size": 5, "retries": 1}):
        Report(task_id="group_defaults", title="mine", multiple_outputs=True)
    Report(task_id="fails_afterwards", size=13, retries=0)
    Report(task_id="skipped_before", pre_execute=skip)
    Report.partial(task_id="mapped", retries=0).expand(size=[1, 2])
    BaseOperator(task_id="abstract", retries=0)

    @task
    def inferred() -> dict[str, int]:
        return {"a": 1}

    @task.skip_if(lambda context: context["ds"] == "2026-06-01")
    @task
    def conditional():
        return 1

    inferred(), conditional()
