from airflow.sdk import DAG, task

CITIES = ["kaliningrad", "kazan", "moscow", "novosibirsk", "yekaterinburg"]


@task(pool="etl", pool_slots=2)
def load(city):
    print(f"Loading {city}")


with DAG("cities", schedule=None):
    for city in CITIES:
        load.override(task_id=city)(city)
