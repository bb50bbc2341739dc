// Run as a process of its own by embedded.test.ts: saves notes until it is killed, and prints each one acknowledged.
import { writeSync } from "node:fs";
import { openDb } from "@/lib/db/open";
import { saveNote } from "@/lib/progress/notes";

const [dataDir = "", userId = "", prefix = ""] = process.argv.slice(2);
const { db } = await openDb({ dataDir });
for (let at = 0; ; at++) {
  await saveNote(db, userId, `${prefix}${at}`, { text: "x".repeat(at % 3000), revision: 0 });
  writeSync(1, `${prefix}${at}\n`);
}
