setup:
  config: { core.xcom_backend: file_backend.FileXCom }
  modules:
    file_backend.py: |
      import json
      from pathlib import Path

      from airflow.sdk import Variable
      from airflow.sdk.bases.xcom import BaseXCom


      class FileXCom(BaseXCom):
          @staticmethod
          def serialize_value(value, *, key=None, task_id=None, dag_id=None, run_id=None, map_index=None):
              if isinstance(value, list):
                  path = Path(f"/tmp/runtwice-cases/{dag_id}/{run_id}-{task_id}-{map_index}-{key}.json")
                  path.parent.mkdir(parents=True, exist_ok=True)
                  path.write_text(json.dumps(value))
                  value = f"file:{path}"
              return BaseXCom.serialize_value(value)

          @staticmethod
          def deserialize_value(result):
              value = BaseXCom.deserialize_value(result)
              return json.loads(Path(value[5:]).read_text()) if str(value).startswith("file:") else value

          @classmethod
          def purge(cls, xcom, *args):
              Variable.set("backend_purged", f"{xcom.key} {xcom.value}")
