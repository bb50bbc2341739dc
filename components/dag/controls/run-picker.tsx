import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { Select } from "@/components/ui/field";
import { runInstant, shortInstant } from "../instants";
import { useLab } from "../session/lab-context";

/** Chooses the DAG and the run that the views show, when there is a choice. */
export function RunPicker({ className }: { className?: string }) {
  const t = useTranslations("dag.views");
  const { dags, dag, history, run, selection, select } = useLab();
  const runs = dag ? history.runsOf(dag.dagId) : [];
  if (dags.length < 2 && runs.length < 2) return null;
  return (
    <div className={clsx("dag-compact flex min-w-0 gap-1.5", className)}>
      {dags.length > 1 && (
        <Select label="DAG" hideLabel value={dag?.dagId} onChange={({ target }) => select({ dagId: target.value })}>
          {dags.map(({ dagId }) => (
            <option key={dagId}>{dagId}</option>
          ))}
        </Select>
      )}
      {runs.length > 1 && (
        <Select
          label={t("run")}
          hideLabel
          value={run?.info.runId}
          onChange={({ target }) => select({ ...selection, runId: target.value, tryNumber: undefined })}
        >
          {runs.map(({ info, state }) => (
            <option key={info.runId} value={info.runId}>
              {`${shortInstant(runInstant(info))} · ${state}`}
            </option>
          ))}
        </Select>
      )}
    </div>
  );
}
