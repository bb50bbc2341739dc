import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { DifferenceView } from "@/components/admin/publishing/difference-view";
import type { FormValues } from "@/components/forms/form";
import { FormResult } from "@/components/forms/form-result";
import { InLanguage } from "@/components/i18n/in-language";
import { useLanguage } from "@/components/i18n/use-language";
import { Button, ButtonLink } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import type { ApiResult } from "@/lib/api/call-api";
import { MAX_MESSAGE_LENGTH } from "@/lib/publishing/limits";
import type { Accepted } from "@/lib/publishing/outcome";
import type { Review } from "@/lib/studio/api";
import { ask } from "../draft/ask";
import { useStudio } from "../draft/use-studio";
import { RefusedNotice } from "../refusal-words";
import { StudioForm } from "../studio-form";
import { BehindView } from "./behind-view";

/** The body of the dialog. `onRestart` checks the draft again, and comes back here. */
export function PublishDialog({ onRestart }: { onRestart(): void }) {
  const t = useTranslations("studio.publish");
  const locale = useLanguage();
  const { session, draft, place } = useStudio();
  const [review, setReview] = useState<ApiResult<Review>>();
  const [isSending, setSending] = useState(false);
  const [version, setVersion] = useState<number>();
  useEffect(() => {
    if (!review) void ask<Review>(session.courseId, "GET", "/publication").then(setReview);
  }, [session, review]);

  const again = <Button onClick={onRestart}>{t("again")}</Button>;
  if (version) {
    const path = [locale, "courses", draft.slug, place.lesson ?? ""].map(encodeURIComponent).join("/");
    return (
      <FormResult>
        <Notice
          tone="success"
          title={t("done", { version })}
          action={<ButtonLink href={`/${path}`}>{t("see")}</ButtonLink>}
        />
      </FormResult>
    );
  }
  if (!review) return <Notice>{t("comparing")}</Notice>;
  if (!review.ok) return <RefusedNotice refused={review} action={again} />;
  if ("behind" in review.data)
    return <BehindView behind={review.data.behind} draftKey={review.data.key} onDone={onRestart} />;
  const { key, difference, passed } = review.data;
  if (difference.length === 0) return <Notice>{t("nothing")}</Notice>;

  async function send({ message }: FormValues) {
    setSending(true);
    const answer = await session.change<Accepted>("POST", "/publication", { key, message });
    setSending(false);
    if (answer.ok) setVersion(answer.data.versions[0]?.number);
    else if (answer.error === "unseen") setReview(undefined);
    return answer;
  }

  return (
    <div className="space-y-4">
      {passed.length > 0 && (
        <Notice tone="warning" title={t("passed", { count: passed.length })}>
          <ul className="mb-1 list-disc pl-4">
            {passed.map(({ path, title, students, isRemoved }) => (
              <li key={path}>
                <InLanguage text={title} />: {t(isRemoved ? "passedRemoved" : "passedChanged", { students })}
              </li>
            ))}
          </ul>
          {t("passedAdvice")}
        </Notice>
      )}
      <DifferenceView difference={difference} />
      {key === draft.key && draft.isChecked ? (
        <StudioForm send={send} submit={t(isSending ? "sending" : "confirm")}>
          <Field label={t("message")} name="message" maxLength={MAX_MESSAGE_LENGTH} autoComplete="off" />
        </StudioForm>
      ) : (
        <Notice tone="warning" action={again}>
          {t("outdated")}
        </Notice>
      )}
    </div>
  );
}
