import { createHash, randomBytes, randomInt, timingSafeEqual } from "node:crypto";

/** 144 random bits, safe in a URL or a cookie. */
export function newToken(): string {
  return randomBytes(18).toString("base64url");
}

/** No vowels, so no words; and nothing that looks like a digit or, as B and V do, sounds the same by phone. */
const SPOKEN_ALPHABET = "23456789CDFGHJKMNPQRTWX";

/** Groups of four that can be read out, such as "7KQ2-MX9D". Each has 18 random bits. */
export function spokenGroups(count: number): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => SPOKEN_ALPHABET.charAt(randomInt(SPOKEN_ALPHABET.length))).join("");
  return Array.from({ length: count }, group).join("-");
}

export function isToken(value: string | undefined): value is string {
  return value !== undefined && /^[\w-]{24}$/.test(value);
}

/** What the database keeps in place of a token, so that a copy of it opens nothing. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

export function tokensMatch(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(a)), Buffer.from(hashToken(b)));
}
