import { Code } from "lucide-react";
import { useTranslations } from "next-intl";
import { ConfirmButton } from "@/components/forms/confirm-button";
import { Form } from "@/components/forms/form";
import { Badge } from "@/components/ui/badge";
import { LocalTime } from "@/components/ui/local-time";
import type { Comment, Conversation } from "@/lib/classes/feedback/conversation";
import { CommentText } from "./comment-text";
import type { Spot } from "./unsent-comment";
import { useCommentErrors } from "./use-comment-errors";
import type { Ask } from "./use-conversation";

interface Props {
  conversation: Conversation;
  fresh: string[];
  ask: Ask;
  onShow: (spot: Spot) => void;
}

export function CommentList({ conversation: { comments, side, closed }, fresh, ask, onShow }: Props) {
  const t = useTranslations("comments");
  const errors = useCommentErrors();
  const subjectOf = ({ number, line }: Comment) => {
    const subject = number === null ? t("draft") : t("attempt", { number });
    return line === null ? subject : t("atLine", { subject, line });
  };
  if (comments.length === 0) return null;
  return (
    <ol aria-label={t("title")} className="space-y-2.5">
      {comments.map((comment) => {
        const { id, author, byStaff, isOwn, about, line, quote } = comment;
        return (
          <li
            key={id}
            data-fresh={fresh.includes(id) || undefined}
            className="scroll-my-24 space-y-1.5 rounded-control border bg-surface px-3 py-2.5 text-sm data-fresh:border-accent"
          >
            <div className="flex items-start gap-2">
              <div className="flex min-h-6 min-w-0 flex-wrap items-center gap-x-2">
                <bdi className="wrap-anywhere font-medium text-ink">{author ?? t("formerStaff")}</bdi>
                {byStaff && author !== null && <Badge>{t("staff")}</Badge>}
                <span className="text-muted text-xs">
                  <LocalTime at={comment.at} />
                </span>
                {fresh.includes(id) && <Badge tone="accent">{t("new")}</Badge>}
              </div>
              {isOwn && !comment.ruling && (side === "student" || !closed) && (
                <div className="-my-1 touch:-my-2.5 -mr-1.5 ml-auto shrink-0">
                  <ConfirmButton variant="ghost" size="sm" label={t("delete.action")} title={t("delete.title")}>
                    <p>{t(about?.id === id ? "delete.withCode" : "delete.text")}</p>
                    <Form
                      send={() => ask("DELETE", { commentId: id })}
                      errors={errors}
                      variant="danger"
                      submit={t("delete.action")}
                    />
                  </ConfirmButton>
                </div>
              )}
            </div>
            {about && (
              <button
                type="button"
                onClick={() => onShow({ about, line: line ?? undefined })}
                className="flex min-h-6 touch:min-h-11 max-w-full items-center gap-1.5 text-left text-xs"
              >
                <Code className="shrink-0 text-muted" />
                <span className="link">{subjectOf(comment)}</span>
                {quote && <code className="min-w-0 flex-1 truncate font-mono text-muted">{quote}</code>}
              </button>
            )}
            {comment.ruling && <p className="font-medium text-ink">{t(`rulings.${comment.ruling}`)}</p>}
            <p className="wrap-anywhere whitespace-pre-wrap empty:hidden">
              <CommentText text={comment.text} />
            </p>
          </li>
        );
      })}
    </ol>
  );
}
