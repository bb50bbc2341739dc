import proxyAddress from "proxy-addr";
import { z } from "zod";
import { type MailSettings, mailSettings } from "@/lib/mail/mail-settings";

const address = (...protocols: string[]) =>
  z.url({
    protocol: new RegExp(`^(${protocols.join("|")})$`),
    error: `must be an address that starts with ${protocols.map((name) => `${name}://`).join(" or ")}`,
  });

function isProxy(range: string): boolean {
  try {
    proxyAddress.compile(range);
    return true;
  } catch {
    return false;
  }
}

const proxies = z
  .string()
  .toLowerCase()
  .transform((list) => (list === "none" ? [] : list.split(/[\s,]+/).filter(Boolean)))
  .refine((list) => list.every(isProxy), 'must be "none", or a list of IP addresses and CIDR ranges');

const environment = z.object({
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must be an address that starts with postgres://")
    .optional(),
  RUNTWICE_URL: address("http", "https").optional(),
  RUNTWICE_SECRET: z.string().min(32, "must be at least 32 characters long").optional(),
  RUNTWICE_TRUST_PROXY: proxies.default(["loopback"]),
  RUNTWICE_PASSWORD_SIGN_UP: z.stringbool({ error: 'must be "on" or "off"' }).default(true),
  SMTP_URL: address("smtp", "smtps").optional(),
  MAIL_FROM: z.string().optional(),
  OIDC_ISSUER: address("http", "https").optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_NAME: z.string().default("SSO"),
});

export interface Settings {
  databaseUrl: string | undefined;
  /** The site's public origin, when RUNTWICE_URL names it. */
  url: string | undefined;
  secret: string | undefined;
  /** Addresses and ranges whose X-Forwarded-* headers are believed. */
  trustedProxies: string[];
  /** Whether anyone may make an account with a password. */
  passwordSignUp: boolean;
  mail: MailSettings | undefined;
  oidc: { issuer: string; clientId: string; clientSecret: string; name: string } | undefined;
}

export function readSettings(variables: Record<string, string | undefined> = process.env): Settings {
  const given = Object.entries(variables).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = environment.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join("\n"));
  }
  const env = parsed.data;
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = env;
  const oidc = issuer && clientId && clientSecret ? { issuer, clientId, clientSecret, name: env.OIDC_NAME } : undefined;
  if (!oidc && (issuer || clientId || clientSecret)) {
    throw new Error("Single sign-on needs all of OIDC_ISSUER, OIDC_CLIENT_ID and OIDC_CLIENT_SECRET.");
  }
  const url = env.RUNTWICE_URL && new URL(env.RUNTWICE_URL).origin;
  return {
    databaseUrl: env.DATABASE_URL,
    url,
    secret: env.RUNTWICE_SECRET,
    trustedProxies: env.RUNTWICE_TRUST_PROXY,
    passwordSignUp: env.RUNTWICE_PASSWORD_SIGN_UP,
    mail: env.SMTP_URL ? mailSettings(env.SMTP_URL, url, env.MAIL_FROM) : undefined,
    oidc,
  };
}
