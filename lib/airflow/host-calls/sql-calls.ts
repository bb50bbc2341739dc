import { HostRefusal, ProcessKilled } from "@/lib/python/host";
import type { Reply } from "@/lib/sql/results";
import type { SqlActivity } from "../events";
import type { Host } from "../host";
import type { Cluster } from "../scheduler/cluster";
import type { Caller, ReportActivity } from "./create-host";

const MAX_LOGGED_SQL = 10_000;

type SqlCalls = Pick<Host, "sqlConnect" | "sqlSend" | "sqlClose"> & { close(): void };

export function sqlCalls(cluster: Cluster, { instance, attempt }: Caller, report: ReportActivity): SqlCalls {
  let connections = attempt?.connections ?? cluster.warehouse.open();
  /** The process's own numbering of its sessions, for the log, and those of them that would lose writes. */
  const numbers = new Map<number, number>();
  const uncommitted = new Set<number>();
  const lose = (session: number) => {
    if (uncommitted.delete(session)) report({ kind: "rollback", connection: numbers.get(session) ?? 0 });
  };
  const close = () => {
    for (const session of uncommitted) lose(session);
    connections.end();
    cluster.tables.flush(instance);
  };

  return {
    close,
    sqlConnect: () => ++cluster.sessions,
    sqlClose({ session }) {
      lose(session);
      connections.close(session);
    },
    sqlSend({ session, ...request }) {
      const connection = numbers.get(session) ?? numbers.size + 1;
      numbers.set(session, connection);
      const answer = connections.send({ connection: session, ...request }, cluster.now);
      if (answer.kind === "overlap") throw new HostRefusal(answer.message);
      const { reply } = answer;
      if (reply) {
        report(describe(request.sql, reply, connection, request.driver ? null : connections.statements));
        if (reply.transaction === "idle") uncommitted.delete(session);
        else if (reply.results.some(({ tag }) => !/^(SELECT|BEGIN|SHOW|SET)\b/.test(tag))) uncommitted.add(session);
      }
      if (answer.kind === "reply") return answer.reply;

      const message = `The worker crashed after statement ${connections.statements}.`;
      close();
      if (attempt) attempt.crashed = true;
      // The callbacks that follow a crash run in another process.
      connections = cluster.warehouse.open();
      throw new ProcessKilled(message);
    },
  };
}

function describe(
  sql: string,
  { results, commits, error }: Reply,
  connection: number,
  statement: number | null,
): SqlActivity {
  const last = results.at(-1);
  const changed = / (\d+)$/.exec(last?.tag ?? "")?.[1];
  return {
    kind: "sql",
    sql: sql.length > MAX_LOGGED_SQL ? `${sql.slice(0, MAX_LOGGED_SQL)}…` : sql,
    connection,
    statement,
    tags: results.map(({ tag }) => tag),
    rowCount: last?.columns ? last.rowCount : changed === undefined ? null : Number(changed),
    commits,
    error: error && { code: error.code, message: error.message },
  };
}
