import { z } from "zod";
import type { ActionOf } from "@/lib/airflow/actions";
import type { Json } from "@/lib/airflow/events";
import type { SerializedDag } from "@/lib/airflow/serialized-dag";
import { DEFAULT_START } from "@/lib/airflow/setup";
import type { DagLabProps } from "../dag-lab-props";

/** As the learner typed them. */
export interface TriggerOptions {
  /** Null makes a run with no logical date. */
  date: string | null;
  /** By name. A blank one keeps the DAG's default. */
  params: Record<string, string>;
  /** A JSON object, or blank. */
  conf: string;
}

/** A lab that opens on a scenario repeats the scenario's last run. Any other runs its `date`, or its start. */
export function firstOptions({
  setup,
  date: given,
  steps = [],
}: Pick<DagLabProps, "setup" | "date" | "steps">): TriggerOptions {
  const last = steps
    .flatMap((step) => ("action" in step ? step.action : []))
    .findLast((action) => action.type === "trigger");
  const date = last?.logicalDate === undefined ? (given ?? setup?.start ?? DEFAULT_START) : last.logicalDate;
  return { date, params: {}, conf: last?.conf ? JSON.stringify(last.conf) : "" };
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

/** A second press for one date starts that date afresh, so that faults on the first try strike the new code too. */
export function triggerAction(
  options: TriggerOptions,
  dag: SerializedDag | undefined,
  named: boolean,
): ActionOf<"trigger"> {
  const typed = new Map(Object.entries(options.params));
  const params = (dag?.params ?? []).flatMap((param) => {
    const text = typed.get(param.name)?.trim();
    return text ? [[param.name, readParam(text, param)] as const] : [];
  });
  return {
    type: "trigger",
    // The only DAG of a file needs no name, which also holds when it was renamed a moment ago.
    dagId: named ? dag?.dagId : undefined,
    logicalDate: options.date,
    conf: { ...readConf(options.conf), ...Object.fromEntries(params) },
    ifExists: "replace",
  };
}
