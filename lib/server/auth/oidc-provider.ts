import type { OAuthConfig } from "next-auth/providers/oauth";
import { TokenSet } from "openid-client";
import { z } from "zod";
import { providerAddress } from "@/lib/accounts/identities";
import type { Settings } from "@/lib/server/settings";

/** What the provider says of someone. */
export const oidcClaims = z.object({
  iss: z.string(),
  sub: z.string(),
  iat: z.number(),
  auth_time: z.number().optional().catch(undefined),
  email: z.unknown().optional(),
  // Some providers send it as text.
  email_verified: z
    .unknown()
    .optional()
    .transform((value) => value === true || value === "true"),
  name: z.unknown().optional(),
});
export type OidcClaims = z.infer<typeof oidcClaims>;

export function oidcProvider({
  issuer,
  clientId,
  clientSecret,
  name,
}: NonNullable<Settings["oidc"]>): OAuthConfig<{ sub: string }> {
  return {
    id: "oidc",
    name,
    type: "oauth",
    wellKnown: `${providerAddress(issuer)}/.well-known/openid-configuration`,
    clientId,
    clientSecret,
    // The provider's own session outlasts ours, and may be that of whoever sat at this computer before.
    authorization: { params: { scope: "openid email profile", prompt: "login", max_age: 0 } },
    idToken: true,
    checks: ["pkce", "state", "nonce"],
    userinfo: {
      // Some providers put the address and its standing in the ID token, and others tell them only when asked.
      async request({ client, tokens: { id_token, access_token } }) {
        const tokens = new TokenSet({ id_token, access_token });
        const claims = tokens.claims();
        if ((claims.email && "email_verified" in claims) || !client.issuer.userinfo_endpoint) return claims;
        const asking = client.userinfo(tokens);
        const told = await (claims.email ? asking.catch(() => claims) : asking);
        // The address and its standing come from one source, so that one is never vouched for by the other's word.
        const { email, email_verified } = told.email && (!claims.email || told.email === claims.email) ? told : claims;
        return { ...claims, name: claims.name ?? told.name, email, email_verified };
      },
    },
    profile: ({ sub }) => ({ id: sub }),
  };
}
