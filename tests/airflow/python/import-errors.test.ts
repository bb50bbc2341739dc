import { expect, test } from "vitest";
import { dagWith, parse } from "./workbench";

test.for([
  ["from airflow.providers.standard.operators.hitl import ApprovalOperator", "ApprovalOperator"],
  ["import pandas as pd", "pandas"],
  ["import subprocess", "subprocess"],
  ["import js", "js"],
  ["import pyodide_js", "pyodide_js"],
  ["os.system('ls')", "os.system"],
  ["BaseOperator(task_id='a', executor='KubernetesExecutor')", "executor"],
  ["DAG('other', deadline=1)", "deadline"],
  ["os.symlink('/tmp', '/tmp/a')", "os.symlink"],
  ["import sqlite3; sqlite3.connect('/tmp/a.db')", "SQLite"],
  ["DAG('other').test()", "DAG.test"],
  ["getattr(BaseOperator(task_id='a'), 'dry_run', None)", "BaseOperator.dry_run"],
  ["from airflow.sdk import BaseOperatorLink", "BaseOperatorLink"],
  ["import pendulum; pendulum.set_locale('ru')", "pendulum.set_locale"],
  ["import pendulum; pendulum.now().is_birthday()", "DateTime.is_birthday"],
  ["import psycopg2.extensions as e; e.register_adapter", "register_adapter"],
  ["import requests; requests.Session().cookies", "Session.cookies"],
  ["from airflow.configuration import conf; conf.get('core', 'load_examples')", "load_examples"],
  ["'ě'.encode('cp1250')", "cp1250"],
  ["'ї'.encode('koi8-u')", "koi8_u"],
  ["import sqlalchemy.orm", "sqlalchemy"],
  ["from urllib import robotparser", "robotparser"],
  ["import http.client", "http.client"],
  ["from hashlib import scrypt", "hashlib.scrypt"],
  ["import hashlib; hashlib.new('RIPEMD160')", "RIPEMD160"],
  ["import locale; locale.setlocale(locale.LC_TIME, 'ru_RU.UTF-8')", "ru_RU"],
  ["time.tzset()", "time.tzset"],
  ["import signal; signal.alarm(5)", "signal.alarm"],
  ["import shutil; shutil.disk_usage('/tmp')", "os.statvfs"],
  ["import zoneinfo; zoneinfo.available_timezones()", "available_timezones"],
])("%s is refused by name, with its line", ([code = "", name = ""]) => {
  const { error, dags } = parse(dagWith(`pass\n${code}`));
  expect(dags).toEqual([]);
  expect(error).toMatchObject({ refused: true, file: "dag.py", line: 4, message: expect.stringContaining(name) });
});

test.for([
  ["DAG('a', schedule_interval='@daily')", "TypeError", "schedule="],
  ["from airflow.operators.dummy import DummyOperator", "ModuleNotFoundError", "EmptyOperator"],
  ["from airflow.utils.dates import days_ago", "ImportError", "start_date=datetime"],
  ["from airflow.providers.postgres.operators.postgres import PostgresOperator", "ModuleNotFoundError", "SQLExecute"],
  ["BaseOperator(task_id='a', provide_context=True)", "TypeError", "Delete `provide_context"],
  ["BaseOperator(task_id='a', trigger_rule='none_failed_or_skipped')", "ValueError", "none_failed_min_one_success"],
])("%s says what to write instead", ([code = "", type, hint = ""]) => {
  expect(parse(dagWith(code)).error).toMatchObject({ type, refused: false, hint: expect.stringContaining(hint) });
});

test.for(["DAG('other').tset()", "import pendulum; pendulum.nwo()"])("%s is the learner's own mistake", (code) => {
  expect(parse(dagWith(code)).error).toMatchObject({ type: "AttributeError", refused: false });
});

test.for([
  ["import helpers", "ModuleNotFoundError", /^No module named 'helpers'$/],
  ["from include.utils import load", "ModuleNotFoundError", /^No module named 'include'$/],
  ["import shared.absent", "ModuleNotFoundError", /^No module named 'shared.absent'$/],
  ["from shared.rates import absent", "ImportError", /^cannot import name 'absent' from 'shared.rates' \(.*\)$/],
  [
    "from datetime import datetiem",
    "ImportError",
    /^cannot import name 'datetiem' from 'datetime' .*Did you mean: 'datetime'\?$/,
  ],
] as const)("%s fails as it would on Airflow", ([code, type, message]) => {
  const { error } = parse(dagWith(code), { modules: [{ name: "shared/rates.py", source: "" }] });
  expect(error).toMatchObject({ type, refused: false, line: 3, message: expect.stringMatching(message) });
});

test("a traceback shows only the learner's frames", () => {
  const { error } = parse(dagWith("def make():\n    BaseOperator(task_id='a b')\nmake()"));
  expect(error?.traceback.match(/File .*/g)).toEqual([
    'File "dag.py", line 5, in <module>',
    'File "dag.py", line 4, in make',
  ]);
  expect(error?.line).toBe(4);
});

test("a syntax error has its line, also after a BOM and with CRLF", () => {
  expect(parse("\ufeffx = 1\r\ndef f(:\r\n").error).toMatchObject({ type: "SyntaxError", line: 2 });
});

test("a cycle points at one of its tasks", () => {
  const { error } = parse(dagWith("a = BaseOperator(task_id='a')\nb = BaseOperator(task_id='b')\na >> b >> a"));
  expect(error).toMatchObject({ type: "AirflowDagCycleException", line: 4 });
});

test.for(["61 * * * *", "daily", "* * *"])("the schedule %s is an import error", (cron) => {
  expect(parse(dagWith(`bad = DAG('a', schedule='${cron}')`)).error?.type).toBe("AirflowTimetableInvalid");
});

test("an old path that still works gives a warning at its line", () => {
  const { error, warnings } = parse(dagWith("from airflow.operators.empty import EmptyOperator"));
  expect(error).toBeNull();
  expect(warnings).toEqual([{ line: 3, message: expect.stringContaining("providers.standard.operators.empty") }]);
});
