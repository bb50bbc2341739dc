import { type Query, SqlFailure } from "../connection";
import { type AtStop, Unwind } from "../engine/backend";
import { innerQuery } from "../engine/inner-query";
import type { Stopped } from "./runner";
import type { Server } from "./server";

const SERIALIZATION_FAILURE = "40001";

/** Carries out of PostgreSQL whatever ended a look. */
class LookEnded extends Unwind {}

class Blocked extends Unwind {
  constructor(readonly blockers: number[]) {
    super();
  }
}

/** See `Connection.look`. It leaves the server spoilt, for the caller to restore. */
export function look<T>(server: Server, connection: number, read: (query: Query) => T): T {
  let id = connection;
  const startAfresh = (): void => {
    server.close(id);
    id = server.connect("");
  };
  if (server.isTerminated(id) || cannotRead(server, id)) startAfresh();

  for (;;) {
    const before = server.capture();
    const { stopped } = server.backendOf(id);
    try {
      return stopped ? lookFromStop(server, id, stopped, read) : lookFromRest(server, id, read);
    } catch (thrown) {
      const isDoomed = thrown instanceof SqlFailure && thrown.error.code === SERIALIZATION_FAILURE && id === connection;
      if (!isDoomed && !(thrown instanceof Blocked)) throw thrown;
      server.restore(before);
      if (thrown instanceof Blocked) for (const blocker of thrown.blockers) server.close(blocker);
      else startAfresh();
    }
  }
}

/** A transaction that still waits for its snapshot has seen nothing yet. */
function cannotRead(server: Server, id: number): boolean {
  const stop = server.backendOf(id).stopped?.stop;
  return stop?.kind === "waiting" && stop.lock.type === "SafeSnapshot";
}

function lookFromRest<T>(server: Server, id: number, read: (query: Query) => T): T {
  const { backend } = server.enter(id);
  const query: Query = (sql) => {
    const { results, error } = backend.send(sql, {}, giveWay(server));
    if (error) throw new SqlFailure(error);
    return results.at(-1) ?? { tag: "", columns: null, rows: [], rowCount: 0 };
  };
  if (server.backendOf(id).transaction === "aborted") query("ROLLBACK");
  query("RESET SESSION AUTHORIZATION; RESET ROLE");
  return read(query);
}

function lookFromStop<T>(server: Server, id: number, stopped: Stopped, read: (query: Query) => T): T {
  const { module, memory } = server.instance;
  let ended: { seen: T } | { thrown: unknown } | undefined;
  const atStop = (): never => {
    const query = innerQuery(module, memory);
    try {
      ended = { seen: read(query) };
    } catch (thrown) {
      // What is not an Error is PostgreSQL's own way out.
      if (!(thrown instanceof Error)) throw thrown;
      ended = { thrown };
    }
    throw new LookEnded();
  };

  server.takeSeat(id);
  try {
    const ran = server.runner.resume(stopped, atStop, giveWay(server));
    if ("reply" in ran && ran.reply.error) throw new SqlFailure(ran.reply.error);
  } catch (thrown) {
    if (!(thrown instanceof LookEnded)) throw thrown;
  }
  if (ended && "seen" in ended) return ended.seen;
  throw ended?.thrown;
}

function giveWay(server: Server): AtStop {
  return (stop) => {
    // A view may sleep.
    if (stop.kind !== "waiting") return {};
    const { process } = server.instance;
    const blockers = server.connectionsOf(process.blockersOf(process.pid));
    if (blockers.length === 0) return { signal: "timeout" };
    throw new Blocked(blockers);
  };
}
