import csv

from airflow.providers.amazon.aws.hooks.s3 import S3Hook
from airflow.providers.postgres.hooks.postgres import PostgresHook

BUCKET = "strizh-landing"


def keys_for(day):
    """The names of that day's files, in alphabetical order."""
    return sorted(S3Hook().list_keys(BUCKET, prefix=f"kassa/{day}/"))


def load_file(key):
    """Replaces this file's rows in one transaction, and counts them."""
    lines = S3Hook().read_key(key, BUCKET).splitlines()
    rows = [(key, r["order_id"], r["amount"]) for r in csv.DictReader(lines)]
    with PostgresHook("warehouse").get_conn() as conn, conn.cursor() as cursor:
        cursor.execute("DELETE FROM settlements WHERE file = %s", [key])
        cursor.executemany("INSERT INTO settlements VALUES (%s, %s, %s)", rows)
    return len(rows)
