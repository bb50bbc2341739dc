import { Zap } from "lucide-react";
import { useTranslations } from "next-intl";
import { Sentence } from "@/components/ui/sentence";
import { instanceName } from "@/lib/airflow/instance-name";
import type { Fault } from "@/lib/airflow/setup";
import { useLab } from "./session/lab-context";

/** The faults in force, of every DAG. */
export function useFaults(): readonly Fault[] {
  const { started, present, setup } = useLab();
  return started ? present.faults : (setup.faults ?? []);
}

export function FaultText({ fault }: { fault: Fault }) {
  const t = useTranslations("dag.faults");
  const task = instanceName({ taskId: fault.task, mapIndex: fault.mapIndex });
  const what = t(`does.${fault.do}`, { task, statement: fault.do === "crash" ? fault.afterStatement : 0 });
  const which = typeof fault.try === "number" ? t("onTry", { number: fault.try }) : t("onEvery");
  return <Sentence text={[`${what} ${which}`, fault.logicalDate].filter(Boolean).join(", ")} />;
}

/** Says what the lightning on a task means, in labs that have no "Break it" too. */
export function FaultNotes({ taskId }: { taskId?: string }) {
  const t = useTranslations("dag.faults");
  const { dag } = useLab();
  return useFaults()
    .filter((fault) => (taskId ?? fault.task) === fault.task && (fault.dag ?? dag?.dagId) === dag?.dagId)
    .map((fault) => (
      <p key={JSON.stringify(fault)} className="mt-1 text-warning text-xs">
        <Zap className="mr-1 inline size-3 fill-current align-[-1px]" />
        {t("set")} <FaultText fault={fault} />.
      </p>
    ));
}
