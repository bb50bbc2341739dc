from airflow import __version__

version = __version__
