"""What `xcom_pull` gives for mapped tasks, by index, by list and in templates."""

from airflow.sdk import DAG, task

with DAG("tricky_mapped_pulls"):

    @task
    def make(n, ti=None):
        ti.xcom_push("note", f"note {n}")
        return n or None

    @task
    def plain():
        return "plain"

    @task
    def pull(values, text, ti=None):
        def shown(value):
            return value if value is None or isinstance(value, int | str) else [isinstance(value, list), *map(repr, value)]

        asks = [
            {"task_ids": "make"},
            {"task_ids": "single"},
            {"task_ids": "make", "key": "note"},
            {"task_ids": "make", "key": "absent", "default": "fallback"},
            {"task_ids": "make", "map_indexes": 1},
            {"task_ids": "make", "map_indexes": 0, "default": "fallback"},
            {"task_ids": "make", "map_indexes": [2, 0, 9]},
            {"task_ids": "make", "map_indexes": None},
            {"task_ids": ["make", "plain", "absent"]},
            {"task_ids": ["plain"]},
            {"task_ids": []},
            {"task_ids": "plain", "map_indexes": -1},
        ]
        return [[shown(ti.xcom_pull(**ask)) for ask in asks], len(values), values[-1], list(values[:1]), text]

    made = make.expand(n=[0, 1, 2])
    [plain(), make.override(task_id="single").expand(n=[5])] >> pull(made, "{{ ti.xcom_pull('make') | sum }}")
