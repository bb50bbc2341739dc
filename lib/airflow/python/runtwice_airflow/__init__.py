"""Airflow's side of a task's process. DAG files import `airflow`, never this."""
