"""Date arithmetic that a course might write."""

import json
import pendulum
from datetime import datetime, timedelta, timezone
from airflow.sdk import DAG, task


def probe(lines, **names):
    found = {}
    for line in filter(None, map(str.strip, lines.splitlines())):
        try:
            found[line] = repr(eval(line, globals() | names))
        except Exception as error:
            found[line] = type(error).__name__
    return found



with DAG(dag_id="combo_pendulum", start_date=datetime(2026, 1, 1)) as dag:
    @task
    def look(logical_date):
        return probe("""
            d.subtract(months=1).end_of("month").to_date_string(), d.previous(pendulum.FRIDAY), d.next()
            d.first_of("quarter"), d.last_of("month", pendulum.SUNDAY), d.nth_of("month", 2, pendulum.TUESDAY)
            [str(x) for x in pendulum.interval(d, d.add(days=2)).range("days")]
            d - d.subtract(days=40, hours=3), str(d - d.subtract(days=40)), (d - d.subtract(days=40)).in_words()
            (d - datetime(2026, 1, 1, tzinfo=timezone.utc)).days, d.diff(d.add(hours=50)).in_days()
            d - datetime(2026, 1, 1)
            d > datetime(2026, 1, 1)
            d.replace(day=15), d.set(hour=3), d.at(9, 30), d.on(2026, 2, 3), d.naive(), d.date(), d.time()
            d.astimezone(timezone(timedelta(hours=3))), d.in_tz("Asia/Kolkata").isoformat()
            d.to_iso8601_string(), d.to_rfc3339_string(), d.to_day_datetime_string(), d.to_formatted_date_string()
            f"{d}", f"{d:%H:%M}", f"{d:YYYY}", str(d.timezone), d.tzname(), d.timezone_name
            d.quarter, d.day_of_year, d.days_in_month, d.week_of_month, d.is_leap_year(), d.weekday(), d.day_of_week
            pendulum.datetime(2026, 3, 29, 2, 30, tz="Europe/Berlin"), pendulum.datetime(2026, 10, 25, 2, 30, tz="Europe/Berlin").offset
            pendulum.datetime(2026, 3, 28, 12, tz="Europe/Berlin") + timedelta(days=1)
            pendulum.parse("2026-06-01"), pendulum.parse("20260601T010203"), pendulum.parse("2026-06-01 01:02+03:00")
            pendulum.parse("01/06/2026")
            pendulum.from_format("01.06.2026", "DD.MM.YYYY"), pendulum.from_timestamp(0), pendulum.instance(datetime(2026, 1, 1))
            pendulum.duration(weeks=1, hours=30), pendulum.duration(minutes=90).in_hours(), str(pendulum.duration(minutes=90))
            pendulum.period(d, d)
            d.add(days=1.5), d + pendulum.duration(months=1), d.average(d.add(days=1)), d.closest(d.add(days=1), d.add(days=2))
            json.dumps(d, default=str), d.isoformat(timespec="minutes"), d.isocalendar(), d.timestamp()
            """, d=logical_date)
    look()

