import { createHash, randomBytes } from "node:crypto";
import { withStyles } from "./head.server.tsx";
import { NONCE_MARK } from "./page-policy.server.ts";

/** Stands for the CSRF token in a page that other visitors may get. It is as long as a token, and never leaves the process. */
export const CSRF_MARK: string = randomBytes(18).toString("base64url");

const POLICY = "Content-Security-Policy";

/** A page with marks in it, and without its stylesheet. */
export interface BlankPage {
  status: number;
  headers: [string, string][];
  body: Uint8Array;
  /** Of the body without its marks, since another process has other marks and must reach the same nonce. */
  hash: string;
  /** Where the marks are in the body. */
  nonces: number[];
  tokens: number[];
}

/** A body that is in memory stays out of a `Response`, which would make a stream of it. */
export interface FilledPage {
  status: number;
  headers: Headers;
  body: Uint8Array<ArrayBuffer>;
}

function eraseMarks(body: Buffer, mark: string): number[] {
  const places: number[] = [];
  for (let at = body.indexOf(mark); at >= 0; at = body.indexOf(mark, at)) {
    places.push(at);
    body.fill(0, at, at + mark.length);
  }
  return places;
}

/** What is not a page, such as a redirect, passes through. */
export async function asBlankPage(response: Response): Promise<BlankPage | Response> {
  if (!response.headers.get(POLICY)?.includes(NONCE_MARK)) return response;
  const body = Buffer.from(await response.arrayBuffer());
  const [nonces, tokens] = [eraseMarks(body, NONCE_MARK), eraseMarks(body, CSRF_MARK)];
  const hash = createHash("sha256").update(body).digest("base64url");
  return { status: response.status, headers: [...response.headers], body, hash, nonces, tokens };
}

/**
 * Makes the page one visitor's. The nonce is a hash of the page and their CSRF token, so an unchanged page keeps its
 * ETag. No text within the page can know that hash, and no stranger can work it out. It writes in the page's body.
 */
export function fillIn(page: BlankPage, csrfToken: string): FilledPage {
  // With the API away, a new visitor has no token.
  const secret = csrfToken || randomBytes(18).toString("base64url");
  const nonce = createHash("sha256")
    .update(page.hash + secret)
    .digest("base64url")
    .slice(0, NONCE_MARK.length);
  const body = Buffer.from(page.body.buffer, page.body.byteOffset, page.body.length);
  for (const at of page.nonces) body.write(nonce, at);
  for (const at of page.tokens) body.write(secret, at, CSRF_MARK.length);
  const headers = new Headers(page.headers);
  headers.set(POLICY, String(headers.get(POLICY)).replaceAll(NONCE_MARK, nonce));
  return { status: page.status, headers, body: withStyles(body) };
}
