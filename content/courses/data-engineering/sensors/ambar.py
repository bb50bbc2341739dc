"""Stands in for the client of Ambar, a warehouse that has no Airflow provider."""

from airflow.providers.http.hooks.http import HttpHook


def partition(table, day):
    """None, or a dictionary with `state` (writing, ready or broken) and `rows`."""
    response = HttpHook("GET", "ambar").run(f"/{table}/{day}", extra_options={"check_response": False})
    return None if response.status_code == 404 else response.json()
