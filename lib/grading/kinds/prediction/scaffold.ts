import type { Scaffold } from "../authoring";
import { nightlyDag } from "../dag/scaffold";
import { appendingLoad, paymentsData } from "../sql/scaffold";

export const sqlPredictionScaffold: Scaffold = (say) => ({
  task: say("sqlPrediction.task"),
  fields: {
    prepare: paymentsData,
    steps: [{ run: "2026-06-01" }, { run: "2026-06-01" }],
    questions: {
      rows: {
        ask: say("sqlPrediction.ask"),
        sql: "SELECT count(*) FROM daily_totals",
      },
    },
    explanation: say("sqlPrediction.explanation"),
  },
  files: { "starter.sql": appendingLoad },
});

export const dagPredictionScaffold: Scaffold = (say) => ({
  task: say("dagPrediction.task"),
  fields: {
    questions: {
      states: { ask: say("dagPrediction.ask"), states: ["load", "report"] },
    },
    explanation: say("dagPrediction.explanation"),
  },
  files: { "starter.py": nightlyDag("extract() >> load() >> report()", 'raise ValueError("The warehouse is down")') },
});
