import { cookies } from "next/headers";
import { NextRequest } from "next/server";
import { Refusal } from "@/lib/api/refusal";
import { returnPath } from "@/lib/api/return-path";
import { readBody } from "@/lib/server/request-body";
import { requestOrigin } from "@/lib/server/request-facts";
import { authCookieName } from "@/lib/server/session-cookie";

/** The part of next-auth that the site uses. */
const routes = new Map([
  ["GET", /^(csrf|session|providers|error|signout|signin(\/(oidc|credentials))?|callback\/oidc)$/],
  ["POST", /^(session|signout|signin\/(oidc|credentials)|callback\/credentials)$/],
]);

/** next-auth takes whatever it does not expect for a fault of the server, so it is given only what it expects. */
export async function checkedAuthRequest(request: NextRequest, segments: string[]): Promise<NextRequest> {
  const route = segments.map(encodeURIComponent).join("/");
  const { method, headers } = request;
  if (!routes.get(method)?.test(route)) throw new Refusal("not-found", "There is no such route.");
  if (!URL.canParse(requestOrigin(headers))) throw new Refusal("invalid", "The Host header is not a host.");

  const destination = authCookieName(headers, "callback-url");
  const stored = request.cookies.get(destination)?.value;
  // It reads cookies from Next, and this one would fail every request until it expired.
  if (stored && !(/^https?:\/\//.test(stored) && URL.canParse(stored))) (await cookies()).delete(destination);

  const url = new URL(request.url);
  if (route !== "callback/oidc") url.search = checkedQuery(url.searchParams, method).toString();
  else url.searchParams.delete("callbackUrl");
  // It would read a body of any size.
  const body = method === "POST" ? await readBody(request, 16_384) : undefined;
  return new NextRequest(url, { method, headers, body });
}

/** Anything else in the query would be passed on to the sign-on provider, over our own parameters. */
function checkedQuery(sent: URLSearchParams, method: string): URLSearchParams {
  const callbackUrl = returnPath(sent.get("callbackUrl"));
  const error = method === "GET" ? sent.get("error") : null;
  return new URLSearchParams({
    ...(callbackUrl && { callbackUrl }),
    // It goes into a Location header unescaped.
    ...(error !== null && { error: /^[\w-]{1,64}$/.test(error) ? error : "sso-failed" }),
  });
}
