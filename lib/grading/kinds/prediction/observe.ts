import { pokesOf } from "@/lib/airflow/instance-measures";
import { instanceName } from "@/lib/airflow/instance-name";
import { plainJson } from "@/lib/grading/kinds/dag/history-checks";
import { DagStage } from "@/lib/grading/kinds/dag/stage";
import { SqlStage } from "@/lib/grading/kinds/sql/stage";
import type { ScenarioReport } from "@/lib/grading/report";
import { query } from "@/lib/grading/run/queries";
import { ScenarioRun } from "@/lib/grading/run/scenario-run";
import { dayAt } from "@/lib/grading/scenarios/playbook";
import type { Lab } from "@/lib/lab/lab";
import { type Field, fieldsOf } from "./fields";
import { type PredictionPlan, predictedLanguage, predictedScenario } from "./plan";

export interface Observed {
  report: ScenarioReport;
  /** A field whose question cannot be answered, because its query fails or its task is not there, is left out. */
  answers: Record<string, string>;
}

/** Runs a prediction's code to learn the right answers. */
export async function observePrediction(lab: Lab, plan: PredictionPlan): Promise<Observed> {
  const scenario = predictedScenario(plan);
  const stage = openStage(lab, plan);
  try {
    const playbook = { language: predictedLanguage[plan.kind], date: plan.date };
    const report = await new ScenarioRun(playbook, scenario, stage, { deadline: Number.POSITIVE_INFINITY }).report();
    const answers: Observed["answers"] = {};
    for (const field of report.stop ? [] : fieldsOf(plan)) {
      const answer = await answerOf(field, stage, dayAt(plan, scenario.steps, scenario.steps.length));
      if (answer !== undefined) answers[field.name] = answer ?? "NULL";
    }
    return { report, answers };
  } finally {
    await stage.sandbox.close();
  }
}

function openStage(lab: Lab, plan: PredictionPlan): SqlStage | DagStage {
  switch (plan.kind) {
    case "sql-prediction":
      return new SqlStage(lab, plan, plan.starter);
    case "dag-prediction":
      return new DagStage(lab, plan, plan.starter);
  }
}

async function answerOf(
  { question, task }: Field,
  stage: SqlStage | DagStage,
  ds: string,
): Promise<string | null | undefined> {
  if ("sql" in question) return (await query(stage.sandbox, question.sql, ds)).detail?.table.rows[0]?.[0];
  if (!(stage instanceof DagStage)) {
    return "result" in question && question.result === "value"
      ? stage.result?.rows[0]?.[0]
      : stage.result?.rowCount.toString();
  }
  const runs = stage.history.runsOf(stage.dagId);
  const run = runs.at(-1);
  const named = (name: string | null) => run?.instances.find((instance) => instanceName(instance) === name);
  if ("runs" in question) return question.runs === "count" ? String(runs.length) : run?.state;
  if ("tries" in question) return named(question.tries)?.tryNumber.toString();
  if ("copies" in question)
    return run?.tasks
      .get(question.copies)
      ?.filter(({ mapIndex }) => mapIndex >= 0)
      .length.toString();
  if ("pokes" in question) {
    const sensor = named(question.pokes);
    return sensor && String(pokesOf(sensor));
  }
  if ("xcom" in question) {
    const xcoms = named(question.xcom)?.xcoms;
    return xcoms && plainJson(xcoms.get(question.key ?? "return_value")?.json ?? "null");
  }
  return named(task)?.state;
}
