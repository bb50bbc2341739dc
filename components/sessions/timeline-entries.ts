import type { StepEvent } from "@/lib/sql/steps";

/** What a session did, or what became of it: its connection was dropped, or a typed text was not sent. */
export type Happening = StepEvent | { kind: "closed" | "refused" | "empty"; session: string };

export interface TimelineEntry {
  /** Its place in the log. */
  key: number;
  session: string;
  happening: Happening;
  /** Whether its statement began to wait in an earlier entry. */
  continues: boolean;
  /** Whether nothing more has happened to its statement. */
  isLast: boolean;
}

export const sessionOf = (happening: Happening): string =>
  "step" in happening ? happening.step.session : happening.session;

/** The log in the order in which things ran. A queued statement has an entry only until its turn comes. */
export function entriesOf(log: readonly Happening[]): TimelineEntry[] {
  const last = new Map(log.flatMap((each) => ("step" in each ? [[each.step.id, each] as const] : [])));
  const waited = new Set<number>();
  return log.flatMap((happening, key) => {
    const id = "step" in happening ? happening.step.id : undefined;
    const isLast = id === undefined || last.get(id) === happening;
    if (happening.kind === "queued" && !isLast) return [];
    const continues = id !== undefined && waited.has(id);
    if (happening.kind === "waiting") waited.add(happening.step.id);
    return { key, session: sessionOf(happening), happening, continues, isLast };
  });
}
