import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useLayoutEffect, useRef } from "react";
import { FaultNotes } from "../faults";
import { Group } from "../group";
import { useLab } from "../session/lab-context";
import { pickInstance } from "../task-summary";
import { RunDetails } from "./run-details";
import { TaskDefinition } from "./task-definition";
import { TaskDetails } from "./task-details";

/** Why the selected task instance, or else the run, is in its state, and what it did. */
export function Details({ tall }: { tall: boolean }) {
  const t = useTranslations("dag.details");
  const { run, drawn, selection, busy } = useLab();
  const instance = pickInstance(run, selection);
  const task = drawn?.tasks.find(({ taskId }) => taskId === selection.taskId);
  // The views of a larger DAG need the room more.
  const small = (drawn?.tasks.length ?? 0) <= 3;
  const pane = useRef<HTMLDivElement>(null);
  // Another task's details start from their top.
  useLayoutEffect(() => void pane.current?.scrollTo(0, 0), [selection.taskId]);

  return (
    <Group
      ref={pane}
      label={t("label")}
      scrolls
      className={clsx(
        "relative overflow-y-auto rounded-b-card -outline-offset-2",
        tall ? "flex-1 basis-0" : small ? "h-1/2 shrink-0" : "h-[38%] shrink-0",
      )}
    >
      {run && instance ? (
        <TaskDetails key={instance.taskId} run={run} instance={instance} />
      ) : task ? (
        <TaskDefinition task={task} />
      ) : run ? (
        <RunDetails run={run} />
      ) : (
        <div className="grid min-h-full place-content-center justify-items-center gap-1 px-6 text-center">
          <p className="font-medium text-ink">{t("empty.title")}</p>
          <p className={clsx("max-w-sm text-muted", busy && "invisible")}>{t("empty.text")}</p>
          <FaultNotes />
        </div>
      )}
    </Group>
  );
}
