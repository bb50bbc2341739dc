"""The operators behind `@task` and its variants."""

from airflow.providers.standard.operators.python import BranchPythonOperator, PythonOperator, ShortCircuitOperator
from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk.bases.decorator import DecoratedOperator


class PythonDecoratedOperator(DecoratedOperator, PythonOperator):
    custom_operator_name = "@task"


class BranchDecoratedOperator(DecoratedOperator, BranchPythonOperator):
    custom_operator_name = "@task.branch"


class ShortCircuitDecoratedOperator(DecoratedOperator, ShortCircuitOperator):
    custom_operator_name = "@task.short_circuit"


class DecoratedSensorOperator(PythonSensor):
    custom_operator_name = "@task.sensor"
    template_fields = ("op_args", "op_kwargs")


# A task's `task_type` is its class's name, so these carry Airflow's.
PythonDecoratedOperator.__name__ = "_PythonDecoratedOperator"
BranchDecoratedOperator.__name__ = "_BranchPythonDecoratedOperator"
ShortCircuitDecoratedOperator.__name__ = "_ShortCircuitDecoratedOperator"
