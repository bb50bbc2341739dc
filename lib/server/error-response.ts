import { Refusal } from "@/lib/api/refusal";
import { DISK_FULL, failureCode, logFailure } from "@/lib/db/failure";

/** Anything unforeseen, most often a database that is down, is logged and becomes "unavailable". */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  logFailure(error);
  return failureCode(error) === DISK_FULL
    ? new Refusal("disk-full", "The server's disk is full, so nothing can be stored until there is room.")
    : new Refusal("unavailable", "The server could not do this just now. Try again shortly.");
}

export function errorResponse(error: unknown): Response {
  const { code, message, status, retryAfter, fields } = asRefusal(error);
  const headers = { "cache-control": "no-store", ...(retryAfter ? { "retry-after": String(retryAfter) } : {}) };
  return Response.json({ error: code, message, fields }, { status, headers });
}
