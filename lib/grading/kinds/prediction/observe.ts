import { pokesOf } from "@/lib/airflow/instance-measures";
import { instanceName } from "@/lib/airflow/instance-name";
import { plainJson } from "@/lib/grading/kinds/dag/history-checks";
import { DagStage } from "@/lib/grading/kinds/dag/stage";
import type { SqlStage } from "@/lib/grading/kinds/sql/stage";
import { dayAt, type PredictionPlan, scenariosOf } from "@/lib/grading/plan";
import type { ScenarioReport } from "@/lib/grading/report";
import { openStage } from "@/lib/grading/run/open-stage";
import { query } from "@/lib/grading/run/queries";
import { ScenarioRun } from "@/lib/grading/run/scenario-run";
import type { Lab } from "@/lib/lab/lab";
import { type Field, fieldsOf } from "./fields";

export interface Observed {
  report: ScenarioReport[];
  /** A field whose question cannot be answered, because its query fails or its task is not there, is left out. */
  answers: Record<string, string>;
}

/** Runs a prediction's code to learn the right answers. */
export async function observePrediction(lab: Lab, plan: PredictionPlan): Promise<Observed> {
  const observed: Observed = { report: [], answers: {} };
  for (const scenario of scenariosOf(plan)) {
    const stage = openStage(lab, plan, scenario, plan.starter);
    try {
      const report = await new ScenarioRun(plan, scenario, stage, { deadline: Number.POSITIVE_INFINITY }).report();
      observed.report.push(report);
      for (const field of report.stop ? [] : fieldsOf(plan)) {
        const answer = await answerOf(field, stage, dayAt(plan, scenario.steps, scenario.steps.length));
        if (answer !== undefined) observed.answers[field.name] = answer ?? "NULL";
      }
    } finally {
      await stage.sandbox.close();
    }
  }
  return observed;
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
