"""Operators of one's own, with the slips that their authors make."""

from functools import cached_property

from airflow.sdk import DAG, BaseHook, BaseOperator


class GreetingHook(BaseHook):
    def __init__(self, word):
        super().__init__()
        self.word = word


class Source:
    template_fields = ("path",)

    def __init__(self, path):
        self.path = path


class Greet(BaseOperator):
    template_fields = ("name", "source")

    def __init__(self, name, source=None, times=1, **kwargs):
        super().__init__(**kwargs)
        self.name, self.source, self.times = name, source, times
        self.early = name.upper() if isinstance(name, str) else None

    @cached_property
    def hook(self):
        return GreetingHook("Hello")

    def execute(self, context):
        self.log.setLevel("INFO")
        self.log.info("Greeting %s", self.name)
        return [self.hook.word, self.name, self.early, self.times, self.source and self.source.path]


class NoExecute(BaseOperator):
    def run(self, context):
        return 1


class NoContext(BaseOperator):
    def execute(self):
        return 1


class OtherName(BaseOperator):
    def execute(self, ctx):
        return 1


class OldPush(BaseOperator):
    def execute(self, context):
        self.xcom_push(context, "a", 1)
        return self.xcom_pull(context, task_ids=self.task_id, key="a")


with DAG("learner_custom_operator", default_args={"times": 3}):
    first = Greet(task_id="first", name="{{ ds }}", source=Source("/data/{{ ds_nodash }}"))
    Greet(task_id="second", name="x", source=Source(first.output), times=2)
    NoExecute(task_id="no_execute"), NoContext(task_id="no_context"), OtherName(task_id="other_name")
    OldPush(task_id="old_push")
