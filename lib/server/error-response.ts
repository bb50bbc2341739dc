import { Refusal } from "./refusal";

/** The cause alone: a failed query's own message lists its parameters, which are people's notes and password hashes. */
export function logFailure(error: unknown): void {
  const isQuery = error instanceof Error && "params" in error;
  console.error(isQuery ? `A query failed: ${error.cause}` : error);
}

/** Anything unforeseen, most often a database that is down or full, is logged and becomes "unavailable". */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  logFailure(error);
  return new Refusal("unavailable", "The server could not do this just now. Try again shortly.");
}

export function errorResponse(error: unknown): Response {
  const { code, message, status, retryAfter } = asRefusal(error);
  const headers = { "cache-control": "no-store", ...(retryAfter ? { "retry-after": String(retryAfter) } : {}) };
  return Response.json({ error: code, message }, { status, headers });
}
