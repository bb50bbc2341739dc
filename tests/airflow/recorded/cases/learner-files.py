"""A CSV handed from one task to the next through a file."""

import csv
import gzip
import json
import os
import shutil
import tempfile
from pathlib import Path

from airflow.sdk import DAG, task

FOLDER = Path("/tmp/learner_files")

with DAG("learner_files"):

    @task
    def write(ds=None):
        shutil.rmtree(FOLDER, ignore_errors=True)
        path = FOLDER / f"day={ds}" / "orders.csv"
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, ["id", "city"])
            writer.writeheader()
            writer.writerows([{"id": 1, "city": "Томск"}, {"id": 2, "city": "a,b"}])
        with open(path, "a") as file:
            print("3,Oslo", file=file)
        return str(path)

    @task
    def compress(path):
        with open(path, "rb") as source, gzip.open(f"{path}.gz", "wb") as target:
            shutil.copyfileobj(source, target)
        shutil.copy(path, FOLDER / "copy.csv")
        shutil.move(FOLDER / "copy.csv", FOLDER / "moved.csv")
        Path(FOLDER / "_SUCCESS").touch()
        with gzip.open(f"{path}.gz", "rt") as file:
            return [list(csv.reader(file)), os.path.getsize(path), sorted(p.name for p in FOLDER.rglob("*"))]

    @task
    def temporary():
        with tempfile.NamedTemporaryFile("w+", suffix=".json") as file:
            json.dump([1], file)
            file.flush()
            seen = Path(file.name).read_text()
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "a").write_bytes(b"1")
        return [seen, os.path.exists(file.name), os.path.exists(folder)]

    @task
    def modes(path):
        found = []
        with open(FOLDER / "log", "w") as file:
            file.write("one\n")
            found.append([file.mode, file.name == str(FOLDER / "log"), file.readable()])
            try:
                file.read()
            except OSError as error:
                found.append(type(error).__name__)
        first, second = open(FOLDER / "log", "a"), open(FOLDER / "log", "a")
        first.write("two\n"), second.write("three\n")
        first.close(), second.close()
        return [*found, (FOLDER / "log").read_text()]

    @task
    def atomic():
        number, name = tempfile.mkstemp()
        with os.fdopen(number, "w") as file:
            file.write("whole")
            file.flush()
            os.fsync(file.fileno())
        os.replace(name, "/tmp/learner_atomic")
        shutil.copy2("/tmp/learner_atomic", name)
        return Path(name).read_text()

    @task
    def returns_a_path():
        return FOLDER

    path = write()
    compress(path) >> modes(path), temporary(), atomic(), returns_a_path()
