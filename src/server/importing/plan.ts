import { isDeepStrictEqual } from "node:util";
import type { MerchantText } from "#domain/language.ts";
import { uniqueSlug } from "#domain/text.ts";
import type { ProductRow } from "../catalog/tables.ts";
import type { StoredPictures } from "../platform/media/media-store.ts";
import type { CategoryPlan } from "./categories.ts";
import type { DraftText, ProductDraft, Remark } from "./draft.ts";
import { importKeyOf } from "./match.ts";
import { paced, type Watcher } from "./pace.ts";
import { resolvePictures } from "./pictures/addresses.ts";
import { tidyLine, tidyText } from "./reading/values.ts";
import type { StockCounts } from "./stored-catalog.ts";

/** The columns that an import writes. */
export const IMPORTED_FIELDS = [
  "sku",
  "importKey",
  "slug",
  "name",
  "shortDescription",
  "fullDescription",
  "categoryId",
  "price",
  "salePrice",
  "saleStartsAt",
  "saleEndsAt",
  "stock",
  "pictures",
  "isPublished",
] as const;

export type ProductValues = Pick<ProductRow, (typeof IMPORTED_FIELDS)[number]>;

export interface PlannedProduct {
  row: number;
  outcome: "created" | "changed" | "unchanged";
  before: ProductRow | undefined;
  after: ProductValues;
  /** All of them, for a new product. */
  changedFields: readonly (keyof ProductValues)[];
}

interface Store {
  known: ProductRow[];
  categories: CategoryPlan;
  stored: StoredPictures;
  stockSeen: StockCounts;
}

const BLANK: ProductValues = {
  sku: null,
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
  stock: null,
  pictures: [],
  isPublished: true,
};

/** Lays each row over its product, or over a blank one. */
export async function planProducts(
  rows: { draft: ProductDraft; before: ProductRow | undefined }[],
  { known, categories, stored, stockSeen }: Store,
  watch?: Watcher,
): Promise<{ planned: PlannedProduct[]; warnings: Remark[] }> {
  const warnings: Remark[] = [];
  const newSlug = slugMaker([
    ...known.map(({ slug }) => slug),
    ...rows.flatMap(({ draft }) => draft.slug ?? []),
  ]);
  const importKeys = new Set(known.map(({ importKey }) => importKey));

  const planned: PlannedProduct[] = [];
  for await (const { draft, before } of paced(rows, "comparing", watch)) {
    const old = before ?? BLANK;
    const resolved = resolvePictures(draft, old.pictures, stored);
    warnings.push(...resolved.warnings);
    const after: ProductValues = {
      sku: draft.sku?.toLowerCase() === old.sku?.toLowerCase() ? old.sku : (draft.sku ?? old.sku),
      importKey: old.importKey,
      slug: draft.slug ?? before?.slug ?? newSlug(draft.name.es ?? ""),
      name: mergeText(old.name, draft.name, tidyLine),
      shortDescription: mergeText(old.shortDescription, draft.shortDescription, tidyText),
      fullDescription: mergeText(old.fullDescription, draft.fullDescription, tidyText),
      categoryId:
        draft.category.es === undefined ? old.categoryId : categories.idOf(draft.category.es, old.categoryId),
      price: given(draft.price, old.price),
      salePrice: given(draft.salePrice, old.salePrice),
      saleStartsAt: given(draft.saleStartsAt, old.saleStartsAt),
      saleEndsAt: given(draft.saleEndsAt, old.saleEndsAt),
      stock:
        before && draft.stock === (stockSeen[before.id] ?? null) ? old.stock : given(draft.stock, old.stock),
      pictures: resolved.pictures,
      isPublished: given(draft.isPublished, old.isPublished),
    };
    const differs = (field: keyof ProductValues): boolean => !isDeepStrictEqual(after[field], old[field]);
    if (before && !IMPORTED_FIELDS.some(differs) && !categories.translated.has(after.categoryId)) {
      planned.push({ row: draft.row, outcome: "unchanged", before, after, changedFields: [] });
      continue;
    }

    const importKey = importKeyOf(draft);
    if (importKey && !importKeys.has(importKey)) after.importKey = importKey;
    importKeys.add(after.importKey);
    const changedFields = before ? IMPORTED_FIELDS.filter(differs) : IMPORTED_FIELDS;
    planned.push({ row: draft.row, outcome: before ? "changed" : "created", before, after, changedFields });
  }
  return { planned, warnings };
}

/** Unlike `??`, it keeps a null: the file emptied that cell. */
function given<Value>(value: Value | undefined, old: Value): Value {
  return value === undefined ? old : value;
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
