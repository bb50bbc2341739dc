import type { NextRequest } from "next/server";
import { decode } from "next-auth/jwt";
import { fileUnderIssuer, ownerOf } from "@/lib/accounts/identities";
import { proveBySignOn } from "@/lib/accounts/prove-person";
import {
  accountFor,
  claimTokenFor,
  connectIdentity,
  type Identity,
  startSignOnSession,
} from "@/lib/accounts/single-sign-on";
import { Refusal } from "@/lib/api/refusal";
import { returnPath } from "@/lib/api/return-path";
import { isLanguage } from "@/lib/i18n/language-tags";
import { defaultLanguage } from "@/lib/i18n/languages";
import { asRefusal } from "@/lib/server/error-response";
import { noteSignUp } from "@/lib/server/note-sign-up";
import { authCookieName, viewerOf } from "@/lib/server/session-cookie";
import { site } from "@/lib/server/site";
import type { OidcClaims } from "./oidc-provider";

/** Where the sign-in under way is to end, and in what language. An errand of the account page names itself there. */
export function destinationOf({ cookies, headers }: NextRequest) {
  const path = returnPath(cookies.get(authCookieName(headers, "callback-url"))?.value) ?? "/";
  const segment = path.split(/[/?]/)[1];
  const errand = /^\/[\w-]+\/account\?(?:token=(\w+)|prove=1)(#\w+)?$/.exec(path);
  return {
    path,
    locale: isLanguage(segment) ? segment : defaultLanguage,
    forAccount: errand !== null,
    connectToken: errand?.[1],
  };
}

/**
 * Acts on a browser's return from the provider at `setting`. Its destination tells why it went: to connect the account
 * that is signed in, to prove who is using that account, or to sign in. A refusal is a page to go to instead.
 */
export async function acceptSignOn(
  request: NextRequest,
  claims: OidcClaims,
  setting: string,
): Promise<{ sessionId: string } | { refusal: string }> {
  const { db } = site();
  const { path, locale, forAccount, connectToken } = destinationOf(request);
  const { iss: issuer, sub: subject, email, email_verified: emailVerified, name } = claims;
  const identity: Identity = { issuer, subject, email, emailVerified, name };
  try {
    const signedInAnew = await hasSignedInAnew(request, claims);
    if (signedInAnew === false) throw new Refusal("sso-stale", "The provider did not ask who is at the browser.");
    await fileUnderIssuer(db, identity, setting);
    if (!forAccount) {
      const isNew = (await ownerOf(db, identity)) === undefined;
      const userId = await accountFor(site(), identity, locale);
      if (isNew) await noteSignUp(userId);
      return { sessionId: await startSignOnSession(db, identity, userId) };
    }

    const viewer = await viewerOf(request.headers);
    if (!viewer) throw new Refusal("signed-out", "Sign in first.");
    if (connectToken) await connectIdentity(db, identity, viewer.id, connectToken);
    else if (signedInAnew) await proveBySignOn(db, viewer, identity);
    else throw new Refusal("sso-no-proof", "The provider does not say when its user signed in.");
    return { sessionId: viewer.sessionId };
  } catch (error) {
    const { code } = asRefusal(error);
    if (forAccount) return { refusal: `/${locale}/account?error=${code}` };
    const claim = code === "sso-email-taken" ? await claimTokenFor(db, identity) : undefined;
    const query = new URLSearchParams({ error: code, next: path, ...(claim && { claim }) });
    return { refusal: `/${locale}/sign-in?${query}` };
  }
}

/**
 * Whether the person signed in at the provider after the button was pressed, as we ask but cannot enforce.
 * Undefined if the provider does not say. Two spans are compared, each on one clock, so the clocks may differ.
 */
async function hasSignedInAnew({ cookies, headers }: NextRequest, claims: OidcClaims): Promise<boolean | undefined> {
  if (claims.auth_time === undefined) return undefined;
  const name = authCookieName(headers, "state");
  const pressed = await decode({ token: cookies.get(name)?.value, secret: site().secret, salt: name });
  const sincePress = typeof pressed?.iat === "number" ? Date.now() / 1000 - pressed.iat : 0;
  // The provider counts in whole seconds.
  return claims.iat - claims.auth_time < sincePress + 1;
}
