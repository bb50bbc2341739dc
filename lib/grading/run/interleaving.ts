import { clip } from "../code";
import { MAX_TURNS } from "../limits";
import type { Interleaving, ReportedTurn } from "../report";

/** A statement as a column of feedback shows it: on one line, without the comments above it. */
export function briefly(sql: string): string {
  const bare = sql.replace(/^(?:\s|--.*|\/\*[\s\S]*?\*\/)+/, "").replace(/;\s*$/, "");
  return clip(bare.replace(/('[^']*')|--.*/g, "$1").replace(/\s+/g, " "), 90);
}

/** Keeps at most `MAX_TURNS`, by dropping those in the middle. */
export function interleavingOf(turns: ReportedTurn[]): Interleaving {
  const omitted = Math.max(0, turns.length - MAX_TURNS);
  return { turns: turns.toSpliced(MAX_TURNS / 2, omitted), omitted };
}

export const isWait = ({ event }: ReportedTurn): boolean => event === "waiting" || event === "looping";
