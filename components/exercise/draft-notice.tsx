import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { MAX_CODE_LENGTH } from "@/lib/grading/limits";
import type { Answer } from "./work/use-answer";

const WORDED = ["signed-out", "too-large", "no-storage", "not-found", "forbidden"] as const;

/** A draft that could not be saved, or that clashes with newer work. */
export function DraftNotice({
  answer: { status, code },
  onChoose,
  children,
}: {
  answer: Answer;
  onChoose: (code: string) => void;
  /** Shows the other draft. */
  children: (theirs: string) => ReactNode;
}) {
  const t = useTranslations("exercise.draft");
  if ("error" in status) {
    const reason =
      WORDED.find((known) => known === status.error) ?? (status.kind === "refused" ? "refused" : "unreachable");
    return (
      <Notice tone="warning">
        {t(reason, { limit: MAX_CODE_LENGTH })} {t(status.kept ? "kept" : "notKept")}
      </Notice>
    );
  }
  if (status.kind !== "conflict") return null;
  return (
    <Notice tone="warning" title={t("conflict")}>
      <div className="my-2">{children(status.theirs.text)}</div>
      <div className="flex flex-wrap gap-2">
        <Button size="sm" onClick={() => onChoose(status.theirs.text)}>
          {t("takeTheirs")}
        </Button>
        <Button size="sm" onClick={() => onChoose(code)}>
          {t("keepMine")}
        </Button>
      </div>
    </Notice>
  );
}
