import { z } from "zod";
import type { ActionOf } from "@/lib/airflow/actions";
import type { Json } from "@/lib/airflow/events";
import type { SerializedDag } from "@/lib/airflow/serialized-dag";
import { DEFAULT_START } from "@/lib/airflow/setup";
import type { DagLabStep } from "@/lib/lab/dag-lab-options";
import type { DagLabProps } from "../dag-lab-props";
import type { LabView } from "../session/lab-context";

/** As the learner typed them. */
export interface TriggerOptions {
  /** Null makes a run with no logical date. */
  date: string | null;
  /** By name. A blank one keeps the DAG's default. */
  params: Record<string, string>;
  /** A JSON object, or blank. */
  conf: string;
  /** The other DAGs that start at the same instant, for the same date. */
  along: string[];
}

const triggersOf = (steps: readonly DagLabStep[] = []) =>
  steps.flatMap((step) => ("action" in step && step.action.type === "trigger" ? step.action : []));

/**
 * A lab that opens on a scenario repeats the scenario's last run. Any other runs its `date`, or its start.
 * If the scenario's DAGs run side by side, so they do at a press: one may wait for another.
 */
export function firstOptions({
  setup,
  date: given,
  steps,
  scenario,
}: Pick<DagLabProps, "setup" | "date" | "steps" | "scenario">): TriggerOptions {
  const triggers = triggersOf(steps);
  const last = triggers.findLast(({ dagId }) => dagId === undefined) ?? triggers.at(-1);
  const date = last?.logicalDate === undefined ? (given ?? setup?.start ?? DEFAULT_START) : last.logicalDate;
  const scripted = triggersOf(scenario?.steps);
  const overlaps = scripted.some(({ dagId }) => dagId === undefined) && scripted.some(({ wait }) => wait === false);
  const along = overlaps ? [...new Set(scripted.flatMap(({ dagId }) => dagId ?? []))] : [];
  return { date, params: {}, conf: last?.conf ? JSON.stringify(last.conf) : "", along };
}

function readJson<Value>(text: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Undefined if the text is not a JSON object. */
export function readConf(text: string): Record<string, Json> | undefined {
  return text.trim() === "" ? {} : readJson(text.trim(), z.record(z.string(), z.json()));
}

/** Text stays text for a param that is text. What is not JSON does too, and the DAG's own schema judges it. */
function readParam(text: string, { value, schema }: SerializedDag["params"][number]): Json {
  if (typeof value === "string" || schema.type === "string") return text;
  const parsed = readJson(
    text.replace(/^(true|false)$/i, (word) => word.toLowerCase()),
    z.json(),
  );
  return parsed === undefined ? text : parsed;
}

/**
 * A second press for one date starts that date afresh, so that faults on the first try strike the new code too.
 * The clock moves only once every DAG that goes along has been started.
 */
export function triggerActions(
  options: TriggerOptions,
  { dag, dagId, dags }: Pick<LabView, "dag" | "dagId" | "dags">,
): ActionOf<"trigger">[] {
  const typed = new Map(Object.entries(options.params));
  const params = (dag?.params ?? []).flatMap((param) => {
    const text = typed.get(param.name)?.trim();
    return text ? [[param.name, readParam(text, param)] as const] : [];
  });
  const targets = [
    { dagId, conf: { ...readConf(options.conf), ...Object.fromEntries(params) } },
    ...goingAlong(options, { dag, dags }).map((other) => ({ dagId: other })),
  ];
  return targets.map((target, index) => ({
    ...target,
    type: "trigger",
    logicalDate: options.date,
    ifExists: "replace",
    wait: index === targets.length - 1,
  }));
}

export function goingAlong({ along }: TriggerOptions, { dag, dags }: Pick<LabView, "dag" | "dags">): string[] {
  return along.filter((dagId) => dagId !== dag?.dagId && dags.some((other) => other.dagId === dagId));
}
