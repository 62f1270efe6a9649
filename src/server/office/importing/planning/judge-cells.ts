import type { Quantity } from "#domain/catalog/quantity.ts";
import { floorToStep, ONE } from "#domain/catalog/quantity.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { ProductDraft } from "../common/draft.ts";
import { paced } from "../common/pace.ts";
import { loadSightings, ORIGINS, type Question, type Sightings } from "../stock/known-cells.ts";
import { stampedStock, withoutCost } from "../stock/stamp.ts";
import type { Matching } from "./match.ts";

/** Tells the stock cells that the merchant changed, which are counts, from those that only came along. */

export interface Verdict {
  isCount: boolean;
  /** The origin to remember the cell by, if the cell is new. */
  rememberAs?: string;
}

/** Whether the row has nothing but its product's name, code or family, and its stock with its unit. */
function isOnlyCount(draft: ProductDraft): boolean {
  const {
    row,
    isRefused,
    sku,
    barcode,
    slug,
    foreignId,
    earlier,
    traits,
    name,
    stock,
    hasLooseStock,
    unit,
    listedWeight,
    measuredIn,
    parent,
    family,
    options,
    shortDescription,
    fullDescription,
    category,
    subcategory = {},
    ...rest
  } = draft;
  const others = [{ ...name, es: undefined }, shortDescription, fullDescription, category, subcategory, rest];
  return others.every((part) => Object.values(part).every((value) => value === undefined));
}

function judgeStamped(stamp: string, seen: Sightings): Verdict {
  const origin = ORIGINS.edited(stamp);
  return seen.origins.includes(origin) ? { isCount: false } : { isCount: true, rememberAs: origin };
}

/** With no stamp to go by, a number that an export or the last import had is taken to have come from it. */
function judgeUnstamped({ slug, stamp }: ProductDraft, seen: Sightings): Verdict {
  // Only this store's exports have these columns, and the row may be from any of them.
  const isFromExport = slug !== undefined || stamp !== undefined;
  if (isFromExport ? seen.origins.length > 0 : seen.isSinceList) return { isCount: false };
  if (isFromExport && stamp === undefined && seen.wasHeldEarlier) return { isCount: false };
  return { isCount: !seen.wasLastImported, rememberAs: ORIGINS.list };
}

/**
 * While a product was sold by the unit, its list's 86.5 was taken for 86. When it comes to be weighed, that cell is
 * not a new count, unless nothing has sold since.
 */
function asKnown(stock: Quantity | null, { unit }: ProductDraft, before: ProductRow): Quantity | null {
  if (!stock || before.unit !== "each" || (unit ?? "each") === "each") return stock;
  return floorToStep(stock, ONE) === before.stock ? stock : floorToStep(stock, ONE);
}

/** Has a verdict for each row with a stock cell. */
export async function judgeCells(db: Db, rows: Matching["rows"]): Promise<Map<ProductDraft, Verdict>> {
  let isCountFile = true;
  for await (const { draft } of paced(rows)) isCountFile &&= isOnlyCount(draft);

  const verdicts = new Map<ProductDraft, Verdict>();
  const open: { draft: ProductDraft; ownStamp: string | undefined; question: Question }[] = [];
  for await (const { draft, before } of paced(rows)) {
    const { stock } = draft;
    if (stock === undefined) continue;
    const exported = before && stampedStock(draft.stamp, before);
    if (isCountFile) verdicts.set(draft, { isCount: true });
    else if (!before) verdicts.set(draft, { isCount: true, rememberAs: ORIGINS.list });
    else if (stock === exported) verdicts.set(draft, { isCount: false });
    else {
      const ownStamp = exported === undefined ? undefined : withoutCost(draft.stamp);
      const needsMovements = !ownStamp && stock !== before.stock;
      open.push({
        draft,
        ownStamp,
        question: { id: before.id, stock: ownStamp ? stock : asKnown(stock, draft, before), needsMovements },
      });
    }
  }

  const sightings = await loadSightings(
    db,
    open.map(({ question }) => question),
  );
  for (const { draft, ownStamp, question } of open) {
    const seen = sightings.get(question.id);
    if (!seen) continue;
    const verdict = ownStamp ? judgeStamped(ownStamp, seen) : judgeUnstamped(draft, seen);
    verdicts.set(draft, question.stock === draft.stock ? verdict : { ...verdict, rememberAs: ORIGINS.list });
  }
  return verdicts;
}
