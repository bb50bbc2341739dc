"""Tells an import that the simulator lacks from one that would fail on a real Airflow too."""

import ast
import sys

from runtwice import modules, wheels

_SIMULATED = "airflow botocore dateutil httpx jinja2 markupsafe pendulum psycopg2 requests urllib3"
_WITH_AIRFLOW = """
    aiohttp alembic anyio argcomplete asgiref asyncpg attr attrs babel certifi cffi charset_normalizer click colorlog
    cron_descriptor croniter cryptography dill dotenv fastapi flask fsspec google grpc idna importlib_metadata
    jsonschema jwt lazy_object_proxy more_itertools msgspec natsort opentelemetry packaging pip pkg_resources pluggy
    psutil pydantic pygments pytz rich setuptools six slugify sqlalchemy sqlparse structlog tabulate tenacity termcolor
    tomli typing_extensions tzdata upath uuid6 wrapt yaml"""
_OFTEN_INSTALLED = """
    MySQLdb PIL azure boto3 bs4 celery clickhouse_connect clickhouse_driver confluent_kafka cosmos dask databricks dbt
    docker duckdb elasticsearch faker fastparquet geopandas geopy great_expectations kafka kubernetes lxml matplotlib
    minio mlflow mysql numpy openai openpyxl oracledb orjson pandas pandera paramiko polars psycopg pyarrow pymongo
    pymssql pymysql pyodbc pyspark pytest redis s3fs scipy sklearn slack_sdk snowflake tensorflow torch tqdm trino
    weaviate xlrd"""
_PYODIDE = "js micropip pyodide pyodide_js"

# Packages with compiled code, and what does their job here.
_COMPILED = {
    "pandas polars duckdb": "the `csv` module with lists of dicts, or SQL on the lab's database",
    "numpy scipy": "lists, with the `math` and `statistics` modules",
    "pyarrow fastparquet": "CSV or JSON Lines files",
    "lxml": "`xml.etree.ElementTree`",
    "orjson msgspec": "the `json` module",
    "pydantic": "`dataclasses`",
    "asyncpg": "`psycopg2`",
}
# Pure Python that is known to work here.
_AS_WHEELS = "attr attrs click openpyxl pytz sqlparse tabulate tenacity"

_LIBRARIES = {*sys.stdlib_module_names, *" ".join((_SIMULATED, _WITH_AIRFLOW, _OFTEN_INSTALLED, _PYODIDE)).split()}


def is_simulated(distribution: str) -> bool:
    return any(word in _SIMULATED.split() for word in distribution.split("_"))


def refusal_for(error: BaseException, source: str | None, line: int | None) -> str | None:
    """Any name that is not a known library's is taken for the learner's own module."""
    if not isinstance(error, ImportError) or not error.name:
        return None
    package = error.name.partition(".")[0]
    if package not in _LIBRARIES or modules.is_lab_module(package):
        return None
    if wheels.find_spec(package):
        return None
    if not isinstance(error, ModuleNotFoundError):
        name = getattr(error, "name_from", None)
        # Of the standard library's packages, some modules are left out.
        is_partial = package in _SIMULATED.split() or hasattr(sys.modules.get(error.name), "__path__")
        return f"`{name}` is not supported in this simulator, or is misspelled." if name and is_partial else None
    names = [error.name]
    for node in ast.walk(ast.parse(source or "")):
        if isinstance(node, ast.ImportFrom) and node.lineno == line and package == "airflow":
            names = [alias.name for alias in node.names]
    listed = ", ".join(f"`{name}`" for name in names)
    refusal = f"{listed} {'are' if len(names) > 1 else 'is'} not supported in this simulator."
    for packages, instead in _COMPILED.items():
        if package in packages.split():
            return f"{refusal} It has compiled code, and the lab can load only pure Python. Use {instead}."
    if package in _AS_WHEELS.split():
        return f"{refusal} A course's author can add it as a wheel, in the content's packages/ folder."
    return refusal
