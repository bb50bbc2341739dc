"""Templates as beginners write them."""

from airflow.sdk import DAG, task

TEMPLATES = {
    "f_string": f"{{ ds }} {{{{ ds }}}}",
    "nested": "{{ macros.ds_add('{{ ds }}', 1) }}",
    "old_name": "{{ execution_date.strftime('%Y') }}",
    "python_call": "{{ len(ds) }}",
    "unclosed": "{{ ds }",
    "comment": "a {# b #} c {{ '{{' }}\n",
    "json_text": '{"a": {"b": "{{ ds }}"}}',
    "slices": "{{ ds[:7] }}/{{ ds.split('-')[2] | int }}/{{ '%03d' % 7 }}/{{ logical_date.format('YYYY-MM') }}",
    "month": "{{ data_interval_start.subtract(months=1).start_of('month') | ds }} {{ logical_date.in_timezone('Asia/Tokyo') }}",
    "pendulum": "{{ pendulum.now() }}",
    "conf": "{{ dag_run.conf.get('day', ds) }} {{ dag_run.conf.day | default('none') }} {{ dag_run.conf['day'] if dag_run.conf else '-' }}",
}

with DAG("learner_template_slips"):

    @task
    def show(text):
        return text

    @task
    def inside():
        return "{{ ds }}"

    for name, text in TEMPLATES.items():
        show.override(task_id=name)(text)
    show.override(task_id="from_xcom")(inside())
