"""Graphs built inside a task, so that one run shows many spellings and their errors."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator
from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG, Label, Param, chain, TaskGroup, task, task_group

def nested_groups():
    with TaskGroup("a", prefix_group_id=False) as a:
        empty("x") >> empty("y")
    with TaskGroup("b") as b, TaskGroup("c"):
        empty("z"), empty("w")
    empty("start") >> Label("go") >> a >> b >> empty("end")


def empty_group():
    empty("a") >> TaskGroup("nothing") >> empty("b")


def filled_later():
    group = TaskGroup("g")
    empty("a") >> group >> empty("b")
    empty("late", task_group=group)


def chained_groups():
    @task_group
    def pair():
        empty("x") >> empty("y")

    chain(empty("a"), [pair(), pair()], [empty("b"), empty("c")], Label("done"), empty("d"))


def group_result():
    @task_group
    def inner():
        first = task(lambda: 1, task_id="first")()
        first >> empty("second")
        return first

    empty("a") >> inner() >> empty("b")


def repeated_calls():
    work = task(lambda *args: 1, task_id="work")
    with TaskGroup("g"):
        first, second = work(), work()
    work({"a": [first]}, f"{second}"), work.override(task_id="work__7")(), work()


def mixed_directions():
    a, b, c, d = map(empty, "abcd")
    a >> [b, c] << d
    (a, b) >> c


def teardown_arrows():
    with TaskGroup("g") as group:
        create, drop = empty("create"), empty("drop")
        create >> empty("work") >> drop.as_teardown(setups=create)
    empty("before") >> group >> empty("after")


SPELLINGS = {
    **{f.__name__: f for f in (nested_groups, empty_group, filled_later, chained_groups, group_result)},
    **{f.__name__: f for f in (repeated_calls, mixed_directions, teardown_arrows)},
    "uncalled": lambda: empty("a") >> task(lambda: 1, task_id="b"),
    "to_none": lambda: empty("a") >> None,
    "to_empty_list": lambda: empty("a") >> [] >> empty("b"),
    "nested_list": lambda: empty("a") >> [[empty("b")]],
    "group_like_task": lambda: (empty("a"), TaskGroup("a")),
    "dotted_group": lambda: TaskGroup("a.b"),
    "unknown_argument": lambda: empty("a", colour=1),
    "text_retries": lambda: empty("a", retries="3"),
    "bad_retries": lambda: empty("a", retries="many"),
    "number_timeout": lambda: empty("a", execution_timeout=5),
    "no_slots": lambda: empty("a", pool_slots=0),
    "bad_weight_rule": lambda: empty("a", weight_rule="sideways"),
    "not_callable": lambda: PythonOperator(task_id="a", python_callable=1),
    "expand_text": lambda: task(lambda x: x, task_id="a").expand(x="ab"),
    "expand_unknown": lambda: task(lambda x: x, task_id="a").expand(y=[1]),
    "expand_context": lambda: task(lambda ds: ds, task_id="a").expand(ds=[1]),
    "expand_twice": lambda: task(lambda x: x, task_id="a").partial(x=1).expand(x=[1]),
    "expand_in_mapped_group": lambda: task_group(group_id="g")(lambda x: task(lambda y: y, task_id="a").expand(y=x)).expand(x=[[1]]),
    "extra_argument": lambda: task(lambda: 1, task_id="a")(1),
    "negative_interval": lambda: PythonSensor(task_id="a", python_callable=bool, poke_interval=-1),
    "both_failures": lambda: PythonSensor(task_id="a", python_callable=bool, soft_fail=True, never_fail=True),
    "catchup_without_start": lambda: DAG("d", schedule="@daily", catchup=True),
    "required_param": lambda: DAG("d", schedule="@daily", params={"n": Param(type="integer")}).validate(),
    "spaced_id": lambda: DAG("a b"),
    "truth_of_output": lambda: empty("yes" if task(lambda: 0, task_id="a")() else "no"),
}


def empty(name, **options):
    return EmptyOperator(task_id=name, **options)


def attempt(spelling):
    try:
        with DAG("inner") as inner:
            spelling()
    except Exception as error:
        return type(error).__name__
    return sorted(f"{one.task_id} > {' '.join(sorted(one.downstream_task_ids))}" for one in inner.tasks)


with DAG("tricky_authoring"):
    PythonOperator(task_id="build", python_callable=lambda: {name: attempt(one) for name, one in SPELLINGS.items()})
