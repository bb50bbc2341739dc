"""Templates in containers, objects and files, natively rendered, with Variables and connections."""

from airflow.sdk import DAG, BaseOperator, task

class Query:
    template_fields = ("text",)

    def __init__(self, text):
        self.text = text


class Show(BaseOperator):
    template_fields = ("value",)
    template_ext = (".sql",)

    def __init__(self, value, **kwargs):
        super().__init__(**kwargs)
        self.value = value

    def execute(self, context):
        return repr(getattr(self.value, "text", self.value))


VALUES = {
    "containers": {"{{ ds }}": ("{{ 1 + 1 }}", ["{{ ds_nodash }}"], {"{{ ds }}"}, 5)},
    "object": Query("{{ ds }}"),
    "missing_file": "absent.sql",
    "native": ["007", "1.50", "[1,", "None", "'a'", "", "{{ none }}", "{{ ts_nodash }}", "{{ logical_date }}"],
    "undefined": "{{ absent }}",
    "variables": ["{{ var.value.tricky }}", "{{ var.json.tricky.n }}", "{{ var.value.get('absent', 5) }}", "{{ var.json.get('absent', {}) }}"],
    "no_variable": "{{ var.value.absent }}",
    "connection": ["{{ conn.warehouse.conn_type }}", "{{ conn.get('absent', 'no') }}"],
    "macros": ["{{ macros.datetime(2026, 1, 1) | ds }}", "{{ macros.dateutil.relativedelta.relativedelta(months=1) + logical_date }}", "{{ macros.json.dumps([ds]) }}", "{{ macros.ds_add(logical_date, 0) }}"],
    "filter_on_text": "{{ ds | ds_nodash }}",
    "conf": ["{{ dag_run.conf.get('day', ds) }}", "{{ task.retries }}", "{{ ti.task_id }}"],
}

with DAG("tricky_templates", render_template_as_native_obj=True):
    for name, value in VALUES.items():
        Show(value=value, task_id=name)
