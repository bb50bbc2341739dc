import { useTranslations } from "next-intl";
import { StateGraph } from "@/components/dag/state-graph";
import { ResultTable } from "@/components/sandbox/result-table";
import { textResult } from "@/components/sandbox/text-result";
import { TASK_STATES, type TaskState } from "@/lib/airflow/states";
import type { RowDifference } from "@/lib/grading/report";
import type { Evidence } from "@/lib/grading/verdict";
import { ChangedRows } from "./changed-rows";
import { InterleavingView } from "./interleaving-view";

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
    case "interleaving":
      return <InterleavingView interleaving={evidence} />;
    case "rows":
      return <Difference {...evidence} />;
  }
}

const SIGNS = {
  changed: { sign: "≠", className: "text-danger" },
  missing: { sign: "−", className: "text-danger" },
  extra: { sign: "+", className: "text-warning" },
};

function Difference({ columns, isPartial, ...sides }: RowDifference) {
  const t = useTranslations("exercise.evidence");
  return (["changed", "missing", "extra"] as const).map((side) => {
    const found = sides[side];
    if (!found || found.rows.length === 0) return null;
    const label = t(side, { count: found.count });
    return (
      <div key={side} className="space-y-1.5">
        <p className="px-0.5 font-medium text-ink text-xs">
          <span aria-hidden className={SIGNS[side].className}>
            {SIGNS[side].sign}{" "}
          </span>
          {label}
          <span className="font-normal text-muted">
            {isPartial && ` · ${t("partial")}`}
            {found.count > found.rows.length && ` · ${t("shown", { count: found.rows.length })}`}
          </span>
        </p>
        {"key" in found ? (
          <ChangedRows label={label} names={columns} changed={found} />
        ) : (
          <ResultTable result={textResult(columns, found.rows)} label={label} bare />
        )}
      </div>
    );
  });
}
