import type { Action } from "@/lib/airflow/actions";

/** What a DAG lab can show. The code stands beside the others, which are tabs. */
export const dagLabViews = ["code", "graph", "grid", "timeline", "sql"] as const;
export type DagLabView = (typeof dagLabViews)[number];

/** What a DAG lab can offer besides "Trigger DAG", Stop, playback and "Reset lab", which it always has. */
export const dagLabControls = ["options", "clear", "mark", "backfill", "schedule", "faults", "download"] as const;
export type DagLabControl = (typeof dagLabControls)[number];

/** Something that has already happened when a lab opens: a person's action in Airflow, or SQL on the lab's database. */
export type DagLabStep = { action: Action } | { sql: string };
