import { parsePhone } from "../cuba/phone.ts";
import { readChatLine } from "./chat.ts";

/** The phones in a pasted chat, which tell who the customer is and must not be read as amounts. */

export interface ChatPhone {
  /** E.164. */
  number: string;
  /** WhatsApp wrote it before a message. Any other may be a recipient's. */
  isSender: boolean;
}

const DIGIT_GROUPS = /(?<![\p{L}\d+])\(?\+?\d+(?:(?:\) ?| \(?|\p{Pd})\d+)*/gu;
const MOST_GROUPS = 7;
const LEAST_DIGITS = 8;
/** Half of a card's number can pass for a phone. */
const CARD = /\d{4}(?:[ -]\d{4}){3}/;

/** An amount may stand before or after the phone, so each span of a run's groups is tried, the longest first. */
function phoneIn(run: string): { written: string; number: string } | undefined {
  if (CARD.test(run)) return undefined;
  const groups = run.split(" ");
  for (let size = Math.min(groups.length, MOST_GROUPS); size > 0; size--) {
    for (let from = 0; from + size <= groups.length; from++) {
      const written = groups.slice(from, from + size).join(" ");
      const phone = written.replace(/\D/g, "").length >= LEAST_DIGITS && parsePhone(written);
      if (phone) return { written, number: phone.number };
    }
  }
  return undefined;
}

function phonesIn(text: string): { written: string; number: string }[] {
  return (text.match(DIGIT_GROUPS) ?? []).flatMap((run) => phoneIn(run) ?? []);
}

/** Each phone once, the senders' first, and the messages without their headers and phones. */
export function takePhones(text: string): { phones: ChatPhone[]; rest: string } {
  const senders: string[] = [];
  const named: string[] = [];
  const lines = text.split(/\r\n|[\n\r\u2028\u2029]/).map((raw) => {
    const line = raw
      .replace(/[\u200B\u200E\u200F\u202A-\u202E\u2066-\u2069\uFEFF]/g, "")
      .replace(/\s+/g, " ");
    const { message, marks } = readChatLine(line);
    const [header = ""] = marks;
    const sender = /(?:\]|\s[-–])([^:\]]+):$/.exec(header)?.[1];
    senders.push(...phonesIn(sender ?? "").map(({ number }) => number));
    const found = phonesIn(message);
    named.push(...found.map(({ number }) => number));
    return found.reduce((left, { written }) => {
      const at = left.lastIndexOf(written);
      return at < 0 ? left : `${left.slice(0, at)};${left.slice(at + written.length)}`;
    }, line.trim().slice(header.length).trim());
  });
  const phones = [...new Set([...senders, ...named])];
  return {
    phones: phones.map((number) => ({ number, isSender: senders.includes(number) })),
    rest: lines.join("\n"),
  };
}
