from typing import Any

from psycopg2.extensions import cursor as Cursor


def fetch_all_handler(cursor: Cursor) -> list[Any] | None:
    return None if cursor.description is None else cursor.fetchall()


def fetch_one_handler(cursor: Cursor) -> Any:
    return None if cursor.description is None else cursor.fetchone()


def return_single_query_results(sql: object, return_last: bool, split_statements: bool | None) -> bool:
    """Whether a run gives one result rather than a list with one for each statement."""
    return isinstance(sql, str) and (return_last or split_statements is False)
