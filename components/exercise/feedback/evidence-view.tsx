import { useTranslations } from "next-intl";
import { StateGraph } from "@/components/dag/state-graph";
import { ResultTable } from "@/components/sandbox/result-table";
import { textResult } from "@/components/sandbox/text-result";
import { TASK_STATES, type TaskState } from "@/lib/airflow/states";
import type { RowDifference } from "@/lib/grading/report";
import type { Evidence } from "@/lib/grading/verdict";

function knownStates(states: Record<string, string>): Record<string, TaskState> | undefined {
  const known = Object.entries(states).flatMap(([task, name]) =>
    TASK_STATES.filter((state) => state === name).map((state) => [task, state] as const),
  );
  return known.length > 0 ? Object.fromEntries(known) : undefined;
}

export function EvidenceView({ evidence }: { evidence: Evidence }) {
  const t = useTranslations("exercise.evidence");
  switch (evidence.kind) {
    case "traceback":
      return (
        <pre className="wrap-anywhere whitespace-pre-wrap rounded-control border bg-sunken p-3 font-mono text-xs leading-5">
          {evidence.text}
        </pre>
      );
    case "graph": {
      const { tasks, edges, actual, expected } = evidence;
      return (
        <StateGraph
          label={t("graph")}
          tasks={tasks}
          edges={edges}
          actual={knownStates(actual)}
          expected={knownStates(expected)}
        />
      );
    }
    case "rows":
      return (
        <>
          <Rows side="missing" {...evidence} />
          <Rows side="extra" {...evidence} />
        </>
      );
  }
}

function Rows({ side, ...difference }: RowDifference & { side: "missing" | "extra" }) {
  const t = useTranslations("exercise.evidence");
  const found = difference[side];
  if (!found || found.rows.length === 0) return null;
  const label = t(side, { count: found.count });
  return (
    <div className="space-y-1.5">
      <p className="px-0.5 font-medium text-ink text-xs">
        <span aria-hidden className={side === "missing" ? "text-danger" : "text-warning"}>
          {side === "missing" ? "− " : "+ "}
        </span>
        {label}
        {found.count > found.rows.length && (
          <span className="font-normal text-muted"> · {t("shown", { count: found.rows.length })}</span>
        )}
      </p>
      <ResultTable result={textResult(difference.columns, found.rows)} label={label} bare />
    </div>
  );
}
