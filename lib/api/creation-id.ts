import { createHash, randomUUID } from "node:crypto";

interface Creation {
  viewer: { id: string } | null;
  request: Pick<Request, "headers">;
  input: unknown;
}

/**
 * The id for what a request makes. One account that sends the same input with the same `Idempotency-Key` gets the same
 * id, on any instance, so a repeated request finds the first one's row. With no key, every request is a new one.
 */
export function creationId({ viewer, request, input }: Creation): string {
  const key = request.headers.get("idempotency-key");
  return key ? derivedId([viewer?.id, key, input]) : randomUUID();
}

/** The same UUID for the same parts. It is of version 8, whose other bits are the maker's own. */
export function derivedId(parts: unknown[]): string {
  const hex = createHash("sha256").update(JSON.stringify(parts)).digest("hex");
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}
