"""An operator that looks at its template before it is rendered, and a task that reads its DAG's unrendered copy."""

from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.sdk import DAG, BaseOperator


class Report(BaseOperator):
    template_fields = ("text",)

    def __init__(self, text, **kwargs):
        super().__init__(**kwargs)
        self.text = text

    def prepare_template(self):
        self.text = "{{ ds }}: " + self.text

    def execute(self, context):
        return [self.text, "{{" in self.dag.get_task(self.task_id).text, context["task"] is self]


with DAG("learner_prepare_template"):
    Report(task_id="report", text="{{ run_id }}", allow_nested_operators=False)
    SQLExecuteQueryOperator(task_id="as_text", conn_id="warehouse", sql="SELECT %(a)s", parameters="{'a': '{{ ds }}'}")
