import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import Provider, { type Session } from "oidc-provider";
import { freePort } from "./free-port";

const client = { client_id: "school", client_secret: "a secret" };

const loginPage = `<!doctype html><title>Campus</title>
<form method="post"><label>Campus login <input name="login"></label><button>Enter</button></form>`;

/** A certified OpenID provider on loopback, with sessions of its own. Someone in `people` signs in by that key alone. */
export async function startSignOnProvider(siteUrl: string) {
  const port = await freePort();
  const issuer = `http://127.0.0.1:${port}`;
  const people = new Map<string, { email?: string; email_verified?: boolean; name?: string }>();
  const provider = new Provider(issuer, {
    clients: [{ ...client, require_auth_time: true, redirect_uris: [`${siteUrl}/api/auth/callback/oidc`] }],
    claims: { email: ["email", "email_verified"], profile: ["name"] },
    jwks: { keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })] },
    cookies: { keys: ["a key"] },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    features: { devInteractions: { enabled: false } },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...people.get(sub) }) }),
    // A school's own provider asks for no consent.
    async loadExistingGrant({ oidc }) {
      const grant = new oidc.provider.Grant({ clientId: client.client_id, accountId: oidc.session?.accountId });
      grant.addOIDCScope("openid email profile");
      await grant.save();
      return grant;
    },
  });
  let lastSession: Session;
  provider.on("session.saved", (session) => {
    lastSession = session;
  });

  async function logIn(request: IncomingMessage, response: ServerResponse) {
    if (request.method === "GET") return response.writeHead(200, { "content-type": "text/html" }).end(loginPage);
    const accountId = new URLSearchParams(await text(request)).get("login") ?? "";
    return provider.interactionFinished(request, response, { login: { accountId } });
  }

  const protocol = provider.callback();
  const server = createServer((request, response) =>
    (request.url?.startsWith("/interaction/") ? logIn : protocol)(request, response),
  );
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    people,
    env: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: client.client_id,
      OIDC_CLIENT_SECRET: client.client_secret,
      OIDC_NAME: "Campus",
    },
    /** Makes it an hour since the last person signed in. */
    async ageLastSession() {
      lastSession.loginTs -= 3600;
      await lastSession.persist();
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

export type SignOnProvider = Awaited<ReturnType<typeof startSignOnProvider>>;
