import { createHash, createHmac, randomBytes, randomInt } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { html, raw } from "hono/html";
import { LANGUAGE_COOKIE } from "#domain/store/cookies.ts";
import { MAX_BODY_BYTES } from "#domain/store/limits.ts";
import { LINE_HEADER } from "#domain/store/waiting-line.ts";
import { detectLanguage } from "#domain/text/detect-language.ts";
import type { Language } from "#domain/text/language.ts";
import { MINUTE } from "#domain/time/durations.ts";
import { readCookie } from "#web/api/cookies.ts";
import { serveMessages } from "./messages.ts";

/** What a shopper gets who must try again, and the ticket that keeps their place. */

/** A page cannot send the ticket back in a header. */
const TICKET_COOKIE = "in-line";
const TICKET_MS = 5 * MINUTE;
const TICKET_KEY = randomBytes(16);

function ticketFor(arrival: number): string {
  return `${arrival}.${createHmac("sha256", TICKET_KEY).update(String(arrival)).digest("base64url").slice(0, 12)}`;
}

/** When the request first came: now, unless it brings a ticket. By `performance.now()`. */
export function arrivalOf({ headers }: IncomingMessage): number {
  const now = Math.floor(performance.now());
  const ticket = headers[LINE_HEADER.toLowerCase()] ?? readCookie(headers.cookie ?? "", TICKET_COOKIE);
  const arrival = Number.parseInt(String(ticket), 10);
  return now - arrival < TICKET_MS && ticket === ticketFor(arrival) ? arrival : now;
}

const STYLE =
  "body{margin:0;padding:20vh 24px;font:18px/1.5 system-ui,sans-serif;text-align:center;color:#222;background:#fffaf3}p{max-width:26em;margin:0 auto 24px}button{font:inherit;padding:10px 24px}";
/** A field may be named "submit", and would hide the form's method. */
const RESEND =
  "f=document.forms[0];f.lastElementChild.hidden=true;setTimeout(()=>HTMLFormElement.prototype.submit.call(f),f.dataset.wait)";
const allowed = (source: string): string =>
  `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
const POLICY = `default-src 'none';style-src ${allowed(STYLE)};script-src ${allowed(RESEND)};base-uri 'none';frame-ancestors 'none';form-action 'self'`;

/** A form comes back whole, and is sent again by its script or, without scripts, by its button. */
async function pageOf(
  language: Language,
  seconds: number,
  form: URLSearchParams | undefined,
): Promise<string> {
  const { inLineTitle, inLine, tryNow, pressToTry } = serveMessages;
  const fields = [...(form ?? [])].map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`,
  );
  const again = html`<form method="post" data-wait="${seconds * 1000}">${fields}<div><p>${pressToTry[language]}</p><button>${tryNow[language]}</button></div></form><script>${raw(RESEND)}</script>`;
  return String(
    await html`<!DOCTYPE html><html lang="${language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,"><title>${inLineTitle[language]}</title><style>${raw(STYLE)}</style><main><h1>${inLineTitle[language]}</h1><p>${inLine[language]}</p>${form && again}</main></html>`,
  );
}

async function postedForm(request: IncomingMessage): Promise<URLSearchParams> {
  if (!(Number(request.headers["content-length"]) <= MAX_BODY_BYTES))
    throw new Error("It is no form of ours.");
  return new URLSearchParams(await text(request));
}

export async function sayInLine(
  request: IncomingMessage,
  response: ServerResponse,
  arrival: number,
): Promise<void> {
  const { headers, method, url = "" } = request;
  const language = detectLanguage(
    readCookie(headers.cookie ?? "", LANGUAGE_COOKIE),
    headers["accept-language"],
  );
  // Spread out, or those who were turned away together would come back together.
  const seconds = randomInt(2, 7);
  const ticket = ticketFor(arrival);
  const common = { "Retry-After": seconds, "Cache-Control": "no-store", [LINE_HEADER]: ticket };
  if (/^\/(api|sanctum)\//.test(url)) {
    const message = `${serveMessages.inLineTitle[language]}. ${serveMessages.pleaseWait[language]}`;
    response
      .writeHead(503, { ...common, "Content-Type": "application/json" })
      .end(JSON.stringify({ message }));
    return;
  }
  const form = method === "POST" ? await postedForm(request) : undefined;
  const page = await pageOf(language, seconds, form);
  response.writeHead(503, {
    ...common,
    ...(!form && { Refresh: seconds }),
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": POLICY,
    "Set-Cookie": `${TICKET_COOKIE}=${ticket}; Max-Age=${seconds + 10}; Path=/; HttpOnly; SameSite=Lax`,
  });
  response.end(page);
}
