import { STOP_WORDS } from "../search/lexicon.ts";
import { stemOf } from "../search/word-forms.ts";
import type { Amount } from "./amounts.ts";
import { contentsOf } from "./contents.ts";
import { numberOf } from "./numbers.ts";
import { BULK, BULK_SIZE, isSizeAsked, packsFor } from "./packs.ts";
import { isMeasure, UNITS } from "./vocabulary.ts";
import { type Weighed, weightFor } from "./weights.ts";
import { wordsOf } from "./words.ts";

export interface Offer {
  name: string;
  /** As good an answer as the first offer, but for the pack. */
  isNear: boolean;
  weighed?: Weighed;
}

/** The same for one product in any pack: "Limón, pieza" and "Limones, malla 1 kg". */
function goodsOf(name: string): string {
  const words = wordsOf(name);
  const isPackWord = (word = ""): boolean =>
    UNITS.has(word) ||
    /^(x|mini|aprox|escurrido|grandes?|median[oa]s?|pequen[oa]s?|familiar|m|xl)$/.test(word);
  // Other numbers tell goods apart: "talla 4".
  const isSize = (at: number): boolean =>
    numberOf(words[at]) !== undefined &&
    (isPackWord(words[at + 1]) || isPackWord(words[at - (words[at - 1] === "de" ? 2 : 1)]));
  return words
    .filter((word, at) => !isPackWord(word) && !STOP_WORDS.has(word) && !isSize(at))
    .map(stemOf)
    .join(" ");
}

export const areSameGoods = (a: string, b: string): boolean => goodsOf(a) === goodsOf(b);

const nounOf = (name: string): string | undefined => goodsOf(name).split(" ")[0];

/** Lower is better. */
const FIT = { size: 0, exact: 1, rounded: 2, doubtful: 3, unknown: 4 };

function misfitByWeight(amount: Amount | undefined, name: string, sold: Weighed): number {
  const { note, isDoubtful } = weightFor(amount && { ...amount, doubt: undefined }, name, sold);
  if (isDoubtful && note !== "large") return FIT.doubtful + 0.5;
  return note === "rounded" ? FIT.rounded : FIT.size;
}

function misfit(amount: Amount | undefined, { name, weighed }: Offer): number {
  if (weighed) return misfitByWeight(amount, name, weighed);
  // Nothing asks for a case or a drum.
  const { inner, measure } = contentsOf(name);
  const bulk = Number(inner !== undefined || (measure?.value ?? 0) >= BULK_SIZE);
  if (!amount || (amount.unit === "pack" && !amount.container && !amount.each)) return bulk;
  const { isDoubtful, share } = packsFor(
    { ...amount, doubt: undefined, or: undefined, atMost: undefined },
    name,
  );
  if (isDoubtful) return share ? FIT.doubtful + Math.tanh(Math.abs(Math.log(share))) : FIT.unknown + bulk;
  return isSizeAsked(amount, name) ? FIT.size : share ? FIT.rounded : FIT.exact;
}

/** So many times the usual size, a pack is for a restaurant. */
const OUTSIZE = 4;

/** Unless a size or a large container is asked for, "3 latas de atún" are not of 900 g. */
function withoutOutsized<Each extends Offer>(amount: Amount | undefined, offers: Each[]): Each[] {
  if (amount && (isMeasure(amount) || amount.each || BULK.includes(amount.container))) return offers;
  const sizeOf = ({ name }: Offer): number => {
    const { pieceMeasure, measure, container, inner } = contentsOf(name);
    return (inner?.container ?? container) === "can" ? ((pieceMeasure ?? measure)?.value ?? 0) : 0;
  };
  const sizes = offers
    .filter(({ isNear }) => isNear)
    .map(sizeOf)
    .filter(Boolean)
    .sort((a, b) => a - b);
  const usual = sizes[Math.floor((sizes.length - 1) / 2)] ?? Infinity;
  return offers.filter((offer) => sizeOf(offer) < usual * OUTSIZE);
}

/**
 * Among matches in search's order, the match whose pack suits the amount. The first gives way to another pack of
 * the same goods for any gain, and to another kind only if it settles a doubt or is the very size asked for.
 * A weight that must be rounded is no reason: ready-cooked rice adds up to any weight, and is not what was meant.
 * What is sold by weight is the exception, since asking by weight points to it.
 */
export function chooseByPack<Each extends Offer>(
  amount: Amount | undefined,
  matches: Each[],
): Each | undefined {
  if (amount?.value === 1 && !isMeasure(amount) && !amount.each && !BULK.includes(amount.container)) {
    // "1 aceite" is what "aceite" is, and never a drum. "1 limón" may still find one sold by the piece.
    const usual = chooseByPack(undefined, matches);
    if (usual && misfit(amount, usual) < FIT.doubtful) return usual;
  }
  const offers = withoutOutsized(amount, matches);
  const first = offers[0]?.name ?? "";
  const [goods, noun] = [goodsOf(first), nounOf(first)];
  const best = (among: Each[]): { offer: Each; misfit: number } | undefined =>
    among.map((offer) => ({ offer, misfit: misfit(amount, offer) })).sort((a, b) => a.misfit - b.misfit)[0];
  const same = best(offers.filter(({ name }) => goodsOf(name) === goods));
  if (!same || !amount) return same?.offer;
  if (amount.unit === "g" && same.misfit >= FIT.rounded) {
    const cutToSize = best(offers.filter(({ weighed, isNear }) => weighed && isNear));
    if (cutToSize && cutToSize.misfit < same.misfit) return cutToSize.offer;
  }
  if (isMeasure(amount) && same.misfit < FIT.unknown) return same.offer;
  const asksSize = isMeasure(amount) || amount.each !== undefined;
  // Quail eggs are no answer to "18 huevos", though they come by 18.
  const isByChance = (name: string): boolean =>
    !asksSize && !amount.container && (contentsOf(name).pieces ?? 1) > 1;
  const other = best(
    offers.filter(({ name, isNear }) => isNear && nounOf(name) === noun && !isByChance(name)),
  );
  if (!other) return same.offer;
  const isGain =
    same.misfit >= FIT.doubtful
      ? other.misfit < FIT.doubtful
      : asksSize && other.misfit === FIT.size && same.misfit > FIT.size;
  return isGain ? other.offer : same.offer;
}
