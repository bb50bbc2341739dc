import { useTranslations } from "next-intl";
import { FaultNotes } from "../faults";
import { Group } from "../group";
import { useLab } from "../session/lab-context";
import { pickInstance } from "../task-summary";
import { RunDetails } from "./run-details";
import { TaskDefinition } from "./task-definition";
import { TaskDetails } from "./task-details";

/** Why the selected task instance, or else the run, is in its state, and what it did. */
export function Details() {
  const t = useTranslations("dag.details");
  const { run, drawn, selection } = useLab();
  const instance = pickInstance(run, selection);
  const task = drawn?.tasks.find(({ taskId }) => taskId === selection.taskId);
  return (
    <Group
      key={selection.taskId}
      label={t("label")}
      scrolls
      className="relative h-[48%] shrink-0 overflow-y-auto rounded-b-card -outline-offset-2"
    >
      {run && instance ? (
        <TaskDetails run={run} instance={instance} />
      ) : task ? (
        <TaskDefinition task={task} />
      ) : run ? (
        <RunDetails run={run} />
      ) : (
        <div className="grid min-h-full place-content-center justify-items-center gap-1 px-6 text-center">
          <p className="font-medium text-ink">{t("empty.title")}</p>
          <p className="max-w-sm text-muted">{t("empty.text")}</p>
          <FaultNotes />
        </div>
      )}
    </Group>
  );
}
