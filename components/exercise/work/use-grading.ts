import { useEffect, useRef, useState } from "react";
import { callApi } from "@/lib/api/call-api";
import { newIdempotencyKey } from "@/lib/api/idempotency-key";
import { cleanCode } from "@/lib/grading/code";
import { MAX_CODE_LENGTH } from "@/lib/grading/limits";
import { scenariosOf } from "@/lib/grading/plan";
import { runAnswer } from "@/lib/grading/run/run-answer";
import { browserLab } from "@/lib/lab/browser-lab";
import { LabError } from "@/lib/lab/lab";
import type { Judged, OpenedExercise } from "@/lib/progress/exercise-work";
import { exercisePath } from "./addresses";
import { sendReport } from "./send-report";

export type Grading =
  | { kind: "idle" }
  /** `scenario` counts from 0, and is null while the lab loads. Once the report is `sent`, it is too late to stop. */
  | { kind: "running"; scenario: number | null; sent?: boolean }
  | { kind: "judged"; judged: Judged }
  | { kind: "refused"; error: string }
  | { kind: "lab-failed"; error: unknown };

/** Runs the scenarios here, and has the server judge them. */
export function useGrading(id: string, opened: OpenedExercise, hintsSeen: number, onJudged: (judged: Judged) => void) {
  const [exercise, setExercise] = useState(opened);
  const [grading, setGrading] = useState<Grading>({ kind: "idle" });
  const running = useRef<AbortController | null>(null);
  /** The key of a check that got no reply. The server may have stored it, and by this key stores the same code once. */
  const unanswered = useRef<string | null>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function grade(code: string, { plan, version }: OpenedExercise, signal: AbortSignal): Promise<Grading> {
    if (code.length > MAX_CODE_LENGTH) return { kind: "refused", error: "too-large" };
    const onScenario = (scenario: number) => setGrading({ kind: "running", scenario });
    const report = await runAnswer(browserLab(), plan, code, { signal, onScenario });
    // The expected values may come from data that this page's lab does not have.
    if (
      report.length > 0 &&
      !(await browserLab()
        .isCurrent()
        .catch(() => true))
    )
      throw new LabError("outdated", "The site has newer data than this page.");
    setGrading({ kind: "running", scenario: scenariosOf(plan).length, sent: true });
    unanswered.current ??= newIdempotencyKey();
    const result = await sendReport<Judged>(
      `${exercisePath(id)}/attempts`,
      { code, version, key: unanswered.current, hintsSeen },
      report,
    );
    if (result.ok) {
      unanswered.current = null;
      return { kind: "judged", judged: result.data };
    }

    const fresh = result.error === "outdated" ? await callApi<OpenedExercise>("GET", exercisePath(id)) : null;
    if (!fresh?.ok || fresh.data.version === version) return { kind: "refused", error: result.error };
    setExercise(fresh.data);
    return grade(code, fresh.data, signal);
  }

  async function check(code: string): Promise<void> {
    if (running.current) return;
    running.current = new AbortController();
    setGrading({ kind: "running", scenario: null });
    const ended = await grade(cleanCode(code), exercise, running.current.signal).catch(
      (error: unknown): Grading => ({ kind: "lab-failed", error }),
    );
    running.current = null;
    setGrading(ended);
    if (ended.kind === "judged") onJudged(ended.judged);
  }

  return { exercise, grading, check, stop: () => running.current?.abort() };
}
