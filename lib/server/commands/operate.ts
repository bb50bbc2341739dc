import { FolderInUse } from "@/lib/db/folder-lock";
import { openUnlessInUse } from "@/lib/db/open";
import { readSettings } from "@/lib/server/settings";
import { askRunningSite } from "./control";
import { type Operation, perform } from "./operations";

/** Performs an operation on a site's data, whether or not the site is running. Returns what to tell the operator. */
export async function operate(dataDir: string, wanted: Operation): Promise<string> {
  const settings = readSettings();
  const opened = await openUnlessInUse(dataDir, settings.databaseUrl);
  const localUrl = `http://127.0.0.1:${process.env.PORT || 3000}`;
  if (opened) return perform({ db: opened.db, settings, localUrl }, wanted).finally(opened.close);
  const answer = await askRunningSite(dataDir, wanted);
  if (answer === undefined) throw new FolderInUse(dataDir);
  return answer;
}
