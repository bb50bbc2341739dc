import { getTranslations } from "next-intl/server";
import { Badge } from "@/components/ui/badge";
import { SectionLink } from "@/components/ui/section-link";
import { hasConversations } from "@/lib/classes/feedback/list-conversations";
import { currentQueue } from "@/lib/server/pages/current-queue";
import { pageLanguage } from "@/lib/server/pages/page-language";
import type { OpenClass } from "@/lib/server/pages/require-class";
import { site } from "@/lib/server/site";
import { queuePath } from "./addresses";

/** A class has this tab only once something waits or has been said. */
export async function QueueTab({ of, isCurrent }: { of: OpenClass; isCurrent: boolean }) {
  const [{ length }, locale, t] = await Promise.all([currentQueue(of), pageLanguage(), getTranslations("comments")]);
  if (length === 0 && !isCurrent && !(await hasConversations(site().db, of.scope))) return null;
  return (
    <SectionLink href={queuePath(locale, of.id)} isCurrent={isCurrent}>
      {t("queue.title")} {length > 0 && <Badge tone="accent">{length}</Badge>}
    </SectionLink>
  );
}
