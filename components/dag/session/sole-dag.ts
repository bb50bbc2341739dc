import type { DagLabStep } from "@/lib/lab/dag-lab-options";

/** The one DAG that the steps run, if they name it and leave every other alone. A lab that plays them opens on it. */
export function soleDag(steps: readonly DagLabStep[] = []): string | undefined {
  const [first, ...rest] = steps
    .flatMap((step) => ("action" in step ? step.action : []))
    .filter((action) => action.type === "trigger" || action.type === "backfill" || action.type === "schedule");
  return rest.every(({ dagId }) => dagId === first?.dagId) ? first?.dagId : undefined;
}
