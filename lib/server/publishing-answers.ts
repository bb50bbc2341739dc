import { Refusal } from "@/lib/api/refusal";
import { formatProblem } from "@/lib/content/problems";
import type { Accepted, Outcome } from "@/lib/publishing/outcome";

/** A refusal is sent with its problems or its difference. */
export function outcomeResponse(outcome: Outcome): Response {
  const status = "error" in outcome ? new Refusal(outcome.error, outcome.message).status : 200;
  return Response.json(outcome, { status, headers: { "cache-control": "no-store" } });
}

/** For a form, which is told the first few problems as if they were its fields'. */
export function requireAccepted(outcome: Outcome): Accepted {
  if (!("error" in outcome)) return outcome;
  const problems = (outcome.problems ?? []).slice(0, 10).map(formatProblem);
  throw new Refusal(outcome.error, outcome.message, { fields: Object.fromEntries(problems.entries()) });
}
