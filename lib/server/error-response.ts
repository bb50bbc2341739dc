import { DrizzleQueryError } from "drizzle-orm";
import { Refusal } from "./refusal";

/** The cause alone: a failed query's own message lists its parameters, which are people's notes and password hashes. */
export function logFailure(error: unknown): void {
  const isQuery = error instanceof DrizzleQueryError || (error instanceof Error && "params" in error);
  console.error(isQuery ? `A query failed: ${error.cause}` : error);
}

export function errorResponse(error: unknown): Response {
  if (!(error instanceof Refusal)) {
    logFailure(error);
    return errorResponse(new Refusal("unavailable", "The server could not do this just now. Try again shortly."));
  }
  const { code, message, status, retryAfter } = error;
  const headers = { "cache-control": "no-store", ...(retryAfter ? { "retry-after": String(retryAfter) } : {}) };
  return Response.json({ error: code, message }, { status, headers });
}
