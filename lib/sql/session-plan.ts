import { lineAt } from "@/lib/text/line-at";
import { splitSessions } from "./session-script";
import { MAIN_SESSION } from "./steps";

/** How many consoles stand side by side. */
export const CONSOLES = { least: 2, most: 3 } as const;

export interface PlannedStep {
  /** Its place in the script, counted from 1. */
  number: number;
  session: string;
  /** Without its semicolon. */
  sql: string;
  /** A script that holds this statement alone, with its rows if it is a COPY. */
  text: string;
  /** The comments above it and at the end of its line. */
  note?: string;
}

/** A script with sessions, made ready to be sent one statement at a time. */
export interface SessionPlan {
  /** In the order in which they are first named, and as they are spelt there. */
  names: string[];
  steps: PlannedStep[];
  /** Why it cannot be shown in consoles. */
  fault: { kind: "line"; line: number } | { kind: "count" } | null;
}

export function sessionPlanOf(script: string): SessionPlan {
  const { statements, names: written, error } = splitSessions(script, MAIN_SESSION);
  const spelt = new Map<string, string>();
  const spell = (name: string): string => {
    const key = name.toLowerCase();
    if (!spelt.has(key)) spelt.set(key, key === MAIN_SESSION ? key : name);
    return spelt.get(key) ?? name;
  };
  for (const name of written) spell(name);

  const steps = statements.map(({ session, from, to, copyData }, index): PlannedStep => {
    const statement = script.slice(from, to);
    const text = copyData ? `${statement}\n${script.slice(copyData.from, copyData.to)}\\.\n` : statement;
    const previous = statements[index - 1];
    const above = script.slice(previous?.copyData?.to ?? previous?.to ?? 0, from).split(/\r\n?|\n/);
    const [beside = ""] = script.slice(to, statements[index + 1]?.from).split(/[\r\n]/, 1);
    const comments = [...above.slice(previous ? 1 : 0), beside].map((line) => line.trim());
    const note = comments.filter((line) => line.startsWith("--")).join("\n") || undefined;
    return { number: index + 1, session: spell(session), sql: statement.replace(/;$/, "").trimEnd(), text, note };
  });

  const names = [...spelt.values()];
  if (error) return { names, steps, fault: { kind: "line", line: lineAt(script, error.from) } };
  const fits = names.length >= CONSOLES.least && names.length <= CONSOLES.most;
  return { names, steps, fault: fits ? null : { kind: "count" } };
}
