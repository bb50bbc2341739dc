"""Evaluates each line of a file of questions. The same code runs on the real libraries and in the simulator."""

import copy
import datetime
import decimal
import hashlib
import io
import json
import os
import time
import uuid
import zoneinfo
from types import SimpleNamespace

import dateutil.parser
import jinja2
import jinja2.nativetypes
import jinja2.sandbox
import pendulum
import psycopg2
import psycopg2.errorcodes
import psycopg2.extras
import psycopg2.sql
from dateutil import relativedelta

TEMPLATES = {
    "base": "<{% block head %}H{% endblock %}|{% block body %}B{{ n }}{% endblock %}>",
    "row": "[{{ item | default('-') }}/{{ n }}]",
    "macros": "{% macro quote(x) %}'{{ x }}'{% endmacro %}{% set schema = 'raw' %}",
}


def template_context():
    return {
        "n": 7,
        "ds": "2026-06-01",
        "s": "Hello, big-wide World",
        "ru": "ёж и Арбуз",
        "nothing": None,
        "xs": [3, 1, 2, 3],
        "words": ["b", "A", "", "a", "C"],
        "d": {"b": 2, "a": 1, "items": 0, "C": 3},
        "rows": [{"city": "Oslo", "n": 2}, {"city": "bern", "n": 5}, {"city": "oslo", "n": 1, "x": True}],
        "tree": [{"id": 1, "kids": [{"id": 2, "kids": []}, {"id": 3, "kids": [{"id": 4, "kids": []}]}]}],
        "obj": SimpleNamespace(name="load", _own=1, tags=["a"]),
        "when": pendulum.datetime(2026, 6, 1, 12, 30),
        "timedelta": datetime.timedelta,
        "money": decimal.Decimal("19.90"),
    }


def render(line):
    """A line is a template with ⏎ for each line break, after its options and a § if it has any."""
    words, _, source = line.rpartition("§")
    options = dict.fromkeys(words.split(), True)
    kind = jinja2.nativetypes.NativeEnvironment if options.pop("native", 0) else jinja2.sandbox.SandboxedEnvironment
    undefined = jinja2.Undefined if options.pop("lenient", 0) else jinja2.StrictUndefined
    extensions = ["jinja2.ext.do", "jinja2.ext.loopcontrols"]
    environment = kind(loader=jinja2.DictLoader(TEMPLATES), undefined=undefined, extensions=extensions, **options)
    return environment.from_string(source.replace("⏎", "\n").replace("␍", "\r")).render(template_context())


def evaluate(line, names):
    """A line is statements with `;;` between, of which the last is an expression."""
    *statements, expression = line.replace("⏎", "\n").split(";;")
    for statement in statements:
        exec(statement.strip(), names)
    return eval(expression.strip(), names)


def dates(line):
    names = {"p": pendulum, "dt": datetime, "td": datetime.timedelta, "copy": copy, "ZoneInfo": zoneinfo.ZoneInfo}
    names |= {"rd": relativedelta.relativedelta, "FR": relativedelta.FR, "guess": dateutil.parser.parse}
    names["utc"] = pendulum.datetime(2026, 6, 1, 14, 5, 9, 123456)
    names["spring"] = pendulum.datetime(2026, 3, 28, 23, 30, tz="Europe/Berlin")
    names["autumn"] = pendulum.datetime(2026, 10, 31, 23, 30, tz="America/New_York")
    names["day"] = pendulum.date(2028, 1, 31)
    return evaluate(line, names)


def stdlib(line):
    names = {"dt": datetime, "time": time, "os": os, "hashlib": hashlib}
    return evaluate(line, names | {"noon": datetime.datetime(2026, 6, 1, 13, 7, 9), "dawn": time.gmtime(1780290429)})


def query(line, dsn=""):
    conn = psycopg2.connect(dsn)
    psycopg2.extras.register_uuid()
    cur = conn.cursor()
    cur.execute("SET timezone = 'UTC'; CREATE TEMP TABLE t (id int PRIMARY KEY, name text NOT NULL DEFAULT '')")
    conn.commit()

    def rows(*args, **options):
        cursor = conn.cursor(**options)
        cursor.execute(*args)
        return cursor.fetchall()

    names = {"pg": psycopg2, "sql": psycopg2.sql, "extras": psycopg2.extras, "conn": conn, "cur": cur, "rows": rows}
    names |= {"dt": datetime, "D": decimal.Decimal, "uuid": uuid, "io": io, "p": pendulum, "outcome": outcome}
    try:
        return evaluate(line, names)
    finally:
        conn.close()


def outcome(ask, *args):
    try:
        return repr(ask(*args))
    except Exception as error:
        return f"{type(error).__name__}: {error}"


def answers(subject, text, *args):
    ask = {"jinja": render, "dates": dates, "psycopg2": query, "stdlib": stdlib}[subject]
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("#")]
    return json.dumps({line: outcome(ask, line, *args) for line in lines}, indent=2, ensure_ascii=False)
