import { doubted } from "./amounts.ts";
import { withCarriedWords } from "./carry.ts";
import { isGreetedBy, isTalk, readChatLine } from "./chat.ts";
import { withCorrections } from "./corrections.ts";
import type { Entry } from "./entry.ts";
import { withHeadings, withKindHeadings } from "./headings.ts";
import { withLoneAmounts } from "./lone-amounts.ts";
import { withMentions } from "./mentions.ts";
import { readNumbered } from "./numbering.ts";
import { inPlainWords } from "./rewording.ts";
import { hasWords, type IsOneProduct, piecesOf } from "./split.ts";
import type { Wish } from "./wish.ts";
import { endsInColon } from "./words.ts";

export interface ListItem extends Wish {
  written: string;
  /** False for goods named but not asked for: "ya tengo arroz". */
  isAsked: boolean;
}

/** The fields together hold every word of the text, but for the "y" that parts two items. */
export interface ShoppingList {
  items: ListItem[];
  /** Greetings, headings, senders, times, and amounts of nothing. */
  leftOut: string[];
}

/** Between commas or on a line of its own, an emoji may be an item. */
const LONE_EMOJI =
  /(?<=^|[,;])\s*\p{Extended_Pictographic}(?:\s|\uFE0F|\p{Extended_Pictographic})*(?=[,;]|$)/gu;

function tidy(piece: string): string {
  return piece
    .replace(/[*_~`]/g, " ")
    .replace(/^[^\p{L}\p{N}([<#$]+|[^\p{L}\p{N})\]>%]+$/gu, "")
    .replace(/\s+/g, " ");
}

function isItem(text: string, { query, amount }: Wish): boolean {
  const isHeading = endsInColon(text) && !amount;
  const hasUnit = amount && amount.unit !== "count" && !amount.doubt;
  return query !== "" && !isHeading && Boolean(hasUnit || !isTalk(query, amount ? "" : text));
}

/** Each pass reads an entry against its neighbours, after the earlier passes. */
const READINGS = [
  withCorrections,
  withHeadings,
  withMentions,
  withLoneAmounts,
  withCarriedWords,
  withKindHeadings,
];

export function readList(text: string, isOneProduct: IsOneProduct = () => false): ShoppingList {
  const lines = text.split(/\r\n|[\n\r\u2028\u2029]/).map(readChatLine);
  const pieces = lines.flatMap(({ message }, line) =>
    piecesOf(message, isOneProduct).map((piece) => ({ ...piece, line })),
  );
  const meant = inPlainWords(pieces);
  const wishes = readNumbered(meant);
  const read = pieces.map(({ isDependent, ...piece }, at): Entry => {
    const wish = wishes[at] ?? { query: "" };
    return {
      ...piece,
      meant: meant[at] ?? "",
      wish: isDependent && wish.query ? { ...wish, amount: doubted(wish.amount, "unclear") } : wish,
      role:
        isItem(meant[at] ?? "", wish) && (wish.amount || !isGreetedBy(pieces[at - 1]?.text ?? "", piece.text))
          ? "order"
          : "other",
    };
  });
  const entries = READINGS.reduce((before, reading) => reading(before), read);

  const asides = lines.flatMap(({ message, marks }, line) => {
    const emoji = (message.match(LONE_EMOJI) ?? []).map((each) => each.trim());
    return [...marks.filter(hasWords).map(tidy), ...emoji].map((text) => ({ text, line }));
  });
  const others = entries
    .filter(({ role }) => role === "other")
    .map(({ text, line }) => ({ text: tidy(text), line }));
  return {
    items: entries
      .filter(({ role }) => role !== "other")
      .map(({ text, wish, role }) => ({ ...wish, written: tidy(text), isAsked: role === "order" })),
    leftOut: [...asides, ...others].sort((a, b) => a.line - b.line).map(({ text }) => text),
  };
}
