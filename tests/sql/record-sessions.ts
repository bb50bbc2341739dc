import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { splitSessions } from "@/lib/sql/session-script";
import { MAIN_SESSION } from "@/lib/sql/steps";
import { startPostgres } from "../db/postgres-server";
import { playOnServer } from "./real-sessions";

// Plays each script in fixtures/sessions on a real PostgreSQL, and saves its answers beside it:
// npx tsx tests/sql/record-sessions.ts

const folder = new URL("fixtures/sessions/", import.meta.url);
const server = await startPostgres();
try {
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".sql"))) {
    const script = readFileSync(new URL(name, folder), "utf8");
    const steps = splitSessions(script, MAIN_SESSION).statements.map(({ session, from, to }) => ({
      session,
      sql: script.slice(from, to).replace(/;$/, ""),
    }));
    const lines = (await playOnServer(await server.newDatabase(), steps)).map((step) => JSON.stringify(step));
    writeFileSync(new URL(name.replace(/sql$/, "json"), folder), `[\n${lines.join(",\n")}\n]\n`);
  }
} finally {
  server.remove();
}
