from datetime import timedelta

import kassa
from airflow.exceptions import AirflowFailException
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

DUE = "SELECT courier_id, amount FROM payouts WHERE pay_date = %s ORDER BY courier_id"

with DAG("payouts", schedule=None):

    @task(retries=3, retry_delay=timedelta(minutes=1))
    def pay(ds=None):
        for courier_id, amount in PostgresHook("warehouse").get_records(DUE, [ds]):
            try:
                kassa.transfer(courier_id, amount)
            except kassa.Refused as error:
                raise AirflowFailException(f"Kassa refused: {error}") from error

    pay()
