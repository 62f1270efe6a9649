import { MAX_LIST_MESSAGE_LENGTH, MAX_LIST_MESSAGES } from "../store/limits.ts";
import type { Language } from "../text/language.ts";
import { bold, paragraphs } from "./links.ts";
import type { ListLine } from "./list-lines.ts";
import { WHATSAPP_TEXTS } from "./texts.ts";

/** How today's list is laid out in messages. */

export interface ListSection {
  /** Empty in a store with no categories. */
  title: string;
  lines: ListLine[];
}

interface Sender {
  store: string;
  url: string;
  /** A day in Havana. */
  day: string;
  language: Language;
}

/** Each message stands alone: it has the date, the store's link, and the title of a section that it carries on. */
export function listMessages(
  sections: Iterable<ListSection>,
  { store, url, day, language }: Sender,
): { messages: string[]; products: number } {
  const t = WHATSAPP_TEXTS[language];
  const date = new Intl.DateTimeFormat(language, { dateStyle: "full", timeZone: "UTC" }).format(
    new Date(day),
  );
  const frame = (body: string, place: number, count: number): string =>
    paragraphs(
      [bold(store), `${t.todaysList}, ${date}${count > 1 ? ` (${place}/${count})` : ""}`],
      body.trim(),
      `${t.orderHere} ${url}`,
    );
  const room = MAX_LIST_MESSAGE_LENGTH - frame("-", MAX_LIST_MESSAGES, MAX_LIST_MESSAGES).length;

  const bodies: string[] = [];
  let products = 0;
  filling: for (const { title, lines } of sections) {
    const heading = title && `\n\n${bold(title)}`;
    for (const [position, line] of lines.entries()) {
      const last = bodies.at(-1);
      const longer = `${last}${position === 0 ? heading : ""}\n${line.text}`;
      if (last && longer.length <= room) bodies[bodies.length - 1] = longer;
      else if (bodies.length < MAX_LIST_MESSAGES) bodies.push(`${heading}\n${line.text}`);
      else break filling;
      products += line.products;
    }
  }
  return { messages: bodies.map((body, position) => frame(body, position + 1, bodies.length)), products };
}
