"""PostgresHook for an Airflow without the Postgres provider. All but connecting and COPY is Airflow's own DbApiHook."""

from contextlib import closing
from typing import Any

import psycopg2
import psycopg2.extras

from airflow.providers.common.sql.hooks.sql import DbApiHook

psycopg2.extras.register_uuid()


class PostgresHook(DbApiHook):
    conn_name_attr, default_conn_name = "postgres_conn_id", "postgres_default"
    conn_type, hook_name = "postgres", "Postgres"
    supports_autocommit = supports_executemany = True

    def get_conn(self) -> Any:
        self.conn = psycopg2.connect(self.connection.get_uri())
        return self.conn

    def copy_expert(self, sql: str, filename: str) -> None:
        # The provider makes the file if it is missing.
        with open(filename, "a+") as file, closing(self.get_conn()) as conn:
            file.seek(0)
            if "stdin" not in sql.lower():
                file.truncate()
            conn.cursor().copy_expert(sql, file)
            conn.commit()

    @staticmethod
    def _serialize_cell(cell: object, conn: Any = None) -> object:
        return cell


def provider() -> dict[str, Any]:
    hook = {"connection-type": "postgres", "hook-class-name": f"{__name__}.PostgresHook"}
    return {"package-name": "postgres-hook", "name": "Postgres", "description": __doc__, "connection-types": [hook]}
