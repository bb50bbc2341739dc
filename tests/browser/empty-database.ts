import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDb } from "@/lib/db/open";

/** Makes the empty database that the tests' sites copy, since making one takes each of them seconds. */
export default async function emptyDatabase() {
  const dataDir = join(tmpdir(), "empty-site");
  await (await openDb({ dataDir })).close();
  process.env.E2E_EMPTY_DB = join(dataDir, "db");
}
