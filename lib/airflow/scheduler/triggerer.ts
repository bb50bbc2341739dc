import type { Deferral, TriggerOutcome } from "../executor";
import { createHost } from "../host-calls/create-host";
import { SECOND } from "../time";
import { PATIENT, type Pending } from "./agenda";
import type { Cluster } from "./cluster";
import { nextPoll, periodOf } from "./long-wait";
import type { Attempt, TaskInstance } from "./task-instance";
import { setState } from "./transitions";

/** Runs a deferred task's trigger, which holds no slot, and schedules the task again when it fires or times out. */
export function defer(cluster: Cluster, instance: TaskInstance, attempt: Attempt, deferral: Deferral): void {
  setState(cluster, instance, "deferred", { kind: "deferred", trigger: deferral.trigger });
  // A task that defers itself again and again is a runaway like any other.
  cluster.spent.retry(instance);
  const { run } = instance;
  const { host, close } = createHost(cluster, { run, instance, attempt, answered: () => advance() });
  const process = cluster.executor.startTrigger(
    { file: run.dag.version.file, environment: cluster.environment, deferral },
    host,
  );
  const deadline = deferral.timeout === null ? null : cluster.now + deferral.timeout * SECOND;
  let polls = 0;

  const resume = (result: TriggerOutcome | { kind: "timeout" }) => {
    attempt.resume = { deferral, result };
    setState(cluster, instance, "scheduled", { kind: "woken", from: "deferred" });
  };
  const poll = (stride: number) => {
    polls += stride;
    attempt.stride = stride;
    advance();
  };
  const advance = (): void => {
    const step = cluster.asTask(instance.taskId, () => process.advance());
    cluster.tables.flush();
    if (step.kind === "call") return;
    if (step.kind === "sleep" || step.kind === "poke") {
      const period = periodOf(step);
      timer = nextPoll(cluster, { due: cluster.now + period, period, polls, deadline }, poll);
    } else if (step.kind === "end-task") {
      setState(cluster, instance, step.state, { kind: "ended-by-trigger", state: step.state });
    } else resume(step);
  };

  let timer: Pending = cluster.agenda.at(cluster.now, () => poll(1));
  const timeout =
    deadline === null ? null : cluster.agenda.at(deadline + 1, () => resume({ kind: "timeout" }), PATIENT);
  instance.pending = {
    cancel() {
      timer.cancel();
      timeout?.cancel();
      cluster.kill(process);
      close();
      attempt.stride = 1;
    },
  };
}
