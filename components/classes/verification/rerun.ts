import { runAnswer } from "@/lib/grading/kinds/playbooks";
import type { Plan } from "@/lib/grading/kinds/schema";
import { GRADING_LIMIT_MS } from "@/lib/grading/limits";
import type { Report } from "@/lib/grading/report";
import { type Lab, LabError } from "@/lib/lab/lab";

/** The lab's own limits rely on what its worker says, and the code in it may be lying. This one does not. */
const HARD_LIMIT_MS = GRADING_LIMIT_MS + 60_000;

/**
 * Runs a student's answer in a lab that no other code has touched or will, and ends that lab. An empty report means
 * that the lab gave no answer. A failed download is thrown on, since every other answer would meet it too.
 */
export async function rerun(openLab: () => Lab, plan: Plan, code: string, signal: AbortSignal): Promise<Report> {
  const lab = openLab();
  const end = () => void lab.close();
  const timer = setTimeout(end, HARD_LIMIT_MS);
  signal.addEventListener("abort", end);
  try {
    return await runAnswer(lab, plan, code, { signal });
  } catch (error) {
    if (signal.aborted || (error instanceof LabError && (error.reason === "download" || error.reason === "outdated")))
      throw error;
    return [];
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", end);
    await lab.close();
  }
}
