import type { Span, SqlError } from "./results";
import { SESSION_COMMAND, type Statement, splitScript } from "./split";

const NAME = /^\s+([\p{L}\p{N}_][\p{L}\p{N}_.-]*)\s*;?\s*(--.*)?$/u;

export interface SessionScript {
  /** Whether it has any `\session` line. */
  hasSessions: boolean;
  /** Each name as it is written, in order, also where no statement follows it. */
  names: string[];
  statements: (Statement & { session: string })[];
  /** A `\session` line that cannot be read. What follows it would go astray, so nothing may run. */
  error: (SqlError & Span) | null;
}

/** Splits a script, and gives each statement the name on the last `\session` line above it, or `first`. */
export function splitSessions(script: string, first: string): SessionScript {
  const split: SessionScript = { hasSessions: false, names: [], statements: [], error: null };
  let session = first;
  for (const statement of splitScript(script)) {
    const { from, to } = statement;
    const line = script.slice(from, to);
    if (!SESSION_COMMAND.test(line)) {
      if (split.names.length === 0) split.names.push(session);
      split.statements.push({ ...statement, session });
      continue;
    }
    split.hasSessions = true;
    const name = NAME.exec(line.replace(SESSION_COMMAND, ""))?.[1];
    if (name) {
      session = name;
      split.names.push(name);
    } else {
      const message = "\\session takes one name, of letters and digits";
      const hint = "Write it on a line of its own, as in \\session a, with the statements below it.";
      split.error ??= { code: "42601", message, hint, position: from, from, to };
    }
  }
  return split;
}
