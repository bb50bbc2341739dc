from airflow.exceptions import AirflowDagCycleException as AirflowDagCycleException
from airflow.exceptions import AirflowException


class AirflowRuntimeError(Exception):
    """An error that Airflow's API server would answer with."""


class XComForMappingNotPushed(TypeError): ...


class UnmappableXComTypePushed(TypeError): ...


class FailFastDagInvalidTriggerRule(AirflowException): ...


class ValidationError(ValueError):
    """Stands for the error of that name with which Airflow's schemas turn a value down."""
