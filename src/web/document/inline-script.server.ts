import { NONCE_MARK } from "./page-policy.server.ts";

/** A quoted text, which is kept whole, a sign with the spaces around it, or a comment. Every page pays for them. */
const SPARE = /("(?:\\.|[^"\\])*"|`[^`]*`)|\s*([{}()[\],;:=<>?&|*!])\s*|\/\*.*?\*\/\s*/gs;

/** A tag that runs a function's source in the page, so the function can use nothing from outside itself, and no regular expression. */
export function inlineScript<Given extends unknown[]>(
  code: (...given: Given) => void,
): (...given: Given) => string {
  const source = String(code).replace(SPARE, (_, text = "", sign = "") => text + sign);
  return (...given) => `<script nonce="${NONCE_MARK}">(${source})(...${JSON.stringify(given)})</script>`;
}

export function endBodyWith(html: string, tags: string): string {
  const end = html.lastIndexOf("</body>");
  return html.slice(0, end) + tags + html.slice(end);
}
