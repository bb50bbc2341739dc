import kassa
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

DUE = "SELECT courier_id, amount FROM payouts WHERE pay_date = %s ORDER BY courier_id"

with DAG("payouts", schedule=None):

    @task
    def pay(ds=None):
        for courier_id, amount in PostgresHook("warehouse").get_records(DUE, [ds]):
            key = f"{ds}/{courier_id}"
            try:
                kassa.transfer(courier_id, amount, key=key)
            except TimeoutError:
                kassa.transfer(courier_id, amount, key=key)

    pay()
