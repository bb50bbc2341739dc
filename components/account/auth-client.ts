import { type ApiResult, callApi } from "@/lib/api/call-api";

/** Posts to next-auth, and gives the address that it leads to. Its own client leaves the page when offline. */
export async function postAuth(
  action: string,
  fields: Record<string, string> = {},
): Promise<ApiResult<{ url: string }>> {
  const csrf = await callApi<{ csrfToken: string }>("GET", "/api/auth/csrf");
  if (!csrf.ok) return csrf;
  try {
    const body = new URLSearchParams({ ...fields, ...csrf.data, json: "true" });
    const response = await fetch(`/api/auth/${action}`, { method: "POST", body });
    const { url }: { url: string } = await response.json();
    const query = new URL(url).searchParams;
    const error = query.get("error") ?? (query.has("csrf") ? "cookies-blocked" : null);
    return error ? { ok: false, error, status: response.status } : { ok: true, data: { url } };
  } catch {
    return { ok: false, error: "offline", status: 0 };
  }
}
