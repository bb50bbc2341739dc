differs:
  # The simulator lacks these.
  - |-
    dag_run.conf, dag_run.clear_number
  - |-
    dag.get_edge_info("group.look", "after")
  - |-
    ti.get_first_reschedule_date(dict(ti=ti, task_reschedule_count=0))
  # The value holds a memory address.
  - |-
    var["value"].get("combo_absent"), var["json"].get("combo_absent", 1)
