import { type ReactNode, useCallback, useEffect, useState } from "react";
import type { ApiResult } from "@/lib/api/call-api";
import { GUEST, pageAccount } from "@/lib/api/page-account";
import type { ExerciseKind } from "@/lib/grading/kinds/schema";
import type { OpenedExercise } from "@/lib/progress/exercise-work";
import { loadView } from "./kinds/views";
import { RefusalNotice } from "./refusal-notice";
import { adoptGuestWork } from "./work/adopt-guest-work";
import { fetchExercise, type ViewedExercise, withView } from "./work/fetch-exercise";
import { guestClaim } from "./work/guest-claim";
import { hasGuestWork } from "./work/guest-work";

async function open(id: string, kind: ExerciseKind): Promise<ApiResult<ViewedExercise>> {
  // The page knows the kind, so its code need not wait for the answer.
  void loadView(kind);
  const account = pageAccount() ?? GUEST;
  if (hasGuestWork(id) && guestClaim(account)) await adoptGuestWork(account);
  return fetchExercise(id);
}

/** Fetches the scenarios and the learner's work. They are not in the page, so going back to it never shows old work. */
export function OpenWorkbench({
  id,
  kind,
  children: standIn,
}: {
  id: string;
  kind: ExerciseKind;
  children?: ReactNode;
}) {
  const [opened, setOpened] = useState<ApiResult<ViewedExercise> | null>(null);
  const load = useCallback(() => void open(id, kind).then(setOpened), [id, kind]);
  useEffect(load, [load]);
  const hasFailed = opened?.ok === false;
  useEffect(() => {
    if (hasFailed) addEventListener("online", load);
    return () => removeEventListener("online", load);
  }, [hasFailed, load]);

  if (opened?.ok) {
    const onChanged = (fresh: OpenedExercise) => void withView(fresh).then(setOpened);
    return <opened.data.view.Workbench key={id} id={id} opened={opened.data} onChanged={onChanged} />;
  }
  return (
    <div className="relative">
      {standIn}
      {opened && (
        <div className="absolute inset-x-3 top-3">
          <RefusalNotice error={opened.error} onRetry={load} />
        </div>
      )}
    </div>
  );
}
