from datetime import timedelta

import kassa
from airflow.exceptions import AirflowFailException
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

DUE = "SELECT courier_id, amount FROM payouts WHERE pay_date = %s ORDER BY courier_id"

with DAG("payouts", schedule=None):

    @task
    def due(ds=None):
        return [list(row) for row in PostgresHook("warehouse").get_records(DUE, [ds])]

    @task(retries=3, retry_delay=timedelta(minutes=1))
    def pay(row, ds=None):
        courier_id, amount = row
        try:
            kassa.transfer(courier_id, amount, key=f"{ds}/{courier_id}")
        except kassa.Refused as error:
            raise AirflowFailException(str(error)) from error

    pay.expand(row=due())
