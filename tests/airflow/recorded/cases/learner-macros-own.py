"""Macros and filters of one's own, and native rendering."""

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, literal


def quarter(day):
    return f"Q{(day.month - 1) // 3 + 1}"


with DAG(
    "learner_macros_own",
    user_defined_macros={"quarter": quarter, "env": "prod", "ds": "shadowed", "today": "{{ ds }}"},
    user_defined_filters={"quoted": lambda items: ", ".join(f"'{item}'" for item in items)},
    render_template_as_native_obj=True,
    params={"ids": [1, 2], "zip": "01234", "code": "1234"},
):
    PythonOperator(
        task_id="show",
        python_callable=lambda *values: [repr(value) for value in values],
        op_args=[
            "{{ quarter(logical_date) }}_{{ env }}",
            "{{ ds }} {{ today }}",
            "{{ params.ids | quoted }}",
            "{{ params.zip }}",
            "{{ params.code }}",
            "{{ ds_nodash }}",
            "1.10",
            "None",
            literal("{{ ds }}"),
            "{{ macros.datetime(2026, 1, 1) + macros.timedelta(days=1) }}",
            "{{ macros.ds_format(ds, '%Y-%m-%d', '%d.%m.%Y') }}",
            "{{ macros.dateutil.relativedelta.relativedelta(months=1).months }}",
            "{{ macros.uuid.UUID(int=0).hex | length }}",
            "{{ conn.warehouse.conn_type }} {{ var.value.get('learner_none', 'x') }}",
        ],
    )
