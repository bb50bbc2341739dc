from datetime import datetime

from airflow.sdk.definitions.context import Context


def run_date(context: Context) -> datetime:
    """The run's logical date or, if it has none, when it was due."""
    return context.get("logical_date") or context["dag_run"].run_after
