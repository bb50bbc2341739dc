import { setTimeout as pause } from "node:timers/promises";
import pg from "pg";

// Plays steps on a real server, and notes its answers in the form of `runtwice sql --json`.

export interface Step {
  session: string;
  sql: string;
}

const AS_TEXT = { getTypeParser: () => (text) => text };
/** A waiter is at rest once its check for a deadlock, which is due after a millisecond, has had ample time. */
const RESTING = `
  SELECT FROM pg_stat_activity activity LEFT JOIN pg_locks lock ON lock.pid = activity.pid AND NOT granted
  WHERE activity.pid = $1 AND (wait_event = 'SafeSnapshot' AND pg_safe_snapshot_blocking_pids($1) <> '{}'
    OR waitstart < clock_timestamp() - interval '30 ms' AND pg_blocking_pids($1) <> '{}')`;

export function asScript(steps: Step[]): string {
  return steps.map(({ session, sql }) => `\\session ${session}\n${sql};\n`).join("");
}

export async function playOnServer(address: string, steps: Step[]) {
  const connect = async () => {
    const client = new pg.Client({ connectionString: address, options: "-c deadlock_timeout=1 -c TimeZone=UTC" });
    // The end of a case cuts off those that still wait.
    client.on("error", () => {});
    await client.connect();
    return client;
  };
  const watcher = await connect();
  await watcher.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public; GRANT USAGE ON SCHEMA public TO PUBLIC");
  const sessions = new Map();
  const played = [];

  function start(session) {
    const [step] = session.queue;
    session.running = session.client
      .query({ text: step.sql, rowMode: "array", types: AS_TEXT })
      .then(
        ({ fields, rows, rowCount }) => (fields.length > 0 ? { rows } : { count: rowCount }),
        ({ code }) => ({ error: code }),
      )
      .then((answer) => {
        Object.assign(step, answer);
        session.queue.shift();
        session.running = null;
      });
  }

  async function settle() {
    for (;;) {
      const busy = [...sessions.values()].filter(({ running }) => running);
      if (busy.length > 0) await Promise.race([Promise.all(busy.map(({ running }) => running)), pause(5)]);
      let resting = 0;
      for (const { client } of busy) resting += (await watcher.query(RESTING, [client.processID])).rowCount;
      if (resting < busy.length || busy.some(({ running }) => !running)) continue;
      for (const { queue } of busy) queue[0].waited = true;
      const next = [...sessions.values()].find(({ running, queue }) => !running && queue.length > 0);
      if (!next) return;
      start(next);
    }
  }

  for (const { session, sql } of steps) {
    if (!sessions.has(session)) sessions.set(session, { client: await connect(), queue: [], running: null });
    played.push({ session, sql });
    sessions.get(session).queue.push(played.at(-1));
    await settle();
  }
  const unfinished = [...sessions.values()].flatMap(({ queue }) => queue);
  const answers = played.map((step) => ({ ...step, ...(unfinished.includes(step) && { unfinished: true }) }));
  const pids = [...sessions.values()].map(({ client }) => client.processID);
  await watcher.query("SELECT pg_terminate_backend(pid) FROM unnest($1::int[]) pid", [pids]);
  await Promise.all([watcher, ...[...sessions.values()].map(({ client }) => client)].map((client) => client.end()));
  return answers;
}
