import { isDeepStrictEqual } from "node:util";
import { branchOf } from "#domain/catalog/category-tree.ts";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { fromThousandths, toThousandths } from "#domain/catalog/quantity.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import type { Localized, MerchantText } from "#domain/text/language.ts";
import { uniqueSlug } from "#domain/text/text.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import type { StoredPictures } from "#server/platform/media/media-store.ts";
import { tidyLine, tidyText } from "../cells/values.ts";
import type { DraftText, ProductDraft, Remark } from "../common/draft.ts";
import { stockMessages } from "../common/messages.ts";
import { paced, type Watcher } from "../common/pace.ts";
import type { CellToRemember } from "../stock/known-cells.ts";
import type { CategoryPlan } from "./categories.ts";
import type { Links } from "./goods.ts";
import { given, goodsAfter, PLAIN_GOODS } from "./goods.ts";
import type { Verdict } from "./judge-cells.ts";
import { importKeyOf, type Matching } from "./match.ts";
import { settleZeros } from "./offer.ts";
import { resolvePictures } from "./picture-addresses.ts";
import type { StockCounts } from "./stored-catalog.ts";

/** The columns that an import writes, as a new product starts. */
const BLANK = {
  sku: null,
  barcode: null,
  importKey: null,
  slug: "",
  name: { es: "" },
  shortDescription: { es: "" },
  fullDescription: { es: "" },
  categoryId: null,
  price: 0,
  salePrice: null,
  saleStartsAt: null,
  saleEndsAt: null,
  isFree: false,
  ...PLAIN_GOODS,
  stock: null,
  pictures: [],
  isPublished: true,
} satisfies Partial<ProductRow>;

export type ProductValues = Pick<ProductRow, keyof typeof BLANK>;
export const IMPORTED_FIELDS = Object.keys(BLANK) as (keyof ProductValues)[];

export interface PlannedProduct {
  draft: ProductDraft;
  outcome: "created" | "changed" | "unchanged";
  before: ProductRow | undefined;
  /** Its stock is what the sales since the file was read leave of the row's count. */
  after: ProductValues;
  /** Every field, for a new product. */
  changedFields: readonly (keyof ProductValues)[];
}

export interface Plan {
  planned: PlannedProduct[];
  warnings: Remark[];
  /** The rows whose stock cell differs from the store's stock, and is no count. */
  kept: Remark[];
  cells: CellToRemember[];
}

interface Store {
  known: ProductRow[];
  categories: CategoryPlan;
  links: Links;
  /** The rows that are imported without their options. */
  ungrouped?: Set<number>;
  stored: StoredPictures;
  stockSeen: StockCounts;
  verdicts: Map<ProductDraft, Verdict>;
  /** Units sold since the file was read, by product id. */
  sales: Map<number, Quantity>;
}

