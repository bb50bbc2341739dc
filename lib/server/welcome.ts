import { createPromoCodes } from "@/lib/access/promo-codes";
import { issueLink } from "@/lib/accounts/one-time-links";
import { countAdmins } from "@/lib/accounts/people";
import { claimSiteValue } from "@/lib/db/site-values";
import { inLanguage } from "@/lib/i18n/languages";
import { publicUrl } from "./public-url";
import type { Site } from "./site";

/** What `runtwice start` prints: the address, the way to the first admin while there is none, and one code to try. */
export async function welcome(site: Site): Promise<string> {
  const { db, content, localUrl } = site;
  const lines = [`Run Twice is ready at ${localUrl}`];
  if ((await countAdmins(db)) === 0) {
    const path = await issueLink(db, "first-admin");
    lines.push("", "Make the first admin with this one-time link:", `  ${publicUrl(site)}${path}`);
  }
  if (await claimSiteValue(db, "first-start", new Date().toISOString())) {
    for (const course of content.current.courses.filter(({ lessons }) => lessons.some(({ free }) => !free))) {
      const [promo] = await createPromoCodes(db, { courseId: course.id, maxUses: 1, label: "runtwice start" });
      lines.push("", `Single-use promo code for "${inLanguage(course.title, "en")}":`, `  ${promo?.code}`);
    }
  }
  return `${lines.join("\n")}\n`;
}
