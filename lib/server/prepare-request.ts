import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import proxyAddress from "proxy-addr";
import { SAVE_DATA } from "@/lib/lab/manifest";
import { isPreviewPage } from "@/lib/studio/addresses";
import { factHeaders } from "./request-facts";
import type { Settings } from "./settings";

const fixedHeaders = new Map([
  ["x-content-type-options", "nosniff"],
  ["x-frame-options", "DENY"],
  // One-time links carry their token in the address.
  ["referrer-policy", "same-origin"],
  ["cross-origin-opener-policy", "same-origin"],
  ["cross-origin-resource-policy", "same-origin"],
  ["permissions-policy", "camera=(), microphone=(), geolocation=(), payment=(), usb=()"],
]);

export function contentSecurityPolicy(nonce: string, nextDev = false, isFramed = false): string {
  return [
    "default-src 'self'",
    // The page compiles the lab's engines, for its worker to run.
    `script-src 'self' 'nonce-${nonce}' 'wasm-unsafe-eval'${nextDev ? " 'unsafe-eval'" : ""}`,
    // The editor and highlighted code set styles inline.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    `frame-ancestors '${isFramed ? "self" : "none"}'`,
  ].join("; ");
}

const firstOf = (header: string | string[] | undefined) => header?.toString().split(",")[0]?.trim();

/** Returns a function that works out who is asking and under what name, and sets the answer's security headers. */
export function requestPreparer(settings: Settings, nextDev: boolean) {
  const trusts = proxyAddress.compile(settings.trustedProxies);
  const fixed = settings.url ? new URL(settings.url) : undefined;

  let warned = false;

  return (request: IncomingMessage, response: ServerResponse): void => {
    const { headers } = request;
    const peer = request.socket.remoteAddress ?? "";
    const forwarded = trusts(peer, 0) ? headers : {};
    // Behind a proxy that is not believed, everyone shares one address and its limits, and nothing else would tell.
    if (!warned && headers["x-forwarded-for"] && forwarded !== headers && settings.trustedProxies.length > 0) {
      warned = true;
      console.warn(
        `Ignoring X-Forwarded-For from ${peer}. Only if that is your proxy, name it in RUNTWICE_TRUST_PROXY.`,
      );
    }
    const protocol = fixed?.protocol.slice(0, -1) ?? firstOf(forwarded[factHeaders.protocol]);
    const nonce = randomBytes(16).toString("base64");
    const isFramed = isPreviewPage(request.url ?? "");
    const policy = contentSecurityPolicy(nonce, nextDev, isFramed);

    headers[factHeaders.address] = proxyAddress(request, trusts);
    headers[factHeaders.host] = fixed?.host ?? (firstOf(forwarded[factHeaders.host]) || headers.host);
    headers[factHeaders.protocol] = protocol === "https" ? "https" : "http";
    // Next ends the address with its own marker when it refreshes a page.
    headers[factHeaders.path] = request.url?.replace(/[?&]_rsc(=[^&]*)?$/, "");
    headers[factHeaders.nonce] = nonce;
    delete headers[factHeaders.sharing];
    // Next finds the nonce for its own scripts here.
    headers["content-security-policy"] = policy;

    response.setHeaders(fixedHeaders);
    if (isFramed) response.setHeader("x-frame-options", "SAMEORIGIN");
    response.setHeader("content-security-policy", policy);
    if (headers[SAVE_DATA] === "on") response.setHeader("server-timing", SAVE_DATA);
    if (protocol === "https") response.setHeader("strict-transport-security", "max-age=31536000");
  };
}
