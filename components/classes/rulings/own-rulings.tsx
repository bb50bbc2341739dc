import { useTranslations } from "next-intl";
import { CommentText } from "@/components/classes/feedback/comment-text";
import { useLanguage } from "@/components/i18n/use-language";
import { exerciseHref } from "@/components/lesson/addresses";
import type { OwnAssignment } from "@/lib/classes/own-assignments";
import { inLanguage } from "@/lib/i18n/languages";
import { scoreOf } from "@/lib/progress/score";

const colours = { waiting: "text-muted", accepted: "text-success", rejected: "text-danger", returned: "text-warning" };

/** Under an assignment: what its class's staff have decided, and what they have yet to score. */
export function OwnRulings({ lesson, reviewed }: Pick<OwnAssignment, "lesson" | "reviewed">) {
  const t = useTranslations("projects");
  const locale = useLanguage();
  return reviewed.map(({ exercise: { id, name, title }, ruling }) => {
    const outcome = ruling?.outcome ?? "waiting";
    return (
      <div key={id + outcome} className="mt-1 text-sm">
        <a href={exerciseHref(locale, lesson, name)} className={`underline ${colours[outcome]}`}>
          {t(`own.${outcome}`, { title: inLanguage(title, locale) })}
          {outcome === "accepted" && ruling?.scores && ` · ${t("ruling.score", scoreOf(ruling.scores))}`}
        </a>
        {ruling?.reason && (
          <p className="line-clamp-3 whitespace-pre-wrap text-ink">
            <CommentText text={ruling.reason} />
          </p>
        )}
      </div>
    );
  });
}
