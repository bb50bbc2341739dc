"""Stands in for Kassa's client. The table kassa_transfers is the money that has left."""

from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import Variable, get_current_context


class Refused(Exception):
    pass


def transfer(courier_id, amount, key=None):
    trouble = Variable.get("kassa_trouble", default=None)
    if trouble == "blocked":
        raise Refused("The account is blocked")
    PostgresHook("warehouse").run(
        "INSERT INTO kassa_transfers VALUES (%s, %s, %s) ON CONFLICT (key) DO NOTHING",
        parameters=[courier_id, amount, None if key is None else str(key)],
    )
    if trouble == "lost-reply" and courier_id == 3 and get_current_context()["ti"].try_number == 1:
        raise TimeoutError("Kassa did not answer")
