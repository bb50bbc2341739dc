import type { ExerciseKind } from "@/lib/grading/definition/exercise";
import type { Language } from "@/lib/i18n/languages";
import { type Bilingual, type Draft, inLanguages, permanentId, textFiles, yamlFile } from "./draft";
import { schemaComment } from "./json-schemas";

type Say = (en: string, ru: string) => Partial<Bilingual>;
type Template = (say: Say) => { task: Bilingual; fields: object; files: Draft };

const prepare = `CREATE TABLE payments (paid_on date, amount int);
INSERT INTO payments VALUES ('2026-06-01', 100), ('2026-06-01', 250), ('2026-06-02', 70);
CREATE TABLE daily_totals (day date, total int);
`;
const append = `INSERT INTO daily_totals
SELECT paid_on, sum(amount) FROM payments WHERE paid_on = '{{ ds }}' GROUP BY paid_on;
`;
const dag = (edges: string, load = "pass") => `from airflow.sdk import dag, task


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

const templates: Record<ExerciseKind, Template> = {
  "sql-load": (say) => ({
    task: {
      en: "Load the total of `payments` for the day `{{ ds }}` into `daily_totals`. It must be safe to run again.\n",
      ru: "Загрузите сумму из `payments` за день `{{ ds }}` в `daily_totals`. Повторный запуск не должен ничего портить.\n",
    },
    fields: {
      prepare,
      hints: [say("What does the table hold after a second run?", "Что окажется в таблице после второго запуска?")],
      checks: { totals: { label: say("`daily_totals`", "`daily_totals`"), sql: "SELECT * FROM daily_totals" } },
      unchanged: ["payments"],
      scenarios: [
        { id: "twice", title: say("Run twice", "Два запуска"), steps: [{ run: "2026-06-01" }, { run: "2026-06-01" }] },
        { id: "two-days", title: say("Two days", "Два дня"), steps: [{ run: "2026-06-02" }, { run: "2026-06-01" }] },
      ],
      mistakes: { "wipes-all": say("This also deletes the other days.", "Так удаляются и другие дни.") },
    },
    files: {
      "starter.sql": append,
      "solution.sql": `BEGIN;\nDELETE FROM daily_totals WHERE day = '{{ ds }}';\n${append}COMMIT;\n`,
      "mistakes/wipes-all.sql": `DELETE FROM daily_totals;\n${append}`,
    },
  }),
  "sql-query": (say) => ({
    task: {
      en: "Return each day of `payments` with its total.\n",
      ru: "Выведите каждый день из `payments` и сумму за него.\n",
    },
    fields: {
      prepare,
      hints: [say("Group the rows by day.", "Сгруппируйте строки по дню.")],
      unchanged: ["payments"],
      scenarios: [
        { id: "given", title: say("The data you see", "Данные из условия") },
        {
          id: "equal-amounts",
          title: say("Two equal payments", "Два одинаковых платежа"),
          steps: [{ sql: "INSERT INTO payments VALUES ('2026-06-02', 70)" }],
        },
      ],
      mistakes: {
        distinct: say("Two payments of one amount both count.", "Платежи с одинаковой суммой нужно учесть оба."),
      },
    },
    files: {
      "starter.sql": "SELECT paid_on, amount FROM payments;\n",
      "solution.sql": "SELECT paid_on, sum(amount) FROM payments GROUP BY paid_on;\n",
      "mistakes/distinct.sql": "SELECT paid_on, sum(DISTINCT amount) FROM payments GROUP BY paid_on;\n",
    },
  }),
  dag: (say) => ({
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
      "starter.py": dag("extract(), load(), report()"),
      "solution.py": dag("extract() >> load() >> report()"),
      "mistakes/side-by-side.py": dag("extract() >> [load(), report()]"),
    },
  }),
  "sql-prediction": (say) => ({
    task: { en: "This load runs twice for 1 June.\n", ru: "Эту загрузку дважды запускают за 1 июня.\n" },
    fields: {
      prepare,
      steps: [{ run: "2026-06-01" }, { run: "2026-06-01" }],
      questions: {
        rows: {
          ask: say("How many rows are in `daily_totals`?", "Сколько строк в `daily_totals`?"),
          sql: "SELECT count(*) FROM daily_totals",
        },
      },
      explanation: say("Each run adds its row again.", "Каждый запуск снова добавляет свою строку."),
    },
    files: { "starter.sql": append },
  }),
  "dag-prediction": (say) => ({
    task: { en: "In this DAG, `load` raises an error.\n", ru: "В этом DAG задача `load` падает с ошибкой.\n" },
    fields: {
      questions: {
        states: { ask: say("How does each task end?", "Чем закончится каждая задача?"), states: ["load", "report"] },
      },
      explanation: say(
        "A task whose upstream task failed does not start.",
        "Если предыдущая задача упала, следующая не запускается.",
      ),
    },
    files: { "starter.py": dag("extract() >> load() >> report()", 'raise ValueError("The warehouse is down")') },
  }),
};

export const exerciseKinds: string[] = Object.keys(templates);

export function isExerciseKind(kind: string): kind is ExerciseKind {
  return Object.hasOwn(templates, kind);
}

export function exerciseDraft(name: string, title: Bilingual, languages: Language[], kind: ExerciseKind): Draft {
  const { task, fields, files } = templates[kind]((en, ru) => inLanguages({ en, ru }, languages));
  const definition = yamlFile(schemaComment("exercise", 5), { id: permanentId(name), kind, ...fields });
  return { "exercise.yaml": definition, ...textFiles(languages, title, task), ...files };
}
