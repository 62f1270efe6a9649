import { NONCE_MARK } from "../page-policy.server.ts";

const ROUTERS_INBOX = "__reactRouterContext.streamController";

/** Hands the loaders' data to the browser's router. The router's own way needs a streamed render, which is slower. */
export async function loaderDataScript(encoded: ReadableStream<Uint8Array> | undefined): Promise<string> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of encoded ?? []) chunks.push(chunk);
  // With no "<" in it, nobody's text can end the script.
  const literal = JSON.stringify(String(Buffer.concat(chunks))).replaceAll("<", "\\u003c");
  return `<script nonce="${NONCE_MARK}">${ROUTERS_INBOX}.enqueue(${literal});${ROUTERS_INBOX}.close()</script>`;
}
