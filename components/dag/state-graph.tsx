"use client";

import { lazyLab } from "@/components/ui/lazy-lab";
import type { TaskState } from "@/lib/airflow/states";

export interface StateGraphProps {
  label: string;
  tasks: readonly string[];
  edges: readonly (readonly [from: string, to: string])[];
  actual?: Readonly<Record<string, TaskState>>;
  /** With `actual`, a task that differs is marked and shows both. */
  expected?: Readonly<Record<string, TaskState>>;
}

const LazyGraph = lazyLab(() => import("./graph/compared-graph").then((module) => module.ComparedGraph), ["dag"]);

/** A graph to read, not to act on: the states that a run reached, and those that it should have. */
export function StateGraph(props: StateGraphProps) {
  return (
    <div className="h-80 sm:h-64 overflow-hidden rounded-control border bg-sunken">
      <LazyGraph props={props}>{null}</LazyGraph>
    </div>
  );
}
