/** What WhatsApp and people put around the items of a list. */

const TIME = String.raw`\d{1,2}:\d{2}(?::\d{2})?(?:\s?[ap]\.?\s?m\b\.?)?`;
const DATE = String.raw`\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{1,4})?`;
const MOMENT = String.raw`(?:${DATE},?\s${TIME}|${TIME}(?:,?\s${DATE})?)`;
const SENDER = String.raw`[^:]{1,60}:(?=\s|$)`;

/** Copied messages have their moment in brackets. An exported chat has a dash after it. */
const HEADER = new RegExp(
  String.raw`^(?:(?:\[${MOMENT}\]|${MOMENT}\s[-–])\s?(?:${SENDER})?|${DATE},?\s${TIME}|${TIME})`,
  "i",
);
const FOOTER = new RegExp(String.raw`(?:<[^<>]{1,60}>|(?<=\s)${TIME})$`, "i");

/** "1.", "2)", "3-", "4.-", "(5)", "#6" or a keycap, but not the start of "1.5" or "2-3". */
const NUMBERING = /^[\s*_~>-]*(?:\(?\d{1,3}\s?(?:\.-|\)|[.\-–](?!\d))|#\d{1,3}\b|(?:\d\uFE0F?\u20E3)+)/u;

export interface ChatLine {
  message: string;
  /** The moment, the sender, and notes such as "<Multimedia omitido>". */
  marks: string[];
}

export function readChatLine(line: string): ChatLine {
  const clean = line
    .replace(/[\u200B\u200E\u200F\u202A-\u202E\u2066-\u2069\uFEFF]/g, "")
    .replace(/\s+/g, " ")
    .trim();
  const header = HEADER.exec(clean)?.[0] ?? "";
  const rest = clean.slice(header.length);
  const footer = FOOTER.exec(rest)?.[0] ?? "";
  return { message: rest.slice(0, rest.length - footer.length).trim(), marks: [header, footer] };
}

export function withoutNumbering(text: string): string {
  return text.replace(NUMBERING, "");
}
