import { useTranslations } from "next-intl";
import { useState } from "react";
import { useWords } from "@/components/i18n/use-words";
import { Select } from "@/components/ui/field";
import { Tabs } from "@/components/ui/tabs";
import { explainTask } from "@/lib/airflow/explain";
import type { InstanceHistory, RunHistory } from "@/lib/airflow/history";
import { instanceName } from "@/lib/airflow/instance-name";
import { useLab } from "../session/lab-context";
import { useStateName } from "../state-badge";
import { ClearAndMark } from "./clear-and-mark";
import { DetailsHeading } from "./details-heading";
import { Facts } from "./facts";
import { changesOf, RowChanges } from "./row-changes";
import { TaskSettings } from "./task-definition";
import { commandsOf, TryCommands } from "./try-commands";
import { TryLog } from "./try-log";
import { statementsOf, TrySql } from "./try-sql";
import { TryXComs } from "./try-xcoms";

const TABS = ["log", "commands", "sql", "rows", "templates", "xcom", "settings"] as const;
type Tab = (typeof TABS)[number];

export function TaskDetails({ run, instance }: { run: RunHistory; instance: InstanceHistory }) {
  const t = useTranslations("dag");
  const words = useWords();
  const stateName = useStateName();
  const { selection, select } = useLab();
  const [wanted, setTab] = useState<Tab>("log");
  const { dagId, runId, taskId, mapIndex, tries } = instance;
  const siblings = run.tasks.get(taskId) ?? [];
  const task = run.dag.tasks.find((candidate) => candidate.taskId === taskId);
  const attempt = tries.find(({ tryNumber }) => tryNumber === selection.tryNumber) ?? tries.at(-1);
  const earlier = attempt !== tries.at(-1) && attempt;
  const ending =
    earlier &&
    instance.transitions.find(({ tryNumber, state }) => tryNumber === earlier.tryNumber && state === earlier.state);

  const activities = attempt?.activities ?? [];
  const statements = attempt ? statementsOf(attempt) : [];
  const commands = attempt ? commandsOf(attempt) : [];
  const xcoms = activities.filter((activity) => activity.kind === "xcom-push" || activity.kind === "xcom-pull");
  const templates = activities.findLast((activity) => activity.kind === "rendered")?.fields ?? {};
  const present: Record<Tab, boolean> = {
    log: attempt !== undefined,
    commands: commands.length > 0,
    sql: statements.length > 0,
    rows: attempt !== undefined && changesOf(attempt).length > 0,
    templates: Object.keys(templates).length > 0,
    xcom: xcoms.length > 0,
    settings: true,
  };
  const tabs = TABS.filter((id) => present[id]);
  const tab = present[wanted] ? wanted : (tabs[0] ?? "settings");

  return (
    <>
      <DetailsHeading
        back
        title={<span className="font-mono">{instanceName(instance)}</span>}
        state={ending ? ending.state : instance.state}
        why={words(explainTask(ending ? ending.cause : run.causeOf(instance)))}
      >
        <span className="dag-compact mr-1 flex gap-1.5">
          {siblings.length > 1 && (
            <Select
              label={t("details.instance")}
              hideLabel
              className="max-w-40"
              value={mapIndex}
              onChange={({ target }) => select({ ...selection, mapIndex: Number(target.value), tryNumber: undefined })}
            >
              {siblings.map((sibling) => (
                <option key={sibling.mapIndex} value={sibling.mapIndex}>
                  {`[${sibling.label ?? sibling.mapIndex}] ${stateName(sibling.state)}`}
                </option>
              ))}
            </Select>
          )}
          {tries.length > 1 && (
            <Select
              label={t("details.try")}
              hideLabel
              value={attempt?.tryNumber}
              onChange={({ target }) => select({ ...selection, mapIndex, tryNumber: Number(target.value) })}
            >
              {tries.map(({ tryNumber }) => (
                <option key={tryNumber} value={tryNumber}>
                  {t("details.tryOf", { number: tryNumber, count: instance.tryNumber })}
                </option>
              ))}
            </Select>
          )}
        </span>
        <ClearAndMark target={{ dagId, runId, taskId, mapIndex }} />
      </DetailsHeading>
      <Tabs
        label={t("details.tabs.label")}
        tabs={tabs.map((id) => ({ id, label: t(`details.tabs.${id}`) }))}
        value={tab}
        onChange={setTab}
        className="[&_.tab]:h-8"
      >
        <div className="px-3 py-2">
          {tab === "log" && attempt && <TryLog instance={instance} attempt={attempt} />}
          {tab === "commands" && <TryCommands commands={commands} />}
          {tab === "sql" && <TrySql statements={statements} />}
          {tab === "rows" && attempt && <RowChanges attempt={attempt} />}
          {tab === "templates" && <Facts facts={templates} />}
          {tab === "xcom" && <TryXComs xcoms={xcoms} />}
          {tab === "settings" && task && <TaskSettings task={task} />}
        </div>
      </Tabs>
    </>
  );
}
