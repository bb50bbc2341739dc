import { Zap } from "lucide-react";
import { useTranslations } from "next-intl";
import { Sentence } from "@/components/ui/sentence";
import { instanceName } from "@/lib/airflow/instance-name";
import { type Miss, whyMissed } from "@/lib/airflow/missed-faults";
import type { Fault } from "@/lib/airflow/setup";
import { useLab } from "./session/lab-context";

/** The faults in force, of every DAG. */
export function useFaults(): readonly Fault[] {
  const { started, present, setup } = useLab();
  return started ? present.faults : (setup.faults ?? []);
}

/** Tells why a fault does not strike the selected DAG or run. It has nothing to say of another DAG's faults. */
function useMisses(): (fault: Fault) => Miss | null {
  const faults = useFaults();
  const { dag, dags, run } = useLab();
  return (fault) => {
    const owners = dags.filter(({ dagId, tasks }) =>
      fault.dag ? fault.dag === dagId : tasks.some(({ taskId }) => taskId === fault.task),
    );
    return dag && (owners.length === 0 || owners.includes(dag)) ? whyMissed(fault, faults, dag, run) : null;
  };
}

/** What a fault does, and why it does not if it cannot. */
export function FaultText({ fault }: { fault: Fault }) {
  const t = useTranslations("dag.faults");
  const miss = useMisses()(fault);
  const task = instanceName({ taskId: fault.task, mapIndex: fault.mapIndex });
  const what = t(`does.${fault.do}`, {
    task,
    statement: "afterStatement" in fault ? fault.afterStatement : 0,
    command: fault.do === "crash-after-command" ? fault.afterCommand : 0,
  });
  const which = typeof fault.try === "number" ? t("onTry", { number: fault.try }) : t("onEvery");
  const hint = miss ? ` ${t(`missed.${miss.kind}`, { count: "count" in miss ? miss.count : 0 })}` : "";
  return <Sentence text={`${[`${what} ${which}`, fault.logicalDate].filter(Boolean).join(", ")}.${hint}`} />;
}

/** Says what the lightning on a task means, in labs that have no "Break it" too. */
export function FaultNotes({ taskId, onlyMissed }: { taskId?: string; onlyMissed?: boolean }) {
  const t = useTranslations("dag.faults");
  const { dag } = useLab();
  const missOf = useMisses();
  return useFaults()
    .filter((fault) => (taskId ?? fault.task) === fault.task && (fault.dag ?? dag?.dagId) === dag?.dagId)
    .filter((fault) => !onlyMissed || missOf(fault))
    .map((fault) => (
      <p key={JSON.stringify(fault)} className="mt-1 text-warning text-xs">
        <Zap className="mr-1 inline size-3 fill-current align-[-1px]" />
        {t("set")} <FaultText fault={fault} />
      </p>
    ));
}
