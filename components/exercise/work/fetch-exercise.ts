import { type ApiResult, callApi } from "@/lib/api/call-api";
import type { Plan } from "@/lib/grading/kinds/schema";
import type { OpenedExercise } from "@/lib/progress/exercise-work";
import type { KindView } from "../kind-view";
import { loadView } from "../kinds/views";
import { exercisePath } from "./addresses";

export interface ViewedExercise extends OpenedExercise {
  view: KindView<Plan>;
}

export async function withView(opened: OpenedExercise): Promise<ApiResult<ViewedExercise>> {
  const view = await loadView(opened.plan.kind);
  return view ? { ok: true, data: { ...opened, view } } : { ok: false, error: "offline", status: 0 };
}

/** An exercise, with the code that shows its kind. */
export async function fetchExercise(id: string): Promise<ApiResult<ViewedExercise>> {
  const result = await callApi<OpenedExercise>("GET", exercisePath(id));
  return result.ok ? withView(result.data) : result;
}
