"""`map` may skip or fail one instance, and `zip` and `concat` can be mapped over."""

from airflow.exceptions import AirflowSkipException
from airflow.sdk import DAG, task

def check(n):
    if n == 1:
        raise AirflowSkipException
    return 6 // n


with DAG("tricky_mapped_transforms"):

    @task
    def numbers():
        return [0, 1, 2]

    @task
    def letters():
        return ["a"]

    @task(map_index_template="{{ task.op_kwargs['value'] }}")
    def echo(value, extra=0):
        return repr((value, extra))

    ns, ls = numbers(), letters()
    echo.override(task_id="checked").expand(value=ns.map(check))
    echo.override(task_id="filled").expand(value=ns.zip(ls, fillvalue="-"))
    echo.override(task_id="joined").expand(value=ls.concat(ls.map(lambda s: s.upper())))
    echo.override(task_id="as_kwargs").expand_kwargs(ls.map(lambda s: {"value": s, "extra": "{{ ds }}"}))
    echo.override(task_id="not_kwargs").expand_kwargs(ls)
    echo.override(task_id="literal_of_args").partial(extra="{{ ds }}").expand(value=[ls, "{{ ds }}"])
