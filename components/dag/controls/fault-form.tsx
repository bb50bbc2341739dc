import { Trash2, Zap } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, type SubmitEvent, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, Select } from "@/components/ui/field";
import type { Action } from "@/lib/airflow/actions";
import type { Fault } from "@/lib/airflow/setup";
import { commandsOf } from "../details/try-commands";
import { FaultText, useFaults } from "../faults";
import { useLab } from "../session/lab-context";
import { pickInstance } from "../task-summary";

const KINDS = ["fail", "skip", "crash", "crash-after-command", "crash-after-last-commit", "pause"] as const;

interface FaultFormProps {
  /** Whether nothing has been broken yet, here or by other means. */
  unbroken: boolean;
  onTrigger: (before: Action[]) => void;
  /** Other ways to break the run. */
  children: ReactNode;
}

/** The faults in force, and the way to add one. Each change takes effect at once. */
export function FaultForm({ unbroken, onTrigger, children }: FaultFormProps) {
  const t = useTranslations("dag.faults");
  const { dag, dags, run, selection, act, busy } = useLab();
  const faults = useFaults();
  const tasks = dag?.tasks ?? [];
  const [task, setTask] = useState(tasks.find(({ taskId }) => taskId === selection.taskId) ?? tasks[0]);
  const [kind, setKind] = useState<(typeof KINDS)[number]>("fail");
  const [statement, setStatement] = useState("1");
  const [when, setWhen] = useState("all");
  const [draft, setDraft] = useState<"untouched" | "edited" | "done">("untouched");
  const addButton = useRef<HTMLButtonElement>(null);
  const instance = pickInstance(run, { taskId: task?.taskId });
  // Tries go on counting after a clear, so the next one may be past the task's own retries.
  const tries = Math.min(20, (instance?.tryNumber ?? 0) + (task?.retries ?? 0) + 1);

  function commandHint(): ReactNode {
    const command = instance?.tries.flatMap(commandsOf).findLast(({ number }) => number === Number(statement));
    return command ? (
      <>
        {t("commandWas")} <code className="wrap-anywhere font-mono text-ink">{command.text}</code>
      </>
    ) : (
      t("commandHint")
    );
  }

  function adding(): Action[] {
    if (!task) return [];
    const target = {
      task: task.taskId,
      dag: dags.length > 1 ? dag?.dagId : undefined,
      try: when === "all" ? undefined : Number(when),
    };
    const fault: Fault =
      kind === "crash" || kind === "pause"
        ? { ...target, do: kind, afterStatement: Number(statement) }
        : kind === "crash-after-command"
          ? { ...target, do: kind, afterCommand: Number(statement) }
          : { ...target, do: kind };
    const others = faults.filter((old) => old.task !== fault.task || old.dag !== fault.dag || old.try !== fault.try);
    return [{ type: "faults", faults: [fault, ...others] }];
  }

  function add(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    setDraft("done");
    act(...adding());
  }

  // Someone who describes a fault and goes straight to the trigger means that fault.
  function trigger() {
    const meant = draft === "edited" || (draft === "untouched" && unbroken);
    if (!busy && (!meant || addButton.current?.form?.reportValidity())) onTrigger(meant ? adding() : []);
  }

  function remove(fault: Fault) {
    addButton.current?.focus();
    setDraft("done");
    act({ type: "faults", faults: faults.filter((other) => other !== fault) });
  }

  return (
    <div className="space-y-4">
      <p className="text-muted">{t("intro")}</p>
      <form onSubmit={add} onChange={() => setDraft("edited")} className="grid sm:grid-cols-2 items-end gap-3">
        <Select
          data-autofocus
          label={t("task")}
          value={task?.taskId}
          onChange={({ target }) => setTask(tasks[target.selectedIndex])}
        >
          {tasks.map(({ taskId }) => (
            <option key={taskId}>{taskId}</option>
          ))}
        </Select>
        <Select label={t("when")} value={when} onChange={({ target }) => setWhen(target.value)}>
          <option value="all">{t("onEvery")}</option>
          {Array.from({ length: tries }, (_, index) => index + 1).map((number) => (
            <option key={number} value={number}>
              {t("onTry", { number })}
            </option>
          ))}
        </Select>
        <Select
          label={t("what")}
          className="sm:col-span-2"
          value={kind}
          onChange={({ target }) => setKind(KINDS[target.selectedIndex] ?? kind)}
        >
          {KINDS.map((choice) => (
            <option key={choice} value={choice}>
              {t(`kinds.${choice}`)}
            </option>
          ))}
        </Select>
        {(kind === "crash" || kind === "pause" || kind === "crash-after-command") && (
          <Field
            type="number"
            min={1}
            max={1_000_000}
            required
            label={t(kind === "crash-after-command" ? "command" : "statement")}
            value={statement}
            onChange={({ target }) => setStatement(target.value)}
          />
        )}
        <Button ref={addButton} type="submit" aria-disabled={busy}>
          <Zap />
          {t("add")}
        </Button>
        {kind === "crash-after-command" && (
          <p aria-live="polite" className="text-muted text-xs sm:col-span-2">
            {commandHint()}
          </p>
        )}
      </form>
      <ul aria-label={t("list")} aria-live="polite" className="space-y-1.5">
        {faults.map((fault) => (
          <li
            key={JSON.stringify(fault)}
            className="flex items-center justify-between gap-2 rounded-control bg-warning-soft py-1 pr-1 pl-3 text-ink"
          >
            <span className="wrap-anywhere">
              <FaultText fault={fault} />
            </span>
            <Button
              variant="ghost"
              size="icon"
              aria-label={t("remove", { task: fault.task })}
              aria-disabled={busy}
              onClick={() => remove(fault)}
            >
              <Trash2 />
            </Button>
          </li>
        ))}
      </ul>
      {children}
      <Button variant="primary" aria-disabled={busy} onClick={trigger}>
        {t("try")}
      </Button>
    </div>
  );
}
