import { NONCE_MARK } from "./page-policy.server.ts";

/** A tag that runs a function in the page, from its own source. So it can use nothing from outside itself. */
export function inlineScript<Given extends unknown[]>(
  code: (...given: Given) => void,
): (...given: Given) => string {
  const source = String(code).replace(/\n\s*/g, " ");
  return (...given) => `<script nonce="${NONCE_MARK}">(${source})(...${JSON.stringify(given)})</script>`;
}
