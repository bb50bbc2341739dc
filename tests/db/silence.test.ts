import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { sql } from "drizzle-orm";
import { afterAll, expect, test, vi } from "vitest";
import { openPostgres } from "@/lib/db/postgres";
import { SilenceWatch } from "@/lib/db/silence-watch";
import { freePort } from "../server/free-port";
import { startPostgres } from "./postgres-server";

const postgres = await startPostgres();
afterAll(postgres.remove);

/** Passes bytes on to the server, or swallows them and closes nothing, as a broken network does. */
async function unreliableLink(target: URL) {
  const link = { isCut: false, isFull: false, url: Object.assign(new URL(target), { port: await freePort() }) };
  const forward = (from: Socket, to: Socket) =>
    from
      .on("data", (bytes) => link.isCut || to.write(bytes))
      .on("close", () => to.destroy())
      .on("error", () => {});
  const proxy = createServer((near) => {
    if (link.isFull) return void near.on("error", () => {});
    const far = connect(Number(target.port), target.hostname);
    forward(near, far);
    forward(far, near);
  });
  await once(proxy.listen(Number(link.url.port), "127.0.0.1").unref(), "listening");
  return link;
}

test("a server that falls silent fails what waits, then refuses at once, and is found again", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const link = await unreliableLink(new URL(await postgres.newDatabase()));
  const { db, close } = await openPostgres(link.url.href);
  const ask = () => db.execute(sql`select 1`);
  const reason = (work: Promise<unknown>) => work.catch((error) => (error.cause ?? error).message);
  await Promise.all([ask(), ask()]);

  link.isCut = true;
  // More than the pool holds, so that some wait on a connection, some for a new one and some in line.
  const waiting = Array.from({ length: 14 }, (_, at) =>
    at % 2 ? ask() : db.transaction((tx) => tx.execute(sql`select 1`)),
  );
  expect(new Set(await Promise.all(waiting.map(reason)))).toEqual(new Set(["PostgreSQL is not answering."]));
  const soon = new Promise((resolve) => setImmediate(resolve, "still waiting"));
  expect(await Promise.race([reason(ask()), soon])).toBe("PostgreSQL is not answering.");

  link.isCut = false;
  await vi.waitFor(ask, { timeout: 20_000 });
  await Promise.all(Array.from({ length: 14 }, ask));
  await close();
});

test("a pooler with no connection left to give is not silence, and the server cancels what takes too long", async () => {
  const link = await unreliableLink(new URL(await postgres.newDatabase()));
  const { db, close } = await openPostgres(link.url.href);
  const timeouts = await Promise.all([0, 1].map(() => db.execute(sql`show statement_timeout`)));
  expect(timeouts.map(({ rows }) => rows)).toEqual(Array(2).fill([{ statement_timeout: "15s" }]));
  link.isFull = true;
  expect((await db.execute(sql`select 7 as n from pg_sleep(5.5)`)).rows).toEqual([{ n: 7 }]);
  await close();
});

test("work that ends while the question waits shows that the server answers", async () => {
  vi.useFakeTimers();
  const after = <T>(ms: number, value: T) => new Promise<T>((resolve) => setTimeout(resolve, ms, value));
  const watch = new SilenceWatch({ answers: () => after(3000, false), dropConnections() {} });
  const works = [7000, 3000].map((ms) => watch.run(() => after(ms, "done")).catch(String));
  await vi.advanceTimersByTimeAsync(7000);
  expect(await Promise.all(works)).toEqual(["done", "done"]);
  watch.end();
  vi.useRealTimers();
});

test("slow work is left alone while the server answers, up to a limit", async () => {
  vi.useFakeTimers();
  const dropConnections = vi.fn();
  const watch = new SilenceWatch({ answers: async () => true, dropConnections });
  const taking = (ms: number) =>
    watch.run(() => new Promise((resolve) => setTimeout(resolve, ms, "done"))).catch(String);
  const slow = taking(29_000);
  await vi.advanceTimersByTimeAsync(40_000);
  expect([await slow, dropConnections.mock.calls.length]).toEqual(["done", 0]);
  const dead = taking(900_000);
  await vi.advanceTimersByTimeAsync(30_000);
  expect([await dead, dropConnections.mock.calls.length]).toEqual(["Error: PostgreSQL is not answering.", 1]);
  vi.useRealTimers();
});
