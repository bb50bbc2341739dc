import { z } from "zod";
import type { Action } from "@/lib/airflow/actions";
import { INTERNAL_XCOM } from "@/lib/airflow/case-record";
import type { LabEvent } from "@/lib/airflow/events";
import { foldHistory } from "@/lib/airflow/history";
import { instanceName } from "@/lib/airflow/instance-name";
import type { DagFile } from "@/lib/airflow/serialized-dag";
import { DEFAULT_START, type LabSetup } from "@/lib/airflow/setup";
import type { DagSession, DagSessionOptions, Lab } from "@/lib/lab/lab";

/** What is done to a DAG file, on a real Airflow and in the simulator alike. Each step waits until all is at rest. */
export interface Scenario {
  file: DagFile;
  /** Other DAG files, which are loaded first. */
  others?: DagFile[];
  setup: LabSetup;
  steps: Action[];
}

export const ONE_RUN: Action[] = [{ type: "trigger", runId: "case", logicalDate: DEFAULT_START }];

export const runSchema = z.object({
  dag: z.string(),
  /** Its id if a step gave one, and otherwise its type: Airflow's own ids hold the real time. */
  run: z.string(),
  state: z.string(),
  /** Each instance's state and try number, by `task_id` or `task_id[map index]`. */
  tasks: z.record(z.string(), z.string()),
  /** By the instance's name and the key. */
  xcoms: z.record(z.string(), z.json()),
});

/** Runs are sorted by DAG, then in the order of their creation. */
export type Run = z.infer<typeof runSchema>;

/** A run as Airflow's database has it. */
export const runRow = z.object({
  dagId: z.string(),
  runId: z.string(),
  state: z.string(),
  instances: z.array(
    z.object({
      taskId: z.string(),
      mapIndex: z.number(),
      state: z.string().nullable(),
      tryNumber: z.number(),
      xcoms: z.array(z.tuple([z.string(), z.json()])),
    }),
  ),
});

type RunRow = z.infer<typeof runRow>;

export function describeRuns(rows: RunRow[]): Run[] {
  return rows.map(describeRun).sort((one, other) => one.dag.localeCompare(other.dag));
}

function describeRun({ dagId: dag, runId, state, instances }: RunRow): Run {
  return {
    dag,
    run: runId.replace(/__\d{4}-.*/, ""),
    state,
    tasks: Object.fromEntries(
      instances.map((one) => [instanceName(one), `${one.state ?? "none"}, try ${one.tryNumber}`]),
    ),
    xcoms: Object.fromEntries(
      instances.flatMap((one) =>
        one.xcoms
          .filter(([key]) => !INTERNAL_XCOM.test(key))
          .map(([key, value]) => [`${instanceName(one)} ${key}`, value]),
      ),
    ),
  };
}

export async function simulate(
  lab: Lab,
  scenario: Scenario,
  data: Pick<DagSessionOptions, "dataset" | "prepare"> = {},
): Promise<Run[]> {
  const session = lab.dagSession({ ...data, setup: scenario.setup, durable: false });
  return takeSteps(session, scenario).finally(() => session.close());
}

export async function takeSteps(session: DagSession, { file, others = [], steps }: Scenario): Promise<Run[]> {
  const events: LabEvent[] = [];
  const loads = [...others, file].map((one): Action => ({ type: "load", file: one }));
  for (const step of [...loads, ...steps]) events.push(...(await session.act(step)));
  const history = foldHistory(events);
  const error = history.files.get(file.name)?.result.error ?? history.problems[0]?.problem;
  if (error) throw new Error(`${file.name}: ${JSON.stringify(error)}`);
  return describeRuns(
    history.runs.map(({ info: { dagId, runId }, state, instances }) => ({
      dagId,
      runId,
      state,
      instances: instances.map((one) => ({
        ...one,
        xcoms: [...one.xcoms].map(([key, { json }]) => [key, JSON.parse(json)]),
      })),
    })),
  );
}
