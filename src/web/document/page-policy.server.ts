import { randomBytes } from "node:crypto";

/** Stands for the nonce while a page is rendered. The mark never leaves the process, so no injected tag can carry it. */
export const NONCE_MARK: string = randomBytes(16).toString("base64url");

interface PageTraits {
  isHttps: boolean;
  /** A browser checks `form-action` against a redirect too, and a gateway names its own page. */
  leadsToGateway: boolean;
  /** Only the back office reads barcodes with the camera. */
  isAdmin: boolean;
}

function contentPolicy(nonce: string, { isHttps, leadsToGateway }: PageTraits): string {
  const own = `'self' 'nonce-${nonce}'`;
  const gateways = isHttps ? " https:" : " https: http:";
  return [
    "default-src 'self'",
    `script-src ${own}`,
    // React writes style attributes, which no nonce can cover. The next rule still bars style elements.
    "style-src 'self' 'unsafe-inline'",
    // Vite's client adds style elements, and a worker that waits for a restart.
    import.meta.env.DEV ? "worker-src 'self' blob:" : `style-src-elem ${own}`,
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
    `form-action 'self'${leadsToGateway ? gateways : ""}`,
  ].join(";");
}

/** Sets the headers that guard a page. */
export function guardPage(headers: Headers, traits: PageTraits): void {
  headers.set("Content-Security-Policy", contentPolicy(NONCE_MARK, traits));
  // The link to an order is a secret, so no other site may learn it.
  headers.set("Referrer-Policy", "same-origin");
  headers.set("Permissions-Policy", `camera=(${traits.isAdmin ? "self" : ""}),geolocation=(),microphone=()`);
  // Browsers ignore these two over plain HTTP.
  if (traits.isHttps) {
    headers.set("Strict-Transport-Security", "max-age=31536000");
    headers.set("Cross-Origin-Opener-Policy", "same-origin");
  }
}
