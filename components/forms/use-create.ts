import { useState } from "react";
import { type ApiResult, callApi } from "@/lib/api/call-api";
import { newIdempotencyKey } from "@/lib/api/idempotency-key";

/** A press this soon after the answer was made before its maker could have read it. */
const GLANCE_MS = 1000;

/**
 * Posts to a route that makes something. A second press, or a retry after a lost answer, makes nothing more. With
 * `again`, the same input makes another once the first has been seen, or has been typed anew.
 */
export function useCreate<Made>(path: string, { again = false } = {}): (input: object) => Promise<ApiResult<Made>> {
  const [key, setKey] = useState(newIdempotencyKey);
  return async (input) => {
    const result = await callApi<Made>("POST", path, input, key);
    if (result.ok && again) {
      const renew = () => setKey((latest) => (latest === key ? newIdempotencyKey() : latest));
      setTimeout(renew, GLANCE_MS);
      addEventListener("input", renew, { once: true });
    }
    return result;
  };
}
