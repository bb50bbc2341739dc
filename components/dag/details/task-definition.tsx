import { useTranslations } from "next-intl";
import type { SerializedTask } from "@/lib/airflow/serialized-dag";
import { useDuration } from "../instants";
import { DetailsHeading } from "./details-heading";
import { Facts } from "./facts";

export function TaskSettings({ task }: { task: SerializedTask }) {
  const duration = useDuration();
  const seconds = (value: number | null | undefined) => (typeof value === "number" ? duration(value * 1000) : null);
  return (
    <Facts
      facts={{
        operator: task.operator,
        upstream: task.upstream.join(", ") || null,
        trigger_rule: task.triggerRule,
        retries: task.retries,
        retry_delay: seconds(task.retries > 0 ? task.retryDelay : null),
        execution_timeout: seconds(task.executionTimeout),
        pool: task.pool,
        mode: task.sensor?.mode ?? null,
        poke_interval: seconds(task.sensor?.pokeInterval),
        timeout: seconds(task.sensor?.timeout),
        doc: task.doc,
      }}
    />
  );
}

/** A task that has no instance yet. */
export function TaskDefinition({ task }: { task: SerializedTask }) {
  const t = useTranslations("dag.details");
  return (
    <>
      <DetailsHeading
        back
        title={<span className="font-mono">{task.taskId}</span>}
        state="none"
        why={t("noInstance")}
      />
      <div className="border-t px-3 py-2">
        <TaskSettings task={task} />
      </div>
    </>
  );
}
