import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** Writes a key and a self-signed certificate for `host`, such as `DNS:localhost`, and returns their paths. */
export function certificate(folder: string, name: string, host: string) {
  const [key, crt] = [join(folder, `${name}.key`), join(folder, `${name}.crt`)];
  const about = ["-subj", `/CN=${name}`, "-addext", `subjectAltName=${host}`];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", crt, ...about], {
    stdio: "pipe",
  });
  return { key, crt };
}
