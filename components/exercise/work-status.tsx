import { CircleCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import type { NoteStatus } from "@/lib/progress/note-sync";
import type { ExerciseWord } from "./kind-view";
import type { LearnerRecord } from "./work/use-record";

/** Whether the exercise is passed, and where the draft is. */
export function WorkStatus({
  isScoredByHand,
  passedAfter,
  record,
  status,
  signedIn,
}: {
  isScoredByHand?: boolean;
  passedAfter: ExerciseWord;
  record: LearnerRecord;
  status: NoteStatus;
  signedIn: boolean;
}) {
  const t = useTranslations("exercise");
  return (
    <div className="ml-auto flex min-w-0 items-center gap-3 pr-1 text-muted text-xs">
      {/* A phone has room for one short word beside the hint's button. */}
      <span className="truncate max-sm:sr-only">
        {status.kind === "saving" && t("draft.saving")}
        {status.kind === "saved" && t(signedIn ? "draft.saved" : "draft.savedHere")}
      </span>
      {status.kind === "saved" && !record.counts && (
        <span aria-hidden className="truncate sm:hidden">
          {t("draft.savedShort")}
        </span>
      )}
      {record.counts && (
        <Badge tone="success">
          <CircleCheck />
          <span>
            {isScoredByHand && record.reviews.length === 0 ? t("sent") : t("passed")}
            {record.solutionSeen && <span className="max-sm:sr-only"> {t(passedAfter)}</span>}
          </span>
        </Badge>
      )}
    </div>
  );
}
