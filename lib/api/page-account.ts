/** In it, a page's requests name the account that the page was made for: its id, or `GUEST`. */
export const accountHeader = "x-runtwice-account";
export const GUEST = "guest";

let account: string | undefined;

/** In the browser: whose page this is. It is read once, so a refresh under another account does not change it. */
export function pageAccount(): string | undefined {
  account ??= globalThis.document?.querySelector<HTMLElement>("[data-account]")?.dataset.account;
  return account;
}
