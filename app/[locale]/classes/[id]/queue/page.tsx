import { getTranslations } from "next-intl/server";
import { ClassPage } from "@/components/classes/class-page";
import { ConversationList } from "@/components/classes/feedback/conversation-list";
import { QueueList } from "@/components/classes/feedback/queue-list";
import { Pagination } from "@/components/listing/pagination";
import { Notice } from "@/components/ui/notice";
import { listConversations } from "@/lib/classes/feedback/list-conversations";
import { describeQueue } from "@/lib/classes/feedback/queue-lines";
import { pageOf } from "@/lib/db/listing";
import { currentQueue } from "@/lib/server/pages/current-queue";
import { type IdProps, pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { classMetadata, requireClassPage } from "@/lib/server/pages/require-class";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = classMetadata;

export default async function QueuePage(props: IdProps & QueryProps) {
  const open = await requireClassPage(props);
  const [viewer, { show, page }, t] = await Promise.all([
    requireViewer(),
    pageQuery(props),
    getTranslations("comments.queue"),
  ]);
  const { db } = site();

  async function waiting() {
    const listing = pageOf(await currentQueue(open), page);
    if (listing.total === 0) return <Notice tone="success">{t("empty")}</Notice>;
    return (
      <>
        <QueueList classId={open.id} lines={await describeQueue(db, viewer.id, open.id, listing.rows)} />
        <Pagination listing={listing} />
      </>
    );
  }

  async function all() {
    const listing = await listConversations(db, viewer.id, open.scope, page);
    if (listing.total === 0) return <Notice>{t("noConversations")}</Notice>;
    return (
      <>
        <ConversationList lines={listing.rows} side="staff" />
        <Pagination listing={listing} query={{ show: "all" }} />
      </>
    );
  }

  const showsAll = show === "all" || open.isArchived;
  return (
    <ClassPage of={open} section="queue">
      <div className="max-w-4xl space-y-4">
        <p className="flex flex-wrap gap-x-4 text-muted text-sm">
          {t(showsAll ? "allRule" : "rule")}
          {!open.isArchived && (
            <a href={showsAll ? "?" : "?show=all"} className="link">
              {t(showsAll ? "showWaiting" : "showAll")}
            </a>
          )}
        </p>
        {await (showsAll ? all() : waiting())}
      </div>
    </ClassPage>
  );
}
