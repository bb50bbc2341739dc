import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CommentText } from "@/components/classes/feedback/comment-text";
import { LocalTime } from "@/components/ui/local-time";
import { Notice } from "@/components/ui/notice";
import type { Ruling } from "@/lib/progress/review";
import { scoreOf } from "@/lib/progress/score";
import { Words } from "./words";

export const rulingTones = { accepted: "success", rejected: "danger", returned: "warning" } as const;

interface Props {
  ruling: Ruling;
  /** For the student, who may be in several classes. */
  inClass?: string;

  /** What follows from it. */
  children?: ReactNode;
}

/** A ruling with its score and its reason, the same for the student as for the staff. */
export function RulingNotice({ ruling: { outcome, reason, scores, by, at }, inClass, children }: Props) {
  const t = useTranslations("projects.ruling");
  const heading = inClass === undefined ? t(outcome) : t(`${outcome}In`, { name: inClass });
  const score = scores && outcome === "accepted" && t("score", scoreOf(scores));
  return (
    <Notice tone={rulingTones[outcome]} title={score ? `${heading}: ${score}` : heading}>
      <div className="space-y-2">
        {reason && (
          <p className="whitespace-pre-wrap">
            <CommentText text={reason} />
          </p>
        )}
        {scores && (
          <ul className="max-w-md">
            {scores.map(({ name, title, points, outOf }) => (
              <li key={name} className="flex justify-between gap-4">
                <Words text={title} />
                <span className="shrink-0 tabular-nums">{t("score", { points, outOf })}</span>
              </li>
            ))}
          </ul>
        )}
        {children && <p>{children}</p>}
        <p className="text-xs">
          {by && `${by} · `}
          <LocalTime at={Date.parse(at)} />
        </p>
      </div>
    </Notice>
  );
}
