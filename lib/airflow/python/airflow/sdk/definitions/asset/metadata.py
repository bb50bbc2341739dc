from airflow.sdk.definitions.asset import Metadata as Metadata
