import json

from airflow.providers.amazon.aws.hooks.s3 import S3Hook
from airflow.sdk.bases.xcom import BaseXCom


class S3XCom(BaseXCom):
    @staticmethod
    def serialize_value(value, *, key=None, task_id=None, dag_id=None, run_id=None, map_index=None):
        address = f"s3://strizh-xcom/{dag_id}/{run_id}/{task_id}/{map_index}/{key}.json"
        S3Hook().load_string(json.dumps(value), address, replace=True)
        return address

    @staticmethod
    def deserialize_value(result):
        return json.loads(S3Hook().read_key(result.value))