/** Lays each row over its product, or over a blank one. */
export async function planProducts(rows: Matching["rows"], store: Store, watch?: Watcher): Promise<Plan> {
  const { known, categories, stored, verdicts } = store;
  const plan: Plan = { planned: [], warnings: [], kept: [], cells: [] };
  const { planned, warnings } = plan;
  const newSlug = slugMaker([
    ...known.map(({ slug }) => slug),
    ...rows.flatMap(({ draft }) => draft.slug ?? []),
  ]);
  const importKeys = new Set(known.map(({ importKey }) => importKey));

  for await (const { draft, before } of paced(rows, "comparing", watch)) {
    const old: ProductValues = before ?? BLANK;
    const resolved = resolvePictures(draft, old.pictures, stored);
    warnings.push(...resolved.warnings);
    const wanted = {
      price: given(draft.price, old.price),
      salePrice: given(draft.salePrice, old.salePrice),
      isPublished: given(draft.isPublished, old.isPublished),
    };
    const { offer, cautions } = settleZeros(wanted, draft.isFree, before);
    const { goods, caution } = goodsAfter(draft, old, before, store.links);
    if (caution) cautions.push(caution);
    if (store.ungrouped?.has(draft.row)) goods.options = [];
    const after: ProductValues = {
      sku: draft.sku?.toLowerCase() === old.sku?.toLowerCase() ? old.sku : (draft.sku ?? old.sku),
      barcode: draft.barcode ?? old.barcode,
      importKey: old.importKey,
      slug: draft.slug ?? before?.slug ?? newSlug(draft.name.es ?? ""),
      name: mergeText(old.name, draft.name, tidyLine),
      shortDescription: mergeText(old.shortDescription, draft.shortDescription, tidyText),
      fullDescription: mergeText(old.fullDescription, draft.fullDescription, tidyText),
      categoryId: given(categories.ids.get(draft), old.categoryId),
      ...offer,
      saleStartsAt: given(draft.saleStartsAt, old.saleStartsAt),
      saleEndsAt: given(draft.saleEndsAt, old.saleEndsAt),
      ...goods,
      stock:
        before && !(isCombo(goods) && draft.stock === null)
          ? stockAfter(draft, before, store)
          : (draft.stock ?? null),
      pictures: resolved.pictures,
    };
    const { row, stock: count } = draft;
    const remark = (cause: Localized): Remark => ({ row, value: after.name.es, cause });
    warnings.push(...cautions.map(remark));
    if (count !== undefined) {
      const { isCount, rememberAs } = verdicts.get(draft) ?? {};
      if (!isCount && count !== after.stock)
        plan.kept.push(remark(stockMessages.kept(fromThousandths(count), fromThousandths(after.stock))));
      if (rememberAs) plan.cells.push({ slug: after.slug, origin: rememberAs, stock: count });
    }

    const differs = (field: keyof ProductValues): boolean =>
      after[field] !== old[field] && !isDeepStrictEqual(after[field], old[field]);
    const isRelabelled = branchOf(after.categoryId, categories.after).some(({ id }) =>
      categories.changed.has(id),
    );
    if (before && !IMPORTED_FIELDS.some(differs) && !isRelabelled) {
      planned.push({ draft, outcome: "unchanged", before, after, changedFields: [] });
      continue;
    }

    const importKey = importKeyOf(draft);
    if (importKey && !importKeys.has(importKey)) after.importKey = importKey;
    importKeys.add(after.importKey);
    const changedFields = before ? IMPORTED_FIELDS.filter(differs) : IMPORTED_FIELDS;
    planned.push({ draft, outcome: before ? "changed" : "created", before, after, changedFields });
  }
  return plan;
}

function stockAfter(draft: ProductDraft, { id, stock }: ProductRow, store: Store): Quantity | null {
  const count = store.verdicts.get(draft)?.isCount ? draft.stock : undefined;
  if (count === undefined || count === toThousandths(store.stockSeen[id] ?? null)) return stock;
  return count && Math.max(0, count - (store.sales.get(id) ?? 0));
}

/** The ids of the products whose unit the plan changes. */
export function changingUnit(planned: PlannedProduct[]): number[] {
  return planned.flatMap(({ before, after }) => (before && before.unit !== after.unit ? before.id : []));
}

/** Text that differs only in what reading tidies away is not a change. */
function mergeText(old: MerchantText, draft: DraftText, tidy: (text: string) => string): MerchantText {
  const merged = { ...old };
  for (const language of ["es", "en"] as const) {
    const text = draft[language];
    if (text !== undefined && text !== tidy(old[language] ?? "")) merged[language] = text;
  }
  return merged;
}

/** Remembers each name's copies, so that thousands of namesakes do not each count up from 2. */
function slugMaker(slugs: string[]): (name: string) => string {
  const taken = new Set(slugs);
  const copies = new Map<string, number>();
  return (name) => {
    const base = uniqueSlug(name, new Set());
    let copy = copies.get(base) ?? 1;
    let slug = base;
    while (taken.has(slug)) slug = `${base}-${++copy}`;
    copies.set(base, copy);
    taken.add(slug);
    return slug;
  };
}
