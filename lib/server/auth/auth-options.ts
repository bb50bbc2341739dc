import type { NextRequest } from "next/server";
import type { NextAuthOptions, User } from "next-auth";
import type { CredentialsConfig } from "next-auth/providers/index";
import { z } from "zod";
import { emailField, givenPasswordField } from "@/lib/accounts/fields";
import { endSession, findViewer, sessionSeconds } from "@/lib/accounts/sessions";
import { checkPassword, startPasswordSession } from "@/lib/accounts/sign-in";
import { returnPath } from "@/lib/api/return-path";
import { asRefusal } from "@/lib/server/error-response";
import { clientAddress } from "@/lib/server/request-facts";
import { site } from "@/lib/server/site";
import { oidcClaims, oidcProvider } from "./oidc-provider";
import { acceptSignOn, destinationOf } from "./sign-on-return";

/** next-auth's settings for one request. Each way of signing in starts a session, and gives its id as the user's. */
export function authOptions(request: NextRequest): NextAuthOptions {
  const { db, secret, settings } = site();
  const { locale, forAccount } = destinationOf(request);
  // Someone who cancels at the provider comes back to the page that sent them.
  const start = `/${locale}/${forAccount ? "account" : "sign-in"}`;

  return {
    secret,
    session: { strategy: "jwt", maxAge: sessionSeconds },
    pages: { signIn: start, error: start, signOut: `/${locale}/account` },
    providers: [passwordProvider(request), ...(settings.oidc ? [oidcProvider(settings.oidc)] : [])],
    callbacks: {
      redirect: ({ url, baseUrl }) => baseUrl + (returnPath(url) ?? "/"),
      async signIn({ user, account, profile }) {
        if (account?.type !== "oauth" || !settings.oidc) return true;
        const outcome = await acceptSignOn(request, oidcClaims.parse(profile), settings.oidc.issuer);
        if ("refusal" in outcome) return outcome.refusal;
        // next-auth hands this same object on to `jwt`.
        user.id = outcome.sessionId;
        return true;
      },
      jwt: ({ token, user }) => (user ? { sid: user.id } : token),
      async session({ session: { expires }, token }) {
        const viewer = typeof token.sid === "string" ? await findViewer(db, token.sid) : null;
        return viewer ? { expires, user: { name: viewer.name, email: viewer.email } } : { expires };
      },
    },
    events: {
      async signOut({ token }) {
        if (typeof token?.sid === "string") await endSession(db, token.sid);
      },
    },
  };
}

const credentials = z.object({ email: emailField, password: givenPasswordField });

function passwordProvider({ headers }: NextRequest): CredentialsConfig {
  return {
    id: "credentials",
    name: "Email and password",
    type: "credentials",
    credentials: { email: { type: "email" }, password: { type: "password" } },
    async authorize(sent): Promise<User> {
      const given = credentials.safeParse(sent).data;
      // next-auth passes an error's message on to the page.
      if (!given) throw new Error("wrong-password");
      try {
        const user = await checkPassword(site(), { ...given, address: clientAddress(headers) });
        return { id: await startPasswordSession(site().db, user) };
      } catch (error) {
        throw new Error(asRefusal(error).code);
      }
    },
  };
}
