import type { NextRequest } from "next/server";
import type { NextAuthOptions, User } from "next-auth";
import type { CredentialsConfig } from "next-auth/providers/index";
import { z } from "zod";
import { emailField, givenPasswordField } from "@/lib/accounts/fields";
import { endSession, findViewer, sessionSeconds, startSession } from "@/lib/accounts/sessions";
import { checkPassword, startPasswordSession } from "@/lib/accounts/sign-in";
import { accountFor, connectIdentity, type Identity } from "@/lib/accounts/single-sign-on";
import { defaultLocale, isLocale } from "@/lib/i18n/locales";
import { asRefusal } from "./error-response";
import { oidcProvider } from "./oidc-provider";
import { rememberOrigin } from "./public-url";
import { Refusal } from "./refusal";
import { clientAddress, requestOrigin } from "./request-facts";
import { returnPath } from "./return-path";
import { authCookieName, viewerOf } from "./session-cookie";
import { site } from "./site";

/** next-auth's settings for one request. Each way of signing in starts a session, and gives its id as the user's. */
export function authOptions(request: NextRequest): NextAuthOptions {
  const { db, secret, settings } = site();
  const destination = returnPath(request.cookies.get(authCookieName(request.headers, "callback-url"))?.value) ?? "/";
  const segment = destination.split(/[/?]/)[1];
  const locale = isLocale(segment) ? segment : defaultLocale;
  const connectToken = /^\/\w+\/account\?token=(\w+)$/.exec(destination)?.[1];

  return {
    secret,
    session: { strategy: "jwt", maxAge: sessionSeconds },
    pages: { signIn: `/${locale}/sign-in`, error: `/${locale}/sign-in`, signOut: `/${locale}/account` },
    providers: [passwordProvider(request), ...(settings.oidc ? [oidcProvider(settings.oidc)] : [])],
    callbacks: {
      redirect: ({ url, baseUrl }) => baseUrl + (returnPath(url) ?? "/"),
      async signIn({ user, account }) {
        if (account?.type !== "oauth" || !settings.oidc) return true;
        const identity = { ...user, issuer: settings.oidc.issuer, subject: account.providerAccountId };
        try {
          const owner = await (connectToken
            ? connectToViewer(identity, request.headers, connectToken)
            : accountFor(db, identity, locale));
          // next-auth hands this same object on to `jwt`.
          user.id = await startSession(db, owner);
          return true;
        } catch (error) {
          const { code } = asRefusal(error);
          if (connectToken) return `/${locale}/account?error=${code}`;
          return `/${locale}/sign-in?${new URLSearchParams({ error: code, next: destination })}`;
        }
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

async function connectToViewer(identity: Identity, headers: Headers, token: string): Promise<string> {
  const viewer = await viewerOf(headers);
  if (!viewer) throw new Refusal("signed-out", "Sign in first.");
  return connectIdentity(site().db, identity, viewer.id, token);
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
        if (user.role === "admin") await rememberOrigin(site().db, requestOrigin(headers));
        return { id: await startPasswordSession(site().db, user) };
      } catch (error) {
        throw new Error(asRefusal(error).code);
      }
    },
  };
}
