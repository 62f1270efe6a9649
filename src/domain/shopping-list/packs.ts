import { type Amount, FEW, numberOf, plainWord, tokensOf } from "./amounts.ts";
import { type Size, UNITS } from "./vocabulary.ts";

/** What one pack holds, as far as the product's name says. */
interface Contents {
  measure?: Size;
  pieces?: number;
  /** As in "6 × 355 ml". */
  isMultipack?: boolean;
}

export interface Packs {
  quantity: number;
  /** How the quantity was reached, unless it is plainly the one written. */
  note?: "no_amount" | "converted" | "rounded" | "unknown_size" | "as_packs" | "range";
}

/** A shortfall of up to a quarter of a pack is not worth another: 1 kg is 2 packs of 1 lb. */
const SHORTFALL = 0.25;
const SAME = 0.005;

function contentsOf(name: string): Contents {
  const words = tokensOf(name).map(plainWord);
  const contents: Contents = {};
  for (const [at, word] of words.entries()) {
    const [before = "", after = ""] = [words[at - 1], words[at + 1]];
    const unit = UNITS.get(word);
    const number = numberOf(word);
    if (unit?.unit === "g" || unit?.unit === "ml") {
      // "Malanga, por libra" is sold by the pound.
      const count = numberOf(before) ?? (word.length > 1 ? 1 : 0);
      if (count) contents.measure = { value: count * unit.value, unit: unit.unit };
    } else if (unit?.value === 12) contents.pieces = (numberOf(before) ?? 1) * 12;
    else if (number && /^\d+$/.test(word)) {
      const next = UNITS.get(after);
      if (next?.unit === "g" || next?.unit === "ml") continue;
      const isInContainer = UNITS.get(words[at - (before === "de" ? 2 : 1)] ?? "")?.unit === "pack";
      if (after === "x") contents.isMultipack = true;
      if (after === "x" || before === "x" || next || isInContainer) contents.pieces ??= number;
    }
  }
  if (contents.isMultipack && contents.measure) contents.measure.value *= contents.pieces ?? 1;
  return contents;
}

function packSize({ measure, pieces }: Contents, { unit }: Size): number | undefined {
  if (unit === "piece" || unit === "count") return pieces;
  return measure?.unit === unit ? measure.value : undefined;
}

function whole(exact: number, written: number, note?: Packs["note"]): Packs {
  const quantity = Math.max(1, Math.ceil(exact - SHORTFALL));
  if (Math.abs(quantity - exact) > SAME) return { quantity, note: "rounded" };
  return { quantity, note: quantity === written ? note : "converted" };
}

/** How many packs of the product with this name make up the amount. */
export function packsFor(amount: Amount | undefined, name: string): Packs {
  if (!amount) return { quantity: 1, note: "no_amount" };
  if (amount.isRange) return { ...packsFor({ ...amount, isRange: false }, name), note: "range" };
  const contents = contentsOf(name);
  const { value, unit, each } = amount;
  const eachSize = each && packSize(contents, each);
  if (each && eachSize) return whole((value * each.value) / eachSize, value);
  if (unit === "pack" && amount.isSingles && contents.isMultipack && !each)
    return packsFor({ value, unit: "count" }, name);
  if (unit === "pack") return whole(value, value, each && "as_packs");

  const size = packSize(contents, amount);
  if (unit === "g" || unit === "ml")
    return size ? whole(value / size, 0) : { quantity: 1, note: "unknown_size" };
  // "3 jabones" may be bars or packs of bars. Few are taken as packs, and many as pieces.
  const countsPacks = !size || (contents.isMultipack && unit === "count" && value < FEW);
  if (!countsPacks) return whole(value / size, size === 1 ? value : 0);
  const isDoubtful = size !== undefined || (value > 1 && contents.measure !== undefined);
  return whole(value, value, isDoubtful ? "as_packs" : undefined);
}

/** Whether one pack is just the size that was asked for. */
export function isSizeAsked(amount: Amount | undefined, name: string): boolean {
  const asked = amount?.each ?? amount;
  const size = asked && packSize(contentsOf(name), asked);
  return Boolean(asked && size && Math.abs(asked.value / size - 1) <= SAME);
}
