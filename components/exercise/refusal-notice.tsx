import { useTranslations } from "next-intl";
import { SignInAgain } from "@/components/forms/sign-in-again";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { MAX_CODE_LENGTH } from "@/lib/grading/limits";

const WORDED = [
  "offline",
  "signed-out",
  "forbidden",
  "not-found",
  "too-large",
  "rate-limited",
  "not-recorded",
  "unchecked",
  "attempts-full",
  "file-gone",
  "disk-full",
  "not-open",
  "solution-closed",
] as const;

/** Why the server did not do what was asked. */
export function RefusalNotice({ error, onRetry }: { error: string; onRetry?: () => void }) {
  const t = useTranslations();

  const reason = WORDED.find((known) => known === error) ?? "unavailable";
  const action =
    reason === "signed-out" ? (
      <SignInAgain />
    ) : (
      onRetry &&
      reason !== "too-large" &&
      reason !== "file-gone" &&
      reason !== "attempts-full" && (
        <Button size="sm" onClick={onRetry}>
          {t("common.retry")}
        </Button>
      )
    );
  return (
    <Notice tone="warning" action={action}>
      {t(`exercise.refusal.${reason}`, { limit: MAX_CODE_LENGTH })}
    </Notice>
  );
}
