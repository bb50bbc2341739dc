import { instanceName } from "@/lib/airflow/instance-name";
import type { DagOutcome } from "../examples/outcomes";
import type { FigureValue } from "./format-figure";
import { fromResult } from "./from-sql";
import { type FigureProps, lacking, named, nth, refuseProps } from "./lookup";

export function fromDag(outcome: DagOutcome, props: FigureProps): FigureValue {
  refuseProps(props, ["statement", "session"], "is for SQL examples");
  if (props.query !== undefined) {
    refuseProps(props, ["run", "dag", "task", "xcom"], 'does not go with "query", which is recorded at its own step');
    return fromResult(named(outcome.queries, props.query, "recorded query"), props);
  }
  refuseProps(props, ["row", "column"], 'needs "query"');
  if (props.show === "error" && props.task === undefined) return outcome.error ?? lacking("Name the task that failed.");

  const runs = outcome.runs.filter(({ dag }) => props.dag === undefined || dag === props.dag);
  if (props.show === "runs") return String(runs.length);
  const run = nth(runs, props.run, "run");
  if (props.task === undefined) {
    refuseProps(props, ["xcom", "mapIndex"], 'needs "task"');
    if (props.show === "duration") return { seconds: run.seconds ?? lacking("The run has not ended.") };
    if (props.show === "slot-time") {
      return { seconds: Object.values(run.tasks).reduce((sum, task) => sum + (task.slotSeconds ?? 0), 0) };
    }
    return (props.show ?? "state") === "state" ? run.state : lacking(`show="${props.show}" needs "task" or "query".`);
  }
  const mapped = Object.keys(run.tasks).filter((name) => name.startsWith(`${props.task}[`));
  if (props.show === "instances" && mapped.length > 0) return String(mapped.length);
  if (mapped.length > 0 && props.mapIndex === undefined) lacking(`"${props.task}" is mapped. Add mapIndex={0}.`);

  const task = named(run.tasks, instanceName({ taskId: props.task, mapIndex: props.mapIndex }), "task");
  if (props.xcom !== undefined) {
    const { json, bytes } = named(task.xcoms ?? {}, props.xcom, "XCom");
    if (props.show === "bytes") return String(bytes);
    if (props.show) lacking(`An XCom has no "${props.show}".`);
    if (json === undefined) return lacking('This XCom is too long to quote. For its size, write show="bytes".');
    return json.startsWith('"') ? { text: String(JSON.parse(json)) } : json;
  }
  switch (props.show ?? "state") {
    case "state":
      return task.state;
    case "tries":
      return String(task.tries);
    case "pokes":
      return String(task.pokes ?? 0);
    case "duration":
      return { seconds: task.seconds ?? lacking("The task has not run to its end.") };
    case "slot-time":
      return { seconds: task.slotSeconds ?? 0 };
    case "error":
      return task.error ?? lacking("The task raised no error.");
    default:
      return lacking(`This task has no "${props.show}".`);
  }
}
