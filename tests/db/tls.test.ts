import { readFileSync } from "node:fs";
import { sql } from "drizzle-orm";
import { afterAll, expect, test, vi } from "vitest";
import { openPostgres } from "@/lib/db/postgres";
import { scratchFolder } from "../scratch";
import { certificate } from "../server/certificate";
import { startPostgres } from "./postgres-server";

const scratch = scratchFolder();
vi.stubEnv("HOME", scratch);
vi.stubEnv("PGSSLMODE", "");

const [own, other] = [certificate(scratch, "own", "DNS:localhost"), certificate(scratch, "other", "DNS:localhost")];
const servers = {
  plain: await startPostgres(),
  secure: await startPostgres({
    "server.key": readFileSync(own.key, "utf8"),
    "server.crt": readFileSync(own.crt, "utf8"),
    "postgresql.auto.conf": "ssl = on",
    "pg_hba.conf": "host postgres all all trust\nhost site_1 all all trust\nhostssl all all all trust",
  }),
};
const either = await servers.secure.newDatabase();
const urls = {
  plain: await servers.plain.newDatabase(),
  either,
  named: either.replace("127.0.0.1", "localhost"),
  "TLS only": await servers.secure.newDatabase(),
};
afterAll(() => {
  for (const server of Object.values(servers)) server.remove();
});

async function connection(url: string): Promise<string> {
  try {
    const { db, close } = await openPostgres(url);
    const { rows } = await db.execute(sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`).finally(close);
    return rows[0].ssl ? "encrypted" : "clear";
  } catch (error) {
    return error.message;
  }
}

test.each([
  ["plain", "", "clear"],
  ["plain", "sslmode=require", "does not support SSL"],
  ["plain", "sslmode=required", 'sslmode cannot be "required"'],
  ["either", "", "encrypted"],
  ["either", "sslmode=disable", "clear"],
  ["either", "sslmode=allow", "clear"],
  ["either", "application_name=a&sslmode=require", "encrypted"],
  ["either", "sslmode=require&sslrootcert=OTHER", "self-signed"],
  ["either", "sslmode=verify-ca", "needs the authority's certificate"],
  ["either", "sslmode=verify-ca&sslrootcert=OWN", "encrypted"],
  ["either", "sslmode=verify-full&sslrootcert=OWN", "does not match"],
  ["named", "sslmode=verify-full&sslrootcert=OWN", "encrypted"],
  ["named", "sslmode=verify-full", "self-signed"],
  ["either", "sslmode=no-verify&sslrootcert=OTHER", "encrypted"],
  ["plain", "sslmode=no-verify", "does not support SSL"],
  ["plain", "ssl=no-verify", "does not support SSL"],
  ["plain", "ssl=true", "does not support SSL"],
  ["named", "ssl=1", "self-signed"],
  ["either", "ssl=0", "clear"],
  ["TLS only", "", "encrypted"],
  ["TLS only", "sslmode=allow", "encrypted"],
  ["TLS only", "sslmode=disable", "no pg_hba.conf entry"],
])("a %s server with “%s”: %s", async (server, query, outcome) => {
  const filled = query.replace("OWN", encodeURIComponent(own.crt)).replace("OTHER", encodeURIComponent(other.crt));
  expect(await connection(`${urls[server]}?${filled}`)).toMatch(
    /^(clear|encrypted)$/.test(outcome) ? new RegExp(`^${outcome}$`) : outcome,
  );
});
