/** Names one request through all its retries. Over plain HTTP a browser has no `crypto.randomUUID`. */
export const newIdempotencyKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");
