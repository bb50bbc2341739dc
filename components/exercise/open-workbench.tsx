import { useCallback, useEffect, useState } from "react";
import type { OpenedExercise } from "@/lib/progress/exercise-work";
import { type ApiResult, callApi } from "@/lib/server/call-api";
import { RefusalNotice } from "./refusal-notice";
import { exercisePath } from "./work/addresses";
import { adoptGuestWork } from "./work/adopt-guest-work";
import { hasGuestWork } from "./work/guest-work";
import { Workbench } from "./workbench";
import { type WorkbenchShape, WorkbenchStandIn } from "./workbench-stand-in";

async function open(id: string): Promise<ApiResult<OpenedExercise>> {
  const opened = await callApi<OpenedExercise>("GET", exercisePath(id));
  if (!opened.ok || !opened.data.account || !hasGuestWork(id)) return opened;
  await adoptGuestWork(opened.data.account.userId);
  return callApi<OpenedExercise>("GET", exercisePath(id));
}

/** Fetches the scenarios and the learner's work. They are not in the page, so going back to it never shows old work. */
export function OpenWorkbench({ id, shape }: { id: string; shape: WorkbenchShape }) {
  const [opened, setOpened] = useState<ApiResult<OpenedExercise> | null>(null);
  const load = useCallback(() => void open(id).then(setOpened), [id]);
  useEffect(load, [load]);

  if (opened?.ok) return <Workbench key={id} id={id} opened={opened.data} />;
  return (
    <WorkbenchStandIn {...shape}>{opened && <RefusalNotice error={opened.error} onRetry={load} />}</WorkbenchStandIn>
  );
}
