import type { Language } from "#domain/text/language.ts";
import { httpMessages } from "./messages.ts";

/** For every 503, of the API or of a page. */
export const UNAVAILABLE_HEADERS: Record<string, string> = {
  "Retry-After": "5",
  "Cache-Control": "no-store",
};

export function unavailable(language: Language): Response {
  return Response.json(
    { message: httpMessages.unavailable[language] },
    { status: 503, headers: UNAVAILABLE_HEADERS },
  );
}
