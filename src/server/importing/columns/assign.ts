import type { Localized } from "#domain/language.ts";
import { excerpt } from "../changes.ts";
import type { Remark } from "../draft.ts";
import type { Format } from "../reading/table.ts";
import type { Sample } from "./evidence.ts";
import type { Layout } from "./layout.ts";
import { columnMessages } from "./messages.ts";
import { COST, EXACT, type Meaning } from "./vocabulary.ts";

export interface Assignment {
  /** The format's column at each place. */
  columns: (string | undefined)[];
  /** Why a column that has a meaning is not read, by place. */
  reasons: Map<number, Localized>;
  /** Two columns with the same claim, which only the merchant can settle. */
  doubt?: Remark;
  foreignPrice: Layout["foreignPrice"];
}

interface Claim extends Meaning, Sample {
  place: number;
}

/** A description is the name only for want of one, and a shop's price decides whose stock is read. */
const FIRST = ["name", "price"];
const MONEY = ["price", "sale_price"];
/** Here a wrong guess costs money or pairs the wrong products. Elsewhere the leftmost of two will do. */
const WEIGHTY = ["name", "sku", "stock", "published", ...MONEY];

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

/** Gives each of a format's columns to the place that was chosen for it, or else to the one that best claims it. */
export function assignColumns(
  format: Format,
  samples: Sample[],
  { choices, keepsDescription }: Pick<Layout, "choices" | "keepsDescription">,
  currency: string,
): Assignment {
  const columns = samples.map((_, place) => {
    const choice = choices[place];
    return choice && choice !== "ignore" ? format.choosable[choice] : undefined;
  });
  const reasons = new Map<number, Localized>();
  const claims: Claim[] = [];
  let foreignPrice: Assignment["foreignPrice"];
  for (const [place, sample] of samples.entries()) {
    if (columns[place]) continue;
    const { currency: theirs = currency, folded } = sample.heading;
    if (COST.test(folded)) reasons.set(place, columnMessages.cost);
    for (const meaning of format.meaningsOf(sample, samples)) {
      if (keepsDescription && meaning.column === "name") continue;
      if (theirs === currency || !MONEY.includes(meaning.column))
        claims.push({ ...meaning, ...sample, place });
      else {
        const cause = columnMessages.otherCurrency(theirs, currency);
        reasons.set(place, cause);
        if (meaning.column === "price") foreignPrice ??= { column: excerpt(sample.heading.text), cause };
      }
    }
  }

  let doubt: Remark | undefined;
  const isWanted = ({ place }: Claim): boolean => choices[place] !== "ignore";
  for (const column of new Set([...FIRST, ...claims.map((claim) => claim.column)])) {
    const open = claims.filter((claim) => claim.column === column && !columns[claim.place]);
    // Among prices in two currencies, a discount that names neither could be in either.
    if (
      column === "sale_price" &&
      foreignPrice &&
      open.every(({ rank, heading }) => rank !== EXACT && !heading.currency)
    )
      continue;
    if (column === "images") {
      for (const { place } of open.filter(isWanted)) columns[place] = column;
      continue;
    }
    if (!columns.includes(column)) {
      const shop = samples[columns.indexOf("price")]?.heading.aside;
      // A column that is left out still outranks lesser ones: leaving out the stock must not read another as stock.
      const rivals = column === "name" ? open.filter(isWanted) : open;
      const [first, second] = strongest(rivals, currency, shop).filter(isWanted);
      if (first && second && (first.rank === EXACT || WEIGHTY.includes(column)))
        doubt ??= { column: second.heading.text, cause: columnMessages.rivals(first.heading.text) };
      else if (first) columns[first.place] = column;
    }
    const holder = samples[columns.indexOf(column)];
    if (holder)
      for (const { place } of open) reasons.set(place, columnMessages.outranked(holder.heading.text));
  }
  return { columns, reasons, doubt, foreignPrice };
}
