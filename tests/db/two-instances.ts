import { afterAll } from "vitest";
import { openPostgres } from "@/lib/db/postgres";
import { startPostgres } from "./postgres-server";

/** Two connections' pools on one new database of a real server, opened at once as two instances would. */
export async function twoInstances() {
  const server = await startPostgres();
  const url = await server.newDatabase();
  const [one, two] = await Promise.all([openPostgres(url), openPostgres(url)]);
  afterAll(async () => {
    await Promise.all([one.close(), two.close()]);
    server.remove();
  });
  return { server, db: one.db, other: two.db };
}

/** "ok", or the code of the refusal. */
export const outcome = (work: Promise<unknown>): Promise<string> =>
  work.then(
    () => "ok",
    (error) => error.code ?? Promise.reject(error),
  );
