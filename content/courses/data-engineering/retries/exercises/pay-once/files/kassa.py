"""Stands in for Kassa's client. The table kassa_transfers is the money that has left."""

from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import Variable, get_current_context


class Refused(Exception):
    pass


timed_out = set()


def transfer(courier_id, amount, key=None):
    trouble = Variable.get("kassa_trouble", default=None)
    if trouble == "blocked":
        raise Refused("The account is blocked")
    if trouble == "refuses-one" and courier_id == 3:
        raise Refused("The courier's card is blocked")
    if trouble == "lost-request":
        time_out_once(courier_id)
    PostgresHook("warehouse").run(
        "INSERT INTO kassa_transfers VALUES (%s, %s, %s) ON CONFLICT (key) DO NOTHING",
        parameters=[courier_id, amount, None if key is None else str(key)],
    )
    if trouble == "lost-reply":
        time_out_once(courier_id)


def time_out_once(courier_id):
    is_first_try = get_current_context()["ti"].try_number == 1
    if courier_id == 3 and is_first_try and courier_id not in timed_out:
        timed_out.add(courier_id)
        raise TimeoutError("Kassa did not answer")
