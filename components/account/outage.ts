import { loadMessages } from "@/components/i18n/load-messages";
import { callApi } from "@/lib/api/call-api";
import type { Language } from "@/lib/i18n/languages";
import type { Messages } from "@/lib/i18n/messages";

const ASK_AGAIN_MS = 3000;

const askHealth = () => callApi("GET", "/api/health");

/** For a page that failed. If that is because the database is away, says so, and reloads the page once it is back. */
export async function watchOutage(
  locale: Language,
  show: (words: Messages["account"]["outage"]) => void,
): Promise<void> {
  const health = await askHealth();
  if (health.ok || health.status !== 503) return;
  const { account } = await loadMessages(locale, ["account"]);
  if (account) show(account.outage);
  do await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  while (!(await askHealth()).ok);
  location.reload();
}
