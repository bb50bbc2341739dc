from airflow.sdk import DAG, task

CITIES = ["kaliningrad", "kazan", "moscow", "novosibirsk", "yekaterinburg"]


@task
def load(city):
    print(f"Loading {city}")


@task
def reindex():
    print("Rebuilding the indexes")


@task
def notify():
    print("Telling the chat")


with DAG("cities", schedule=None, max_active_tasks=2):
    loads = [load.override(task_id=city)(city) for city in CITIES]
    loads >> reindex() >> notify()
