import type { Localized } from "#domain/text/language.ts";
import type { Sample } from "../columns/evidence.ts";
import { columnMessages } from "../columns/messages.ts";
import { MONEY } from "../columns/own-columns.ts";
import { COST, isOtherPrice } from "../columns/prices.ts";
import { exactly, type Meaning } from "../columns/vocabulary.ts";
import { excerpt } from "../common/excerpt.ts";
import type { Layout } from "../common/layout.ts";
import type { Format } from "../formats/table.ts";

export interface Claim extends Meaning, Sample {
  place: number;
}

interface Claims extends Pick<Layout, "foreignPrice"> {
  /** The format's column at each place that was chosen for one. */
  columns: (string | undefined)[];
  /** Why a column is not read, by place. */
  reasons: Map<number, Localized>;
  claims: Claim[];
  /** All that could be the selling price, readable or not. */
  prices: Claim[];
}

export interface Given extends Pick<Layout, "choices" | "keepsDescription" | "hidesCosts"> {
  /** Each column's currency, where it is not the store's. */
  otherCurrencies: (string | undefined)[];
}

/** What each place is chosen for or may be. No choice makes another currency's prices readable. */
export function gatherClaims(
  format: Format,
  samples: Sample[],
  { choices, keepsDescription, hidesCosts, otherCurrencies }: Given,
  currency: string,
): Claims {
  const columns: Claims["columns"] = samples.map(() => undefined);
  const reasons = new Map<number, Localized>();
  const claims: Claim[] = [];
  const prices: Claim[] = [];
  let foreignPrice: Claims["foreignPrice"];
  for (const [place, sample] of samples.entries()) {
    const choice = choices[place];
    const chosen = choice && choice !== "ignore" ? format.choosable[choice] : undefined;
    const meanings = chosen ? exactly(chosen) : format.meaningsOf(sample, samples);
    const theirs = otherCurrencies[place];
    if (COST.test(sample.heading.folded)) reasons.set(place, columnMessages.cost);
    if (meanings.length === 0 ? isOtherPrice(sample, samples) : meanings[0]?.column === "price")
      prices.push({ ...sample, place, column: "price", rank: Number.POSITIVE_INFINITY });
    for (const meaning of meanings) {
      if (hidesCosts && meaning.column === "cost") reasons.set(place, columnMessages.costIsOwners);
      else if (theirs && MONEY.includes(meaning.column)) {
        const cause = columnMessages.otherCurrency(theirs, currency);
        reasons.set(place, cause);
        if (meaning.column === "price" && choice !== "ignore")
          foreignPrice ??= { column: excerpt(sample.heading.text), cause };
      } else if (chosen) columns[place] = chosen;
      else if (!keepsDescription || meaning.column !== "name") claims.push({ ...meaning, ...sample, place });
    }
  }
  return { columns, reasons, claims, prices, foreignPrice };
}
