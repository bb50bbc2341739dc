import { randomUUID } from "node:crypto";
import { z } from "zod";
import { instantField } from "@/lib/api/instant-field";
import { Refusal } from "@/lib/api/refusal";
import { spend } from "@/lib/db/rate-limit";
import { cleanCode } from "@/lib/grading/code";
import { MAX_CODE_LENGTH, MAX_SUBMISSION_BYTES } from "@/lib/grading/limits";
import { judgeSubmission, submissionSchema } from "@/lib/grading/submission";
import { showsAnswer } from "@/lib/grading/verdict";
import { findRepeated, listAttempts } from "@/lib/progress/attempts";
import { recordHelp } from "@/lib/progress/exercise-progress";
import type { AttemptAnswer } from "@/lib/progress/exercise-work";
import { issueReceipt } from "@/lib/progress/receipts";
import { noteRequirements } from "@/lib/progress/requirements";
import { attemptId, storeAttempt } from "@/lib/progress/store-attempt";
import { requireOpened, shownUnder } from "@/lib/server/exercise-lock";
import { jsonRoute, publicRoute } from "@/lib/server/json-route";
import { ownReviews } from "@/lib/server/own-reviews";
import { assertVersion, exerciseInput, requireExercise } from "@/lib/server/require-exercise";
import { site } from "@/lib/server/site";

export const GET = jsonRoute(
  { who: "student", input: exerciseInput.extend({ before: instantField.optional() }) },
  ({ viewer, input: { exerciseId, before } }) =>
    listAttempts(site().db, viewer.id, exerciseId, before ? new Date(before) : undefined),
);

export const POST = publicRoute(
  {
    input: exerciseInput.extend({
      ...submissionSchema.shape,
      code: z.string(),
      /** Chosen by the browser for one check, and sent again with each retry of it. */
      key: z
        .string()
        .max(100)
        .default(() => randomUUID()),
      /** The hints open at the time, in case word of them never came. */
      hintsSeen: z.int().min(0).default(0),
    }),
    maxBytes: MAX_SUBMISSION_BYTES,
    // Wide enough for a signed-out classroom behind one address. What is stored has a narrower limit, below.
    rate: { name: "judging", max: 600, seconds: 60 },
  },
  async ({ viewer, input }): Promise<AttemptAnswer> => {
    const { db, secret, content } = site();
    const exercise = await requireExercise(viewer, input);
    const lock = await requireOpened(viewer, input.exerciseId);
    const code = cleanCode(input.code);
    if (code.length > MAX_CODE_LENGTH) throw new Refusal("too-large", `An answer holds ${MAX_CODE_LENGTH} characters.`);
    assertVersion(exercise, input.version);

    const answer = judgeSubmission(exercise, code, input);
    if ("wanted" in answer) return answer;
    const shown = shownUnder(lock, answer.verdict);
    // Right values that were held back are not stored, or they could be read after the due date and sent in late.
    const verdict = showsAnswer(answer.verdict) ? shown : answer.verdict;
    const { passed } = verdict;
    if (passed && viewer) await noteRequirements(db, content.current);
    const attempt = {
      id: attemptId({ ...input, code, userId: viewer?.id }),
      createdAt: new Date().toISOString(),
      exerciseVersion: exercise.version,
      passed,
      code,
      verdict,
    };
    if (viewer) {
      await spend(db, { name: "attempt", max: 30, seconds: 60 }, viewer.id);
      const hintsSeen = Math.min(input.hintsSeen, exercise.definition.hints.length);
      if (hintsSeen > 0) await recordHelp(db, viewer.id, input.exerciseId, { hintsSeen, solutionSeen: false });
      const repeated = await findRepeated(db, viewer.id, input.exerciseId, attempt);
      if (repeated) return { attempt: repeated, solution: null, receipt: null };
      await storeAttempt(db, viewer.id, input.exerciseId, attempt, { solutionClosed: lock.solutionsAt !== null });
    }
    const receipt = viewer ? null : issueReceipt(secret, input.exerciseId, attempt);
    const solution = passed && !lock.solutionsAt ? exercise.solution : null;
    const reviews = viewer && passed ? await ownReviews(lock.terms, viewer.id, input.exerciseId) : undefined;
    return { attempt: { ...attempt, verdict: shown }, solution, receipt, reviews };
  },
);
