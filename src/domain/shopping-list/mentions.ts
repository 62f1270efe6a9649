import { fold } from "../text/text.ts";
import { spelledInFull } from "./asides.ts";
import { hasSpeech } from "./chat.ts";
import { ADDRESS, ASKS, DECLINES, DENIES, NEWS, TURNS } from "./cues.ts";
import { areInOneSentence, type Entry, inDoubt } from "./entry.ts";
import { isGoods, namesGoods } from "./goods.ts";
import { withoutNumbering } from "./numbering.ts";
import { readWish } from "./wish.ts";
import { endsInColon, wordsOf } from "./words.ts";

/** Tells the goods that a list asks for from those that it only speaks of. */

/** What is said of an item after a "porque" does not take it back: "aceite porque ya tengo poco". */
const clauseOf = ({ meant }: Entry): string =>
  fold(spelledInFull(withoutNumbering(meant))).replace(/(?<=\w) (?:porque|ya que|because) .*/, "");

const THANKS = /gracias|thank/;
const ARTICLE = /^(el|la|los|las|ese|esa|the) /;

const nameOf = ({ wish }: Entry): string => fold(wish.query);

function asks(entry: Entry): boolean {
  const clause = clauseOf(entry);
  return !DECLINES.test(clause) && (ASKS.test(clause) || TURNS.test(clause));
}

/** The entries after `at`, for as long as each follows on from the last and asks for nothing. */
function after(entries: Entry[], at: number, follows: (entry: Entry, before: Entry) => boolean): Entry[] {
  const rest = entries.slice(at + 1);
  const end = rest.findIndex((entry, step) => asks(entry) || !follows(entry, entries[at + step] ?? entry));
  return end < 0 ? rest : rest.slice(0, end);
}

const inSentence = (entry: Entry, before: Entry): boolean => areInOneSentence(before, entry);

/** To the first blank line, unless the list has one after every line. */
function underHeading(entries: Entry[], at: number): Entry[] {
  const gap = (entries[at + 1]?.line ?? 0) - (entries[at]?.line ?? 0);
  return after(entries, at, (entry, before) => entry.line - before.line <= gap);
}

/** What a closing "no" speaks of: "arroz, sal y café ya tengo", "arroz, ya tengo". */
function leadingUpTo(entries: Entry[], at: number, isAlone: boolean): Entry[] {
  const reached: Entry[] = [];
  let isSeries = false;
  for (let step = at; step > 0; step--) {
    const [before, entry] = [entries[step - 1], entries[step]];
    if (!before || !entry || !areInOneSentence(before, entry)) break;
    isSeries ||= entry.isJoined;
    if (!(isAlone && step === at) && (!isSeries || before.wish.amount || asks(before))) break;
    reached.push(before);
  }
  return reached;
}

function declinedWith(entries: Entry[], at: number, entry: Entry): Entry[] {
  const clause = clauseOf(entry);
  const declined = DECLINES.exec(clause);
  const cue = declined ?? DENIES.exec(clause);
  if (!cue) return [];
  const [head, tail] = [clause.slice(0, cue.index), clause.slice(cue.index + cue[0].length)];
  if (namesGoods(head) && !namesGoods(tail)) return [entry, ...leadingUpTo(entries, at, false)];
  if (!declined) return [entry, ...after(entries, at, ({ isJoined }) => isJoined)];
  const isThanks = THANKS.test(cue[0]);
  const isBare = readWish(tail).query === "" && !THANKS.test(clause);
  const isHeading = endsInColon(entry.text);
  const endsLine = entries[at + 1]?.line !== entry.line;
  if (isBare && !isHeading && endsLine && entries[at - 1]?.line === entry.line)
    return [entry, ...leadingUpTo(entries, at, true)];
  if (endsLine && (isBare || isHeading)) return [entry, ...underHeading(entries, at)];
  // "Ya tengo 2 aceites, 3 jabones" counts what there is. "Ya tengo arroz, 2 aceites" has moved on.
  const takesAmounts =
    isBare || isHeading || (namesGoods(tail) && (entry.wish.amount || cue[0].startsWith("recibi")));
  const goesOn = (next: Entry): boolean => {
    if (takesAmounts) return true;
    if (next.wish.amount) return next.isJoined && namesGoods(tail);
    // So has "gracias por el dinero, arroz", but not "gracias por el paquete, el arroz".
    return !isThanks || namesGoods(tail) || next.isJoined || ARTICLE.test(clauseOf(next));
  };
  return [entry, ...after(entries, at, (next, before) => inSentence(next, before) && goesOn(next))];
}

/** News and addresses, with the names and places that follow them. */
function talkWith(entries: Entry[], at: number, entry: Entry): Entry[] {
  const clause = clauseOf(entry);
  const address = ADDRESS.exec(clause);
  if (address && !namesGoods(clause.slice(0, address.index)))
    return [
      entry,
      ...after(entries, at, (next, before) =>
        next.isJoined && !next.wish.amount ? true : next.line - before.line < 2 && !namesGoods(next.text),
      ),
    ];
  // An item starts with its name, whatever is said of it afterwards.
  if (!NEWS.test(clause) || ASKS.test(clause) || entry.wish.amount || isGoods(wordsOf(clause)[0])) return [];
  return [entry, ...after(entries, at, ({ isJoined, wish }) => isJoined && !wish.amount)];
}

/** "El pan de la bodega no hay quien se lo coma" is about bread, and may not be a wish for it. */
function isRemark(entry: Entry): boolean {
  const { query, amount } = entry.wish;
  return !amount && ARTICLE.test(clauseOf(entry)) && hasSpeech(query) && !asks(entry);
}

function asMention(entry: Entry): Entry {
  const clause = clauseOf(entry);
  const rest = clause.replace(DECLINES, " ").replace(DENIES, " ");
  const wish = rest === clause ? entry.wish : readWish(rest);
  const isGreeting = THANKS.test(clause) && !namesGoods(clause);
  return { ...entry, wish, role: wish.query && !isGreeting ? "mention" : "other" };
}

/** All that any cue reaches. A cue within another's reach adds nothing, and is not followed again. */
function reachedBy(entries: Entry[], reach: typeof talkWith): Set<Entry> {
  const reached = new Set<Entry>();
  for (const [at, entry] of entries.entries()) {
    const next = entries[at + 1];
    if (next && reached.has(next)) continue;
    for (const each of reach(entries, at, entry)) reached.add(each);
  }
  return reached;
}

export function withMentions(entries: Entry[]): Entry[] {
  const declined = reachedBy(entries, declinedWith);
  const talk = reachedBy(entries, talkWith);
  const refusedAt = new Map(
    entries.flatMap((entry, at) => (declined.has(entry) ? [[nameOf(asMention(entry)), at]] : [])),
  );
  return entries.map((entry, at) => {
    // A number that is declined, or is part of an address, is no item's amount.
    if (talk.has(entry) || (declined.has(entry) && entry.role === "other"))
      return { ...entry, wish: { query: "" }, role: "other" };
    if (declined.has(entry) || (entry.role === "order" && isRemark(entry))) return asMention(entry);
    // "Quita el aceite" takes back an earlier line.
    return entry.role === "order" && (refusedAt.get(nameOf(entry)) ?? 0) > at
      ? inDoubt(entry, "corrected")
      : entry;
  });
}
