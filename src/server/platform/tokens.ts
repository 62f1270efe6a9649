import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** 144 random bits, safe in a URL or a cookie. */
export function newToken(): string {
  return randomBytes(18).toString("base64url");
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
