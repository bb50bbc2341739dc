import { DEFAULT_DATE } from "@/lib/airflow/defaults";
import { problemIn } from "@/lib/grading/bundle";
import { codeIn } from "@/lib/grading/plan";
import { scenarioGrader } from "@/lib/grading/scenarios/grader";
import { type SqlPlan, sqlScenarios } from "./plan";
import { sqlPlaybook } from "./playbook";
import type { SqlDefinition } from "./schema";

export const sqlGrader = scenarioGrader<SqlDefinition, SqlPlan>({
  plan: ({ definition: { mistakes, hints, harmless, ...open }, files }) => ({ ...open, ...codeIn(files, "sql") }),
  playbook: sqlPlaybook,
  validate: (_, plan) =>
    sqlScenarios(plan).flatMap(({ steps }, index) =>
      steps.some((step) => "run" in step)
        ? []
        : [problemIn(["scenarios", index, "steps"], `No step runs the answer. Add \`- run: ${DEFAULT_DATE}\`.`)],
    ),
});
