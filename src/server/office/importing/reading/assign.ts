import type { Localized } from "#domain/text/language.ts";
import { nameKey } from "#domain/text/text.ts";
import { hasCell, type Sample } from "../columns/evidence.ts";
import { letterOf } from "../columns/heading.ts";
import { columnMessages } from "../columns/messages.ts";
import { MONEY } from "../columns/own-columns.ts";
import { challenges, foreignLookAlike, mayBeCost } from "../columns/prices.ts";
import { EXACT } from "../columns/vocabulary.ts";
import type { Remark } from "../common/draft.ts";
import type { Layout } from "../common/layout.ts";
import { MAX_TRAITS } from "../common/limits.ts";
import type { Format } from "../formats/table.ts";
import { type Claim, type Given, gatherClaims } from "./claims.ts";

export interface Assignment {
  /** The format's column at each place. */
  columns: (string | undefined)[];
  /** Why a column that has a meaning is not read, by place. */
  reasons: Map<number, Localized>;
  /** What only the merchant can settle, such as two columns with the same claim. */
  doubt?: Remark;
  foreignPrice: Layout["foreignPrice"];
}

/** A description is the name only for want of one, and a shop's price decides whose stock is read. */
const FIRST = ["name", "price", "stock"];
/** Here a wrong guess costs money or pairs the wrong products. Elsewhere the leftmost of two will do. */
const WEIGHTY = ["name", "sku", "stock", "published", "price", "sale_price"];

/** The claims that nothing sets apart from the best. */
function strongest(claims: Claim[], currency: string, shop: string | undefined): Claim[] {
  const best = (among: Claim[]): Claim[] => {
    const rank = Math.min(...among.map((claim) => claim.rank));
    return among.filter((claim) => claim.rank === rank);
  };
  const narrow = (among: Claim[], prefers: (claim: Claim) => boolean): Claim[] =>
    among.some(prefers) ? among.filter(prefers) : among;
  const ofShop = narrow(claims, ({ rank, heading }) => rank === EXACT || !shop || heading.aside === shop);
  const filled = narrow(ofShop, ({ rank, cells }) => rank === EXACT || cells.length > 0);
  // Beside "Precio USD" or "USD", a bare "Precio" is likely in another currency.
  return best(
    narrow(filled, ({ column, heading }) => MONEY.includes(column) && heading.currency === currency),
  );
}

function rivalry(first: Claim, second: Claim): Remark {
  const [left, right] = first.place < second.place ? [first, second] : [second, first];
  const cause =
    nameKey(left.heading.text) === nameKey(right.heading.text)
      ? columnMessages.twins(letterOf(left.place), letterOf(right.place))
      : columnMessages.rivals(left.heading.text);
  return { column: right.heading.text, cause };
}

/** Why the one best claim cannot be taken without asking. */
function doubtOf(claim: Claim, claims: Claim[], samples: Sample[], currency: string): Localized | undefined {
  const { column, place, cells } = claim;
  const lookAlike = column === "price" && foreignLookAlike(claim, samples, currency);
  if (lookAlike) return columnMessages.unsureCurrency(lookAlike.heading.text, currency);
  const unit = samples[place + 1];
  const isInSmallUnits = unit !== undefined && hasCell(unit, /^(g|grs?|ml)$/);
  if (column === "stock" && /^(cant|quantity|qty)/.test(claim.heading.folded) && isInSmallUnits)
    return columnMessages.countOrSize;
  const mayBeFlags = claims.some((other) => other.place === place && other.column === "published");
  return column === "stock" && mayBeFlags && cells.length > 0 ? columnMessages.countOrFlag : undefined;
}

/** Gives each of a format's columns to the place that was chosen for it, or else to the one that best claims it. */
export function assignColumns(format: Format, samples: Sample[], given: Given, currency: string): Assignment {
  const { columns, reasons, claims, prices, foreignPrice } = gatherClaims(format, samples, given, currency);
  const isWanted = ({ place }: Claim): boolean => given.choices[place] !== "ignore";
  const hasForeignPrice = prices.some(({ place }) => given.otherCurrencies[place]);
  // A program's headings have one meaning each.
  const isHandmade = format.program === undefined;

  /** Takes the best of these claims, or says why the merchant must choose. */
  function settle(column: string, open: Claim[]): Remark | undefined {
    const shop = samples[columns.indexOf("price")]?.heading.aside;
    // A column that is left out still outranks lesser ones: leaving out the stock must not read another as stock.
    const best = strongest(column === "name" ? open.filter(isWanted) : open, currency, shop);
    const [top] = best;
    const challengers =
      top && isHandmade && column === "price"
        ? prices.filter((other) => !best.some(({ place }) => place === other.place) && challenges(other, top))
        : [];
    const [first, second] = [...best, ...challengers].filter(isWanted);
    if (!first || !open.some(({ place }) => place === first.place)) return undefined;
    // A list is worth importing without its costs, so they are never asked about.
    if (second && column === "cost") return undefined;
    if (second && (first.rank === EXACT || WEIGHTY.includes(column))) return rivalry(first, second);
    const cause = isHandmade && doubtOf(first, claims, samples, currency);
    if (cause) return { column: first.heading.text, cause };
    if (column !== "price" || !mayBeCost(first, samples)) columns[first.place] = column;
    return undefined;
  }

  let doubt: Remark | undefined;
  for (const column of new Set([...FIRST, ...claims.map((claim) => claim.column)])) {
    const open = claims.filter((claim) => claim.column === column && !columns[claim.place]);
    // Among prices in two currencies, a discount or a cost that names neither could be in either.
    const namesNoCurrency = open.every(({ rank, heading }) => rank !== EXACT && !heading.currency);
    if (["sale_price", "cost"].includes(column) && hasForeignPrice && namesNoCurrency) continue;
    if (column === "trait") continue;
    if (column === "published" && doubt?.cause === columnMessages.countOrFlag) continue;
    if (column === "images") {
      for (const { place } of open.filter(isWanted)) columns[place] = column;
      continue;
    }
    const question = columns.includes(column) ? undefined : settle(column, open);
    doubt ??= question;
    const holder = samples[columns.indexOf(column)];
    if (holder)
      for (const { place } of open) reasons.set(place, columnMessages.outranked(holder.heading.text));
  }
  const traits = claims.filter(
    (claim) => claim.column === "trait" && claim.cells.length > 0 && !columns[claim.place] && isWanted(claim),
  );
  for (const { place } of traits.slice(0, MAX_TRAITS)) columns[place] = "trait";
  return { columns, reasons, doubt, foreignPrice };
}
