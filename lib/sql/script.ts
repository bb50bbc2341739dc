import type { Database, SendOptions } from "./database";
import { adviseOnFile, refusePsqlCommand, translatePsqlCommand } from "./psql-commands";
import { ResultRoom } from "./result-room";
import type { Reply, ScriptOptions, ScriptResult, SqlError, StatementResult } from "./results";
import { type Statement, splitScript } from "./split";

/** Sends a script's statements one at a time, as psql does, and stops at the first error. */
export function runScript(database: Database, script: string, { maxRows, crash }: ScriptOptions = {}): ScriptResult {
  const statements: StatementResult[] = [];
  const room = new ResultRoom();
  let last: Reply | undefined;

  for (const [index, statement] of splitScript(script).entries()) {
    const { from, to } = statement;
    const crashesHere = crash?.statement === index + 1;
    const started = performance.now();
    const stopAfterCommits = crashesHere ? crash.commit : undefined;
    last = send(database, script, statement, { maxRows, room, stopAfterCommits });
    const { results, notices, commits, settings, error, transaction } = last;
    const cutShort = crashesHere && commits === crash.commit;

    if (error && !cutShort) return { statements, error: { ...error, from, to, notices }, transaction };
    const milliseconds = performance.now() - started;
    if (!error)
      statements.push(...results.map((result) => ({ ...result, from, to, notices, commits, settings, milliseconds })));
    if (crashesHere) {
      database.reconnect();
      return { statements, error: null, transaction: "idle" };
    }
  }
  return { statements, error: null, transaction: (last ?? database.send("")).transaction };
}

/** Like `Database.send`, with an error's position counted from the start of the script. */
function send(database: Database, script: string, statement: Statement, options: SendOptions): Reply {
  const { from, to, backslash, copyData } = statement;
  const text = script.slice(from, to);
  const refuse = (error: SqlError): Reply => ({ ...database.send(""), error });

  if (text.includes("\0")) {
    const message = "The SQL holds a zero byte. Save it as UTF-8, not UTF-16.";
    return refuse({ code: "22021", message, position: from + text.indexOf("\0") });
  }
  const sql = backslash === undefined ? text : backslash === from ? translatePsqlCommand(text) : undefined;
  if (sql === undefined) {
    return refuse({ code: "0A000", ...refusePsqlCommand(script.slice(backslash, to)), position: backslash });
  }

  const reply = database.send(sql, { ...options, copyData: copyData && script.slice(copyData.from, copyData.to) });
  if (!reply.error) return reply;
  const error = adviseOnFile(reply.error);
  if (backslash !== undefined) error.position = from;
  else if (error.position !== undefined) error.position += from;
  return { ...reply, error };
}
