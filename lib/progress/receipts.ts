import { createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { verdictSchema } from "@/lib/grading/verdict";
import type { Attempt, Receipt } from "./exercise-work";

export const receiptSchema = z.object({ attempt: z.string(), signature: z.string() });

const attemptSchema = z.object({
  id: z.uuid(),
  passed: z.boolean(),
  createdAt: z.iso.datetime(),
  exerciseVersion: z.string(),
  code: z.string(),
  verdict: verdictSchema,
});

const sign = (secret: string, exerciseId: string, attempt: string) =>
  createHmac("sha256", secret).update(`attempt\n${exerciseId}\n${attempt}`).digest();

export function issueReceipt(secret: string, exerciseId: string, judged: Attempt): Receipt {
  const attempt = JSON.stringify(judged);
  return { attempt, signature: sign(secret, exerciseId, attempt).toString("base64url") };
}

/** Undefined unless this site issued it, for this exercise. */
export function openReceipt(secret: string, exerciseId: string, { attempt, signature }: Receipt): Attempt | undefined {
  const [right, given] = [sign(secret, exerciseId, attempt), Buffer.from(signature, "base64url")];
  return right.length === given.length && timingSafeEqual(right, given)
    ? attemptSchema.parse(JSON.parse(attempt))
    : undefined;
}
