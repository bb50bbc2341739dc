import json

from airflow.providers.amazon.aws.hooks.s3 import S3Hook
from airflow.sdk.bases.xcom import BaseXCom

BUCKET = "strizh-xcom"
MARK = "s3-xcom:"


def stored_key(value):
    if isinstance(value, str) and value.startswith(MARK):
        return value.removeprefix(MARK)
    return None


class S3XCom(BaseXCom):
    @staticmethod
    def serialize_value(value, *, key=None, task_id=None, dag_id=None, run_id=None, map_index=None):
        text = json.dumps(value, indent=2)
        if len(text) <= 1000:
            return value
        path = f"{dag_id}/{run_id}/{task_id}/{map_index}/{key}.json"
        S3Hook().load_string(text, path, BUCKET, replace=True)
        return MARK + path

    @staticmethod
    def deserialize_value(result):
        if path := stored_key(result.value):
            return json.loads(S3Hook().read_key(path, BUCKET))
        return result.value

    @classmethod
    def purge(cls, xcom, *args):
        if path := stored_key(xcom.value):
            S3Hook().delete_objects(BUCKET, path)
