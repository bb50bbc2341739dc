import type { Environment, Process, WatcherOutcome } from "../executor";
import { createHost } from "../host-calls/create-host";
import type { DagFile, SerializedWatcher } from "../serialized-dag";
import { SECOND } from "../time";
import { assetsOf, isSameAsset } from "./active-assets";
import type { Pending } from "./agenda";
import { publishAsset } from "./assets";
import type { Cluster } from "./cluster";
import { nextPoll, periodOf } from "./long-wait";

/** Airflow's triggerer looks for triggers to start about this often. */
const RESTART = SECOND;

/** A watcher runs while some DAG that is switched on names its asset in its schedule. */
export function keepWatching(cluster: Cluster): void {
  const wanted = new Map<string, () => Watcher>();
  for (const { definition, version, stale } of cluster.dags.values()) {
    for (const watcher of stale ? [] : (definition.watchers ?? [])) {
      const key = JSON.stringify([watcher.asset, watcher.state]);
      if (isAwaited(cluster, watcher)) wanted.set(key, () => new Watcher(cluster, version.file, watcher));
    }
  }
  for (const [key, running] of cluster.watchers) {
    if (wanted.has(key) && running.environment === cluster.environment) continue;
    running.cancel();
    cluster.watchers.delete(key);
  }
  for (const [key, start] of wanted) if (!cluster.watchers.has(key)) cluster.watchers.set(key, start());
}

function isAwaited(cluster: Cluster, { asset }: SerializedWatcher): boolean {
  const named = [...cluster.dags.values()].flatMap((dag) =>
    dag.scheduleOn ? assetsOf(dag.definition.assetCondition) : [],
  );
  return !cluster.activeAssets.rivalOf(asset) && named.some((other) => isSameAsset(asset, other));
}

/** Runs a watcher's trigger, and runs it again whenever it ends or fails. */
class Watcher implements Pending {
  readonly environment: Environment;
  private running: { process: Process<WatcherOutcome>; close(): void } | null = null;
  private timer: Pending;
  /** Since its last event. */
  private polls = 0;
  private hasFailed = false;

  constructor(
    private readonly cluster: Cluster,
    private readonly file: DagFile,
    private readonly watcher: SerializedWatcher,
  ) {
    this.environment = cluster.environment;
    this.timer = cluster.agenda.at(cluster.now, () => this.poll(1), { ambient: true });
  }

  cancel(): void {
    this.timer.cancel();
    if (this.running) this.cluster.kill(this.running.process);
    this.running?.close();
  }

  private start() {
    const { cluster, file, environment, watcher } = this;
    const { host, close } = createHost(cluster, {
      answered: () => this.poll(0),
      onWatcherEvent: (payload) => {
        this.polls = 0;
        const extra = { from_trigger: true, payload };
        publishAsset(cluster, null, { asset: watcher.asset, extra, watcher: watcher.name });
      },
    });
    return { process: cluster.executor.startWatcher({ file, environment, state: watcher.state }, host), close };
  }

  private poll(stride: number): void {
    const { cluster, watcher } = this;
    this.polls += stride;
    this.running ??= this.start();
    const { process, close } = this.running;
    const step = cluster.asTask(watcher.name, () => process.advance());
    cluster.tables.flush();
    if (step.kind === "call") return;
    const waits = step.kind === "sleep" || step.kind === "poke";
    if (!waits) {
      close();
      this.running = null;
    }
    if (step.kind === "trigger-failed") {
      const { type, message, refused } = step.error;
      if (!this.hasFailed)
        cluster.emit({ type: "problem", problem: { kind: "watcher-failed", watcher: watcher.name, type, message } });
      this.hasFailed = true;
      if (refused) return;
    }
    const period = waits ? periodOf(step) : RESTART;
    const rhythm = { due: cluster.now + period, period, polls: this.polls, deadline: null, ambient: true };
    this.timer = nextPoll(cluster, rhythm, (next) => this.poll(next));
  }
}
