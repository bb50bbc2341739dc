import { headers } from "next/headers";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { factHeaders } from "@/lib/server/request-facts";

/** docs/browsers.md says what sets each of these. */
const OLDEST = { chrome: "120", firefox: "128", safari: "17.4" };

/**
 * Written for browsers that cannot parse the site's other scripts. It looks for the last features to arrive in
 * Firefox, Safari and Chrome, of those that the site uses. In an old browser those scripts may also fail, and put an
 * error in a lesson's place. The lesson is then put back as the server sent it.
 */
const SCRIPT = `(function () {
  var fault = "too-old";
  try {
    if (CSS.registerProperty && AbortSignal.any && CSS.supports("mask-image", "none"))
      fault = window.WebAssembly ? "" : "no-wasm";
  } catch (error) {}
  var notice = document.getElementById("browser-" + fault);
  if (notice) notice.removeAttribute("hidden");
  if (fault != "too-old" || !document.querySelector("article")) return;
  var sent = document.body.innerHTML, path = location.pathname;
  new MutationObserver(function () {
    if (location.pathname == path && !document.querySelector("article")) document.body.innerHTML = sent;
  }).observe(document, { childList: true, subtree: true });
})()`.replace(/\s+/g, " ");

/** Tells a reader whose browser is too old, or cannot run this page's labs. Everyone gets the same HTML. */
export async function BrowserNotice({ hasLabs, children }: { hasLabs: boolean; children: ReactNode }) {
  const t = await getTranslations();
  const nonce = (await headers()).get(factHeaders.nonce) ?? undefined;
  const notice = (fault: string, title: string, text: string) => (
    <aside id={`browser-${fault}`} aria-label={title} hidden suppressHydrationWarning>
      <Notice tone="warning" title={title} className="m-3">
        {text}
      </Notice>
    </aside>
  );
  return (
    <>
      {notice("too-old", t("browser.tooOld.title"), t("browser.tooOld.text", OLDEST))}
      {hasLabs && notice("no-wasm", t("sandbox.failure.no-wasm.title"), t("sandbox.failure.no-wasm.text"))}
      {children}
      <script nonce={nonce} suppressHydrationWarning>
        {SCRIPT}
      </script>
    </>
  );
}
