import { z } from "zod";
import type { Db } from "@/lib/db/db";
import { readSiteValue, writeSiteValue } from "@/lib/db/site-values";

const failure = z.object({ at: z.coerce.date(), reason: z.string() });

export interface MailStatus {
  /** How the latest message fared. */
  state: "untried" | "working" | "failing";
  lastFailure: z.infer<typeof failure> | undefined;
}

export const recordMailSent = (db: Db): Promise<void> => writeSiteValue(db, "mail-sent", new Date().toISOString());

export const recordMailFailure = (db: Db, reason: string): Promise<void> =>
  writeSiteValue(db, "mail-failure", JSON.stringify({ at: new Date(), reason: reason.slice(0, 500) }));

/** Kept in the database, so that an admin sees it whichever instance did the sending. */
export async function readMailStatus(db: Db): Promise<MailStatus> {
  const [sentAt, failed] = await Promise.all([readSiteValue(db, "mail-sent"), readSiteValue(db, "mail-failure")]);
  const lastFailure = failed ? failure.parse(JSON.parse(failed)) : undefined;
  if (lastFailure && !(sentAt && new Date(sentAt) > lastFailure.at)) return { state: "failing", lastFailure };
  return { state: sentAt ? "working" : "untried", lastFailure };
}
