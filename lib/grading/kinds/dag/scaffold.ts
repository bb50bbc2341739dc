import type { Scaffold } from "../authoring";

export const nightlyDag = (edges: string, load = "pass"): string => `from airflow.sdk import dag, task


@dag(schedule=None)
def nightly():
    @task
    def extract():
        pass

    @task
    def load():
        ${load}

    @task
    def report():
        pass

    ${edges}


nightly()
`;

export const dagScaffold: Scaffold = (say) => ({
  task: say("dag.task"),
  fields: {
    hints: [say("dag.hint")],
    checks: { order: { order: ["extract", "load", "report"] }, states: { tasks: ["extract", "load", "report"] } },
    scenarios: [{ id: "one-run", title: say("dag.oneRun"), steps: [{ run: "2026-06-01" }] }],
    mistakes: {
      "side-by-side": say("dag.mistake"),
    },
  },
  files: {
    "starter.py": nightlyDag("extract(), load(), report()"),
    "solution.py": nightlyDag("extract() >> load() >> report()"),
    "mistakes/side-by-side.py": nightlyDag("extract() >> [load(), report()]"),
  },
});
