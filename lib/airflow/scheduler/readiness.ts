import { z } from "zod";
import { type RuleCause, type TaskCause, witness, witnesses } from "../causes";
import { isFailure, isFinished } from "../states";
import { type Decision, decide, isDeciding, type RuleFinding, tallyUpstream, type Upstream } from "../trigger-rules";
import type { TaskNode } from "./graph";
import { copyCount, relevantUpstream } from "./mapping";
import { pastObstacle } from "./past-runs";
import type { Column, TaskInstance } from "./task-instance";

/** A plain wait for upstream tasks has no cause: it is not logged, since readers of the log can work it out. */
export type Readiness = { decision: Decision; cause: TaskCause } | { decision: "wait"; cause: null };

const WAIT: Readiness = { decision: "wait", cause: null };
const skipRecordSchema = z.object({
  followed: z.array(z.string()).optional(),
  skipped: z.array(z.string()).optional(),
});

/** Airflow's dependency checks for the instances of one task, as things stand at the start of a scheduling pass. */
export class ColumnCheck {
  private readonly node: TaskNode;
  private readonly inLanes: boolean;
  private readonly copies: number | null;
  /** Outside a mapped group all instances see the same upstream tasks, so they share their causes. */
  private readonly causes = new Map<RuleFinding, RuleCause>();

  constructor(private readonly column: Column) {
    this.node = column.node;
    this.inLanes = this.node.mappedGroups.length > 0;
    this.copies = this.inLanes ? copyCount(column.run, this.node) : null;
  }

  check(instance: TaskInstance): Readiness {
    const ended = this.notChosen(instance) ?? this.mapSourcesLost();
    if (ended) return ended;
    const setups = this.setups(instance);
    if (setups && setups.decision !== "wait") return setups;
    const rule = this.rule(instance);
    if (rule.decision !== "run") return rule;
    if (setups) return setups;
    const past = pastObstacle(this.column);
    return past ? { decision: "wait", cause: past } : rule;
  }

  /** A branch's choice stays in its XCom, so that a skipped task is skipped again when it is cleared. */
  private notChosen({ mapIndex, run }: TaskInstance): Readiness | undefined {
    for (const { instances } of run.columnsOf(this.node.skippers)) {
      const parent = instances.get(mapIndex);
      const json = parent && isFinished(parent.state) ? parent.xcoms.get("skipmixin_key") : undefined;
      if (!parent || json === undefined) continue;
      const { followed, skipped } = skipRecordSchema.safeParse(JSON.parse(json)).data ?? {};
      if (followed ? followed.includes(this.node.id) : !skipped?.includes(this.node.id)) continue;
      const by = witness(parent);
      return { decision: "skipped", cause: { kind: "not-chosen", by, how: followed ? "branch" : "short-circuit" } };
    }
    return undefined;
  }

  /** Whatever its trigger rule, a task cannot be mapped over the result of one that did not succeed. */
  private mapSourcesLost(): Readiness | undefined {
    const sources = this.column.run.columnsOf(this.node.mapSources).flatMap(({ instances }) => instances.get(-1) ?? []);
    const failed = sources.filter(({ state }) => isFailure(state));
    const lost = failed.length > 0 ? failed : sources.filter(({ state }) => state === "skipped");
    if (lost.length === 0) return undefined;
    const cause: TaskCause = { kind: "cannot-expand", deciders: witnesses(lost) };
    return { decision: failed.length > 0 ? "upstream_failed" : "skipped", cause };
  }

  /** Setups further upstream must all succeed, whatever the rule says of the direct upstream tasks. */
  private setups(instance: TaskInstance): Readiness | undefined {
    const { task, setups, upstream } = this.node;
    if (task.isTeardown || task.triggerRule === "always") return undefined;
    const indirect = setups.filter((setup) => !upstream.includes(setup));
    if (indirect.length === 0) return undefined;
    const relevant = this.relevant(instance, indirect);
    const { decision, finding } = decide("all_success", count(relevant, instance));
    if (decision === "run") return undefined;
    const deciders = witnesses(relevant.filter(({ state }) => isDeciding(finding, state, true)));
    return { decision, cause: { kind: "setup", decision, deciders } };
  }

  private rule(instance: TaskInstance): Readiness {
    const { upstream: parents, task } = this.node;
    const lane = this.inLanes ? this.relevant(instance, parents) : null;
    const upstream = lane ? count(lane, instance) : this.totals(instance);
    const { decision, finding } =
      parents.length === 0
        ? ({ decision: "run", finding: "no-upstream" } as const)
        : decide(task.triggerRule, upstream);
    if (decision === "wait") return WAIT;
    const shared = lane ? undefined : this.causes.get(finding);
    if (shared) return { decision, cause: shared };
    const relevant = lane ?? this.column.run.instancesOf(parents);
    const deciders = witnesses(relevant.filter((parent) => isDeciding(finding, parent.state, parent.task.isSetup)));
    const cause: RuleCause = {
      kind: "trigger-rule",
      rule: task.triggerRule,
      decision,
      finding,
      upstream: { ...upstream.all },
      deciders,
    };
    this.causes.set(finding, cause);
    return { decision, cause };
  }

  /** An upstream task that this run lacks, as before its `start_date`, counts as one that never ends. */
  private totals({ mapIndex }: TaskInstance): Upstream {
    const { upstream, upstreamSetups } = this.column;
    return {
      all: { ...upstream, total: Math.max(upstream.total, this.node.upstream.length) },
      setups: upstreamSetups,
      mapIndex,
    };
  }

  private relevant(instance: TaskInstance, nodes: TaskNode[]): TaskInstance[] {
    return this.column.run.columnsOf(nodes).flatMap((column) => relevantUpstream(instance, column, this.copies));
  }
}

function count(upstream: TaskInstance[], { mapIndex }: TaskInstance): Upstream {
  const setups = upstream.filter(({ task }) => task.isSetup);
  return {
    all: tallyUpstream(upstream.map(({ state }) => state)),
    setups: tallyUpstream(setups.map(({ state }) => state)),
    mapIndex,
  };
}
