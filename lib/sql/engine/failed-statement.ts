/** PGlite leaves PostgreSQL's main loop with exit status 100 when a statement raises an ordinary error. */
export function isFailedStatement(thrown: unknown): boolean {
  return thrown instanceof Object && "status" in thrown && thrown.status === 100;
}
