setup:
  modules:
    plugins/calendars.py: |
      from airflow.plugins_manager import AirflowPlugin
      from airflow.timetables.base import DagRunInfo, DataInterval, Timetable
      from airflow.timetables.trigger import CronTriggerTimetable


      class Forgetful(Timetable):
          def __init__(self, hour=0):
              self.hour = hour

          def infer_manual_data_interval(self, *, run_after):
              end = run_after.start_of("day")
              return DataInterval(end.subtract(days=1), end)

          def next_dagrun_info(self, *, last_automated_data_interval, restriction):
              start = last_automated_data_interval.end if last_automated_data_interval else restriction.earliest
              while start and start.weekday() > 4:
                  start = start.add(days=1)
              if not start or (restriction.latest and start > restriction.latest):
                  return None
              end = start.add(days=1)
              return DagRunInfo(run_after=end.add(hours=self.hour), data_interval=DataInterval(start, end))


      class Workdays(Forgetful):
          def serialize(self):
              return {"hour": self.hour}

          @classmethod
          def deserialize(cls, data):
              return cls(data["hour"])

          def generate_run_id(self, *, run_type, run_after, data_interval, **extra):
              return f"{run_type.value}_{data_interval.start.format('ddd_D')}"


      class NoSundays(CronTriggerTimetable):
          def next_dagrun_info(self, *, last_automated_data_interval, restriction):
              info = super().next_dagrun_info(
                  last_automated_data_interval=last_automated_data_interval, restriction=restriction
              )
              if info and info.run_after.weekday() == 6:
                  return self.next_dagrun_info(last_automated_data_interval=info.data_interval, restriction=restriction)
              return info


      class Calendars(AirflowPlugin):
          name = "calendars"
          timetables = [Forgetful, Workdays, NoSundays]
steps:
  - { type: schedule, on: true }
  - { type: schedule, dagId: timetables_custom_cron, on: true }
  - { type: schedule, dagId: timetables_custom_forgetful, on: true }
  - { type: trigger, dagId: timetables_custom_manual, logicalDate: "2026-05-20T15:00:00Z" }
  - { type: backfill, dagId: timetables_custom_manual, from: "2026-05-08T00:00:00Z", to: "2026-05-11T00:00:00Z" }
