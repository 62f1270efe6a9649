import { randomInt } from "node:crypto";
import { hash, verify } from "@node-rs/argon2";

/** OWASP's minimum for Argon2id, the library's default algorithm. It suits a small server. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Lower case, with nothing that can be misread, because it will be typed on a phone. */
const ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";

/** Keyboards encode "ñ" in two ways, so a password is normalised first. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"), COST);
}

/** In place of a hash, for someone who has yet to choose a password. */
export const NO_PASSWORD = "";

/** Hashing costs what verifying does, so the time taken does not tell who has a password. */
export function verifyPassword(passwordHash: string, password: string): Promise<boolean> {
  if (passwordHash === NO_PASSWORD) return hashPassword(password).then(() => false);
  return verify(passwordHash, password.normalize("NFKC"));
}

/** Four groups of four characters: 79 random bits. */
export function randomPassword(): string {
  const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  return Array.from({ length: 4 }, group).join("-");
}
