# Loaded on demand.
from airflow.sdk.io.path import ObjectStoragePath as ObjectStoragePath
