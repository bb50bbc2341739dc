import type { Scaffold } from "../authoring";
import { nightlyDag } from "../dag/scaffold";
import { appendingLoad, paymentsData } from "../sql/scaffold";

export const sqlPredictionScaffold: Scaffold = (say) => ({
  task: { en: "This load runs twice for 1 June.\n", ru: "Эту загрузку дважды запускают за 1 июня.\n" },
  fields: {
    prepare: paymentsData,
    steps: [{ run: "2026-06-01" }, { run: "2026-06-01" }],
    questions: {
      rows: {
        ask: say("How many rows are in `daily_totals`?", "Сколько строк в `daily_totals`?"),
        sql: "SELECT count(*) FROM daily_totals",
      },
    },
    explanation: say("Each run adds its row again.", "Каждый запуск снова добавляет свою строку."),
  },
  files: { "starter.sql": appendingLoad },
});

export const dagPredictionScaffold: Scaffold = (say) => ({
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
  files: { "starter.py": nightlyDag("extract() >> load() >> report()", 'raise ValueError("The warehouse is down")') },
});
