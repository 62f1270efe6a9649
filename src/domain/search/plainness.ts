import type { IndexedProduct, SearchIndex } from "./build-index.ts";
import { commonness } from "./kin.ts";
import { type Sales, TOP_SALES_LEVEL } from "./sales.ts";

/** The most that each kind of evidence takes off a rank. None of them outweighs a special form. */
const WORTH = { home: 0.03, usualForm: 0.02, commonness: 0.04, shortName: 0.05, sales: 0.05 };

/** However many special forms a thing has, it stays near what only contains it. */
const LEAST_FACTOR = 0.6;

/** By place, what holds for every query, packed so that thousands of matches are quick to go through. The first query after an edit works it out. */
export interface Standings {
  ids: Int32Array;
  evidence: Float32Array;
  /** Of a product's special forms, when none is wanted, and of their stems. */
  factors: Float32Array;
  masks: Int32Array;
}

function evidenceFor(product: IndexedProduct): number {
  const doubt =
    (product.isAtHome ? 0 : WORTH.home) +
    (product.isUsualForm ? 0 : WORTH.usualForm) +
    WORTH.commonness * (1 - commonness(product.kin)) +
    WORTH.shortName * (1 - 3 / (product.nameLength + 2));
  return 1 - WORTH.sales - doubt;
}

function factorOfForms({ specialForms }: IndexedProduct, wanted?: Set<string>): number {
  let factor = 1;
  for (const form of specialForms) factor *= wanted?.has(form.stem) ? form.factorIfWanted : form.factor;
  return Math.max(LEAST_FACTOR, factor);
}

/** Two lists of stems whose masks share no bit share no stem. */
const maskOf = (stems: string[]): number =>
  stems.reduce((mask, stem) => mask | (1 << (stem.charCodeAt(0) * 7 + stem.length)), 0);

export function standingsOf(index: SearchIndex): Standings {
  const { products } = index;
  index.standings ??= {
    ids: Int32Array.from(products.map(({ id }) => id)),
    evidence: Float32Array.from(products.map(evidenceFor)),
    factors: Float32Array.from(products.map((product) => factorOfForms(product))),
    masks: Int32Array.from(products.map(({ specialForms }) => maskOf(specialForms.map(({ stem }) => stem)))),
  };
  return index.standings;
}

/**
 * Gives a product's plainness by its place: from about a half, to 1 for the very thing that its noun means.
 * `wanted` has the stems of the query and of its synonyms.
 */
export function judgePlainness(
  index: SearchIndex,
  wanted: Set<string>,
  sales?: Sales,
): (place: number) => number {
  const { products } = index;
  const { ids, evidence, factors, masks } = standingsOf(index);
  const wantedMask = maskOf([...wanted]);
  return (place) => {
    const factor =
      (masks[place] ?? 0) & wantedMask
        ? factorOfForms(products[place] as IndexedProduct, wanted)
        : (factors[place] ?? 1);
    return (
      factor * ((evidence[place] ?? 0) + (WORTH.sales / TOP_SALES_LEVEL) * (sales?.get(ids[place] ?? 0) ?? 0))
    );
  };
}
