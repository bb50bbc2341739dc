from airflow.sdk import DAG, task

CITIES = ["kaliningrad", "kazan", "novosibirsk", "yekaterinburg", "moscow"]


@task(pool="etl")
def load(city):
    print(f"Loading {city}")


@task(pool="etl", pool_slots=2)
def reindex():
    print("Rebuilding the indexes")


@task
def notify():
    print("Telling the chat")


with DAG("cities", schedule=None):
    loads = [load.override(task_id=city)(city) for city in CITIES]
    loads >> reindex() >> notify()
