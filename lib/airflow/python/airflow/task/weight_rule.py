from airflow.sdk import states

WeightRule = states.plainly_printed(states.WeightRule)
