import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ConnectionOptions } from "node:tls";
import pg from "pg";

/** Whether each try of a mode is over TLS, in libpq's order. */
const MODES: Record<string, boolean[]> = {
  disable: [false],
  allow: [false, true],
  prefer: [true, false],
  require: [true],
  "verify-ca": [true],
  "verify-full": [true],
  // The driver's own, which sites of release 0.2 needed for a self-signed certificate.
  "no-verify": [true],
};

/** The mode that each value of `ssl` stands for. libpq knows only the first; the others are the driver's. */
const SSL_VALUES = new Map([
  ["true", "require"],
  ["1", "verify-full"],
  ["0", "disable"],
  ["no-verify", "no-verify"],
]);

const TLS_PARAMETER = /^(ssl|sslmode|sslrootcert|sslcert|sslkey|sslpassword|uselibpqcompat)=/;

/**
 * The ways to connect to an address, in the order in which psql would try them. The driver reads `sslmode` otherwise:
 * it never tries TLS unasked, and verifies in full whenever it is asked.
 */
export function connectionWays(url: string, env: Record<string, string | undefined> = process.env): pg.ClientConfig[] {
  const [, address = "", query = ""] = /^([^?]*)\??(.*)$/s.exec(url) ?? [];
  const kept = query.split("&").filter((part) => part && !TLS_PARAMETER.test(part));
  const connectionString = kept.length > 0 ? `${address}?${kept.join("&")}` : address;
  const given = new URLSearchParams(query.replaceAll("+", "%2B"));
  const setting = (name: string) => given.get(name) || env[`PG${name.toUpperCase()}`] || undefined;

  const usesSystemRoots = setting("sslrootcert") === "system";
  const implied = usesSystemRoots ? "verify-full" : SSL_VALUES.get(given.get("ssl") ?? "");
  const mode = given.get("sslmode") || implied || env.PGSSLMODE || "prefer";
  const tries = Object.hasOwn(MODES, mode) ? MODES[mode] : undefined;
  if (!tries) throw new Error(`sslmode cannot be "${mode}". Choose from: ${Object.keys(MODES).join(", ")}.`);
  const { host } = new pg.Client({ connectionString });
  // A Unix socket has no TLS, whatever the mode.
  if (mode === "disable" || host.startsWith("/")) return [{ connectionString, ssl: false }];

  const read = (name: string, usual: string) => {
    const path =
      setting(name) ?? join(env.APPDATA ? join(env.APPDATA, "postgresql") : join(homedir(), ".postgresql"), usual);
    return existsSync(path) || (setting(name) && mode.startsWith("verify")) ? readFileSync(path) : undefined;
  };
  const ca = usesSystemRoots || mode === "no-verify" ? undefined : read("sslrootcert", "root.crt");
  if (mode === "verify-ca" && !ca)
    throw new Error("sslmode=verify-ca needs the authority's certificate, in sslrootcert.");
  const tls: ConnectionOptions = {
    host,
    ca,
    cert: read("sslcert", "postgresql.crt"),
    key: read("sslkey", "postgresql.key"),
    passphrase: setting("sslpassword"),
    // As in libpq, a root certificate that is there is checked against in every mode.
    rejectUnauthorized: mode === "verify-full" || ca !== undefined,
    ...(mode !== "verify-full" && { checkServerIdentity: () => undefined }),
  };
  return tries.map((isSecure) => ({ connectionString, ssl: isSecure && tls }));
}
