/** For an Idempotency-Key. `randomUUID` is missing on a page served without HTTPS. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}

/** An order's key that still finds it after a login, or the end of a session. */
export function secretKey(): string {
  return `secret-${randomKey()}`;
}
