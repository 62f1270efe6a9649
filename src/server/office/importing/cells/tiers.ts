import { MAX_TIERS } from "#domain/catalog/product-limits.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import type { Tier } from "#domain/catalog/sold-as.ts";
import { toDecimal } from "#domain/money/money.ts";
import { BadValue } from "../common/draft.ts";
import { goodsMessages } from "../common/messages.ts";
import { readItems } from "./item-lists.ts";

/** "10: 0.55 | 24: 0.50", or "desde 10 = 0,55; 24+ = 0,50". */

const SEPARATOR = /[|;\n]|, | \/ /g;
const TIER =
  /^(?:desde|from|a partir de|[≥x×]|>=)? ?(?<from>[^:=]+?) ?(?:\+|o m[aá]s|or more)? ?[:=] ?(?<price>[^:=]+)$/i;

export function readTiers(
  cell: string,
  readQuantity: (text: string) => number,
  readAmount: (text: string) => number,
): Tier[] {
  const tiers = readItems(cell, SEPARATOR, MAX_TIERS).map((item) => {
    const { from, price } = TIER.exec(item)?.groups ?? {};
    if (!from || !price) throw new BadValue(goodsMessages.notTiers);
    return { from: readQuantity(from), price: readAmount(price) };
  });
  return tiers.sort((a, b) => a.from - b.from);
}

/** Unchecked, to learn how a file writes amounts. */
export function amountsOfTiers(cell: string): string[] {
  return cell.split(SEPARATOR, MAX_TIERS).flatMap((item) => item.split(/[:=]/)[1]?.trim() ?? []);
}

export function writeTiers(tiers: Tier[]): string {
  return tiers.map(({ from, price }) => `${fromThousandths(from)}: ${toDecimal(price)}`).join(" | ");
}
