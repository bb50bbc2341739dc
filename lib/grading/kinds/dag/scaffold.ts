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
  task: {
    en: "Make `extract`, `load` and `report` run one after another, in that order.\n",
    ru: "Сделайте так, чтобы `extract`, `load` и `report` выполнялись по очереди, именно в этом порядке.\n",
  },
  fields: {
    hints: [say("`a >> b` makes `b` wait for `a`.", "`a >> b` заставляет `b` ждать `a`.")],
    checks: { order: { order: ["extract", "load", "report"] }, states: { tasks: ["extract", "load", "report"] } },
    scenarios: [{ id: "one-run", title: say("One run", "Один запуск"), steps: [{ run: "2026-06-01" }] }],
    mistakes: {
      "side-by-side": say("Tasks in one list run side by side.", "Задачи из одного списка идут параллельно."),
    },
  },
  files: {
    "starter.py": nightlyDag("extract(), load(), report()"),
    "solution.py": nightlyDag("extract() >> load() >> report()"),
    "mistakes/side-by-side.py": nightlyDag("extract() >> [load(), report()]"),
  },
});
