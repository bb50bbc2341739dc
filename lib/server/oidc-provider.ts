import type { OAuthConfig } from "next-auth/providers/oauth";
import { TokenSet } from "openid-client";
import type { Settings } from "./settings";

interface Claims {
  sub: string;
  email?: string;
  name?: string;
}

export function oidcProvider({
  issuer,
  clientId,
  clientSecret,
  name,
}: NonNullable<Settings["oidc"]>): OAuthConfig<Claims> {
  return {
    id: "oidc",
    name,
    type: "oauth",
    wellKnown: `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`,
    clientId,
    clientSecret,
    authorization: { params: { scope: "openid email profile" } },
    idToken: true,
    checks: ["pkce", "state", "nonce"],
    userinfo: {
      // Some providers put the address in the ID token, and others tell it only when asked.
      async request({ client, tokens: { id_token, access_token } }) {
        const tokens = new TokenSet({ id_token, access_token });
        const claims = tokens.claims();
        return claims.email || !client.issuer.userinfo_endpoint
          ? claims
          : { ...claims, ...(await client.userinfo(tokens)) };
      },
    },
    profile: ({ sub, email, name }) => ({ id: sub, email, name }),
  };
}
