import json
from uuid import uuid4

from airflow.providers.amazon.aws.hooks.s3 import S3Hook
from airflow.sdk.bases.xcom import BaseXCom

BUCKET = "strizh-xcom"
MARK = "__s3_xcom__"


def stored_key(value):
    return value.get(MARK) if isinstance(value, dict) else None


class S3XCom(BaseXCom):
    @staticmethod
    def serialize_value(value, *, key=None, task_id=None, dag_id=None, run_id=None, map_index=None):
        text = json.dumps(value, ensure_ascii=False)
        if len(text.encode()) <= 1000:
            return value
        path = f"{uuid4()}.json"
        S3Hook().load_string(text, path, BUCKET, replace=True)
        return {MARK: path}

    @staticmethod
    def deserialize_value(result):
        if path := stored_key(result.value):
            return json.loads(S3Hook().read_key(path, BUCKET))
        return result.value

    @classmethod
    def purge(cls, xcom, *args):
        if path := stored_key(xcom.value):
            S3Hook().delete_objects(BUCKET, path)
