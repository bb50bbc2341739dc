"""Writes crons.json: the first runs that a real Airflow 3.1.8 gives each line of crons.txt, or its error's type."""

import json
from pathlib import Path

import pendulum

from airflow.timetables.base import TimeRestriction
from airflow.timetables.trigger import CronTriggerTimetable

HERE = Path(__file__).parent
# The evening before Berlin's clocks go forward.
RESTRICTION = TimeRestriction(pendulum.datetime(2026, 3, 28, 22), None, catchup=True)


def runs(expression):
    found, last = [], None
    try:
        timetable = CronTriggerTimetable(expression, timezone="Europe/Berlin")
        timetable.validate()
        for _ in range(7):
            last = timetable.next_dagrun_info(last_automated_data_interval=last, restriction=RESTRICTION).data_interval
            found.append(last.end.in_tz("UTC").format("YYYY-MM-DDTHH:mm"))
    except Exception as error:
        return type(error).__name__
    return " ".join(found)


answers = {line: runs(line) for line in (HERE / "crons.txt").read_text().splitlines()}
(HERE / "crons.json").write_text(json.dumps(answers, indent=2) + "\n")
