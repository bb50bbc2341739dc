from datetime import timedelta

import kassa
from airflow.exceptions import AirflowFailException
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

DUE = "SELECT courier_id, amount FROM payouts WHERE pay_date = %s ORDER BY amount"

with DAG("payouts", schedule=None):

    @task(retries=3, retry_delay=timedelta(minutes=1))
    def pay(ds=None):
        for line, (courier_id, amount) in enumerate(PostgresHook("warehouse").get_records(DUE, [ds])):
            try:
                kassa.transfer(courier_id, amount, key=f"payout-{ds}-{line}-{courier_id}")
            except kassa.Refused as error:
                raise AirflowFailException(f"Kassa refused: {error}") from error

    pay()
