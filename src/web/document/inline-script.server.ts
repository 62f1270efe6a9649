import { NONCE_MARK } from "./page-policy.server.ts";

/** A tag that runs a function's source in the page, so the function can use nothing from outside itself. */
export function inlineScript<Given extends unknown[]>(
  code: (...given: Given) => void,
): (...given: Given) => string {
  const source = String(code).replace(/\n\s*/g, " ");
  return (...given) => `<script nonce="${NONCE_MARK}">(${source})(...${JSON.stringify(given)})</script>`;
}

export function endBodyWith(html: string, tags: string): string {
  const end = html.lastIndexOf("</body>");
  return html.slice(0, end) + tags + html.slice(end);
}
