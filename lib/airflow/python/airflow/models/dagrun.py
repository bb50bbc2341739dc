from typing import NoReturn


class DagRun:
    """Good for annotations only. The `dag_run` that a task gets is another class."""

    @staticmethod
    def find(*_: object, **__: object) -> NoReturn:
        raise RuntimeError("Direct database access via the ORM is not allowed in Airflow 3.0")
