import { type ReactNode, useCallback, useEffect, useState } from "react";
import { type ApiResult, callApi } from "@/lib/api/call-api";
import { GUEST, pageAccount } from "@/lib/api/page-account";
import type { OpenedExercise } from "@/lib/progress/exercise-work";
import { RefusalNotice } from "./refusal-notice";
import { exercisePath } from "./work/addresses";
import { adoptGuestWork } from "./work/adopt-guest-work";
import { guestClaim } from "./work/guest-claim";
import { hasGuestWork } from "./work/guest-work";
import { Workbench } from "./workbench";

async function open(id: string): Promise<ApiResult<OpenedExercise>> {
  const account = pageAccount() ?? GUEST;
  if (hasGuestWork(id) && guestClaim(account)) await adoptGuestWork(account);
  return callApi<OpenedExercise>("GET", exercisePath(id));
}

/** Fetches the scenarios and the learner's work. They are not in the page, so going back to it never shows old work. */
export function OpenWorkbench({ id, children: standIn }: { id: string; children?: ReactNode }) {
  const [opened, setOpened] = useState<ApiResult<OpenedExercise> | null>(null);
  const load = useCallback(() => void open(id).then(setOpened), [id]);
  useEffect(load, [load]);

  if (opened?.ok) return <Workbench key={id} id={id} opened={opened.data} />;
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
