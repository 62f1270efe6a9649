import { createHash, randomBytes } from "node:crypto";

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

/**
 * Sets the headers that guard a page, and writes its nonce over each mark. The nonce is a hash of the page, so an
 * unchanged one keeps its ETag. No text within the page can know that hash, and no stranger can work it out,
 * since the page holds the visitor's CSRF token.
 */
export function guardPage(page: Buffer, headers: Headers, traits: PageTraits): void {
  const marks: number[] = [];
  for (let at = page.indexOf(NONCE_MARK); at >= 0; at = page.indexOf(NONCE_MARK, at)) {
    marks.push(at);
    // Another process has another mark, and must reach the same hash.
    page.fill(0, at, at + NONCE_MARK.length);
  }
  const nonce = createHash("sha256").update(page).digest("base64url").slice(0, NONCE_MARK.length);
  for (const at of marks) page.write(nonce, at);
  headers.set("Content-Security-Policy", contentPolicy(nonce, traits));
  // The link to an order is a secret, so no other site may learn it.
  headers.set("Referrer-Policy", "same-origin");
  headers.set("Permissions-Policy", `camera=(${traits.isAdmin ? "self" : ""}),geolocation=(),microphone=()`);
  // Browsers ignore these two over plain HTTP.
  if (traits.isHttps) {
    headers.set("Strict-Transport-Security", "max-age=31536000");
    headers.set("Cross-Origin-Opener-Policy", "same-origin");
  }
}
