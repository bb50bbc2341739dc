import { Refusal } from "@/lib/api/refusal";
import { MAX_SUBMISSION_BYTES } from "@/lib/grading/limits";
import { openReceipt, receiptSchema } from "@/lib/progress/receipts";
import { storeAttempt } from "@/lib/progress/store-attempt";
import { jsonRoute } from "@/lib/server/json-route";
import { exerciseInput, requireBundle } from "@/lib/server/require-exercise";
import { site } from "@/lib/server/site";

/** Takes an attempt that was made before signing in into the account. */
export const POST = jsonRoute(
  {
    who: "student",
    input: exerciseInput.extend({ receipt: receiptSchema }),
    maxBytes: MAX_SUBMISSION_BYTES,
    rate: { name: "adopt", max: 600, seconds: 3600 },
  },
  ({ viewer, input }) => {
    const { db, secret } = site();
    requireBundle(viewer, input);
    const attempt = openReceipt(secret, input.exerciseId, input.receipt);
    if (!attempt) throw new Refusal("invalid", "This attempt was not judged here.");
    return storeAttempt(db, viewer.id, input.exerciseId, attempt);
  },
);
