from airflow.sdk import states

TriggerRule = states.plainly_printed(states.TriggerRule)
