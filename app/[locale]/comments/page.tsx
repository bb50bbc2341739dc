import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { queuePath } from "@/components/classes/feedback/addresses";
import { ConversationList } from "@/components/classes/feedback/conversation-list";
import { Pagination } from "@/components/listing/pagination";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Page, PageHeading } from "@/components/ui/page";
import { listOwnConversations } from "@/lib/classes/feedback/list-conversations";
import { listUnread, totalOf } from "@/lib/classes/feedback/unread";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("comments.title");

/** A student's conversations. The staff are led on to their classes' queues. */
export default async function CommentsPage(props: QueryProps) {
  const viewer = await requireViewer();
  const { db, content } = site();
  const [{ page }, locale, t] = await Promise.all([pageQuery(props), pageLanguage(), getTranslations("comments")]);
  const [own, unread] = await Promise.all([
    listOwnConversations(db, viewer.id, page),
    listUnread(db, content.current, viewer),
  ]);
  const asStaff = unread.filter(({ isOwn }) => !isOwn);
  const taught = [...new Map(asStaff.map((one) => [one.classId, one])).values()];
  if (own.total === 0 && taught.length === 1 && taught[0]) redirect(queuePath(locale, taught[0].classId));

  return (
    <Page width="text">
      <PageHeading title={t("title")} />
      <div className="space-y-4">
        {taught.map(({ classId, className }) => (
          <Notice
            key={classId}
            tone="accent"
            title={className}
            action={
              <ButtonLink size="sm" href={queuePath(locale, classId)}>
                {t("queue.open")}
              </ButtonLink>
            }
          >
            {t("fromStudents", { count: totalOf(asStaff.filter((one) => one.classId === classId)) })}
          </Notice>
        ))}
        {own.total === 0 && taught.length === 0 && <Notice>{t("none")}</Notice>}
        <ConversationList lines={own.rows} side="student" />
        <Pagination listing={own} />
      </div>
    </Page>
  );
}
