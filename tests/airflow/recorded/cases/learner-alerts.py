"""The callbacks that people write for alerts, with what they read from the context."""

from datetime import timedelta

from airflow.sdk import DAG, BaseNotifier, task


def probe(lines, **names):
    found = {}
    for line in filter(None, map(str.strip, lines.splitlines())):
        try:
            found[line] = repr(eval(line, names))
        except Exception as error:
            found[line] = type(error).__name__
    return found


def alert(context):
    ti = context["ti"]
    found = probe(
        """
        context.get("execution_date"), context.get("reason"), context["dag"].dag_id, context["task"].retries
        type(context["exception"]).__name__, str(context["exception"])
        str(ti.state), ti.try_number, ti.max_tries, ti.end_date >= ti.start_date
        ti.duration
        ti.log_url.split("/dags")[1]
        str(context["dag_run"].state), context["dag_run"].end_date
        context["dag_run"].get_task_instance("a")
        ti.task.owner, ti.task.upstream_task_ids
        context["dag"].get_task("fails").task_id
        "exception" in context, context["templates_dict"], context.get("x")
        """,
        context=context,
        ti=ti,
    )
    ti.xcom_push(f"alert_{ti.try_number}", found)


def done(context):
    context["ti"].xcom_push("done", ["exception" in context, str(context["ti"].state)])


def yields(context):
    context["ti"].xcom_push("yielded", True)
    yield


class Chat(BaseNotifier):
    template_fields = ("text",)

    def __init__(self, text):
        super().__init__()
        self.text = text

    def notify(self, context):
        context["ti"].xcom_push("chat", self.text)


with DAG("learner_alerts", default_args={"on_failure_callback": [alert, Chat("{{ ti.task_id }}: {{ exception }}")]}):

    @task(retries=1, retry_delay=timedelta(seconds=1), on_retry_callback=alert)
    def fails(x):
        raise KeyError("city")

    @task(on_success_callback=[lambda: None, done, yields])
    def passes():
        pass

    @task
    def cannot_render(text):
        pass

    fails(1), passes(), cannot_render("{{ nope }}")
