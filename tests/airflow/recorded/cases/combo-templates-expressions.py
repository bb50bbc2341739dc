"""Templates that a course might write."""

from datetime import datetime
from airflow.sdk import BaseOperator, DAG, task


TEMPLATES = """
{{ params.day }} {{ twice(params.n) }}
{{ params.names | map('upper') | join("', '") }} {{ params.names | tojson }}
{{ logical_date }} {{ logical_date.date() }} {{ logical_date.int_timestamp }}
{{ logical_date - macros.timedelta(days=1) }}
{{ (logical_date - macros.dateutil.relativedelta.relativedelta(months=1, day=31)) | ds }}
{{ logical_date.in_timezone('America/New_York') | ts_nodash_with_tz }}
{{ logical_date.start_of('week') }} {{ logical_date.end_of('month') }} {{ logical_date.week_of_year }}
{{ logical_date.format('dddd Do MMMM YYYY [Q]Q') }} {{ logical_date.day_of_week }}
{{ data_interval_end - data_interval_start }}
{{ (data_interval_end - data_interval_start).total_seconds() }}
{{ dag_run.run_after }} {{ dag_run.logical_date | ds }} {{ dag_run.run_type }}
{{ dag_run.conf.get('x', 'none') }} {{ dag_run.conf }}
{{ dag_run.conf['x'] | default('d') }}
{{ ds | ds_nodash }}
{{ ds[:7] }} {{ ds | replace('-', '/') }} {{ ds.split('-')[0] | int + 1 }}
{{ macros.ds_add(ds, '1') }}
{{ macros.ds_add(logical_date, 1) }}
{{ macros.ds_add(ds, params.n * -1) }} {{ macros.ds_format(ds, '%Y-%m-%d', '%-d %b %y') }}
{{ macros.datetime.strptime(ds, '%Y-%m-%d').isocalendar() }}
{{ macros.dateutil.parser.parse(ts) }}
{{ macros.json.dumps(params.names) }}
{{ macros.datetime_diff_for_humans(logical_date, logical_date.add(days=3)) }}
{{ var.value.get('combo_absent') }}
{{ var.value.get('combo_absent', 'x') }} {{ var.json.get('combo_absent', {'a': 1}).a }}
{{ var.value.combo_absent | default('x') }}
{{ conn.warehouse.conn_type }} {{ conn.get('absent') }} {{ conn.warehouse.extra_dejson }}
{{ conn.absent.host }}
{{ task }} {{ dag }} {{ task.trigger_rule }} {{ ti.state }}
{{ prev_data_interval_start_success or 'first' }} {{ prev_start_date_success is none }}
{{ prev_data_interval_start_success | ds }}
{{ ti.xcom_pull('nobody') | default('d') }} {{ ti.xcom_pull('nobody') | default('d', true) }}
{{ ti.xcom_pull('nobody')['a'] }}
{{ '%05.1f' | format(2.5) }} {{ '{:,}'.format(12345) }} {{ '{:%d.%m}'.format(logical_date) }}
{% for n in range(2) %}{{ macros.ds_add(ds, -n) }}{{ ',' if not loop.last }}{% endfor %}
{% for n in range(2) %}{% break %}{% endfor %}
{{ test_mode }}
{{ expanded_ti_count }}
{{ inlets }} {{ outlets }} {{ map_index_template }} {{ task_instance_key_str }}
{{ ds
{{ ds | nope }}
""".strip().splitlines()
class Render(BaseOperator):
    def execute(self, context):
        found = {}
        for text in TEMPLATES:
            try:
                found[text] = self.render_template(text, context)
            except Exception as error:
                found[text] = type(error).__name__
        return found

with DAG(dag_id="combo_templates_expressions", start_date=datetime(2026, 1, 1), params={"n": 3, "names": ["a", "b"], "items": 5, "day": "{{ ds }}"}, user_defined_macros={"twice": lambda n: n * 2}) as dag:
    Render(task_id="render")
