import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { LocalTime } from "@/components/ui/local-time";
import type { ConversationLine } from "@/lib/classes/feedback/list-conversations";
import { CommentText } from "./comment-text";
import { ExerciseTitle } from "./exercise-title";

interface Props {
  href: string;
  /** The student for the staff, and the class for the student. */
  who: string;
  exerciseId: string;
  at: Date;
  badge?: ReactNode;
  conversation: ConversationLine | undefined;
}

/** A row of the queue, or of a list of conversations. */
export function WorkRow({ href, who, exerciseId, at, badge, conversation }: Props) {
  const t = useTranslations("comments");
  return (
    <li>
      <a href={href} className="block space-y-1 px-4 py-3 text-sm -outline-offset-2 hover:bg-hover">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className="wrap-anywhere min-w-0 flex-1 basis-64">
            <bdi className="font-medium text-ink">{who}</bdi> · <ExerciseTitle id={exerciseId} />
          </span>
          {conversation && conversation.unread > 0 && (
            <Badge tone="accent">{t("unread", { count: conversation.unread })}</Badge>
          )}
          {badge && <Badge>{badge}</Badge>}
          <span className="text-muted text-xs tabular-nums">
            <LocalTime at={at} />
          </span>
        </div>
        {conversation && (
          <p className="truncate text-muted">
            {conversation.latestRuling && `${t(`rulings.${conversation.latestRuling}`)} `}
            <CommentText text={conversation.latest} inOneLine />
          </p>
        )}
      </a>
    </li>
  );
}
