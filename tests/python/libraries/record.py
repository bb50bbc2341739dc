"""Writes answers/*.json from the real libraries: `python record.py postgresql://USER@HOST/DATABASE`.

Use the Python of an Airflow installation on Linux, with TZ=UTC. Only temporary tables are created.
"""

import sys
from pathlib import Path

from probe import answers

for questions in Path(__file__).parent.glob("*.txt"):
    dsn = [sys.argv[1]] if questions.stem == "psycopg2" else []
    recorded = answers(questions.stem, questions.read_text(), *dsn)
    (questions.parent / "answers" / f"{questions.stem}.json").write_text(recorded + "\n")
