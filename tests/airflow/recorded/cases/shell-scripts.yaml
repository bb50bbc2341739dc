setup:
  modules:
    shell_folder.py: ""
    shell/report.sh: "#!/bin/bash\r\nset -euo pipefail\r\nday=$(date -d '{{ ds }} -1 day' +%F)\r\necho \"{{ params.city }} $day\"\r\n"
    shell/windows.sh: "set -euo pipefail\r\necho done\r\n"
    shell/clean.py: |
      import argparse, csv, os, sys

      parser = argparse.ArgumentParser()
      parser.add_argument("--day", required=True)
      day = parser.parse_args().day
      rows = [row for row in csv.reader(sys.stdin) if row[0] == day]
      with open("kept.txt", "w") as kept:
          kept.write(os.environ["AIRFLOW_CTX_TASK_ID"])
      print(len(rows))
      sys.exit(0 if rows else 99)
