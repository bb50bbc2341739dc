from airflow.sdk.bases.operator import BaseOperator
from airflow.sdk.definitions.context import Context


class EmptyOperator(BaseOperator):
    inherits_from_empty_operator = True

    def execute(self, context: Context) -> None:
        """Usually not even called: the scheduler marks the task done by itself."""
