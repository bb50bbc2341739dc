import { hash, verify } from "@node-rs/argon2";
import type { Db } from "@/lib/db/db";

export interface Passwords {
  hash(password: string): Promise<string>;
  matches(password: string, stored: string | null | undefined): Promise<boolean>;
}

/** Argon2id, with 19 MiB and two passes. */
const cost = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// Keyboards differ in whether "й" is one code point or two.
const hashOf = (password: string) => hash(password.normalize("NFKC"), cost);

export const passwords: Passwords = {
  hash: hashOf,
  async matches(password, stored) {
    if (stored) return verify(stored, password.normalize("NFKC"));
    // Takes as long as a real check, so the delay does not tell whether the account exists.
    await hashOf(password);
    return false;
  },
};

export interface PasswordSite {
  db: Db;
  passwords: Passwords;
}
