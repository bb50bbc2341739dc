const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Null forgets it. */
export function rememberPreference(cookie: string, value: string | null): void {
  try {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP, and a link cannot wait for it
    document.cookie = `${cookie}=${value ?? ""}; path=/; max-age=${value === null ? 0 : YEAR_SECONDS}; samesite=lax`;
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }
}
