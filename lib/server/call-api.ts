/** `error` is a Refusal's code, or "offline" when no answer came. */
export type ApiResult<Data> = { ok: true; data: Data } | { ok: false; error: string; status: number };

const keepaliveLimit = 16_000;

/** The browser's side of `jsonRoute`. It never throws. */
export async function callApi<Data = unknown>(
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE",
  path: string,
  input?: object,
): Promise<ApiResult<Data>> {
  const body = input && JSON.stringify(input);
  try {
    const response = await fetch(path, {
      method,
      body,
      headers: body ? { "content-type": "application/json" } : {},
      // A small write outlives the page that started it. Browsers refuse that for large ones.
      keepalive: body !== undefined && body.length < keepaliveLimit,
      signal: AbortSignal.timeout(30_000),
    });
    if (response.ok) return { ok: true, data: await response.json() };
    // A proxy in front of the site answers with a page of its own.
    const refusal: { error?: string } = await response.json().catch(() => ({}));
    const error = refusal.error ?? (response.status === 413 ? "too-large" : "unavailable");
    return { ok: false, error, status: response.status };
  } catch {
    return { ok: false, error: "offline", status: 0 };
  }
}
