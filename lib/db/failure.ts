/** Such an error lists the query's parameters, which are people's notes and password hashes. */
export const isFailedQuery = (error: unknown): error is Error => error instanceof Error && "params" in error;

/** Drizzle wraps the engine's own error, whose message gives the reason and no parameters. */
const unwrapped = (error: unknown) => (isFailedQuery(error) ? (error.cause ?? error) : error);

export function reasonOf(error: unknown): string {
  const cause = unwrapped(error);
  return cause instanceof Error ? cause.message || String(failureCode(cause)) : String(cause);
}

/** PostgreSQL's five-character code for a failure, or Node's for a failed system call. */
export function failureCode(error: unknown): unknown {
  const cause = unwrapped(error);
  return cause instanceof Error && "code" in cause ? cause.code : undefined;
}

/** What PostgreSQL itself reports. Errors are told apart by code, since each bundle has its own copy of a class. */
export const DISK_FULL = "53100";

export function logFailure(error: unknown): void {
  const isForeseen = isFailedQuery(error) || failureCode(error) === DISK_FULL;
  console.error(isForeseen ? `A query failed: ${reasonOf(error)}` : error);
}
