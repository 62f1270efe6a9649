import type { Unit } from "#domain/catalog/quantity.ts";
import type { Part } from "#domain/catalog/sold-as.ts";
import type { Localized } from "#domain/text/language.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { tidyLine } from "../cells/values.ts";
import type { NamedPart, ProductDraft } from "../common/draft.ts";
import { goodsMessages } from "../common/messages.ts";
import { paced } from "../common/pace.ts";
import type { Matching } from "./match.ts";

/** Until it is stored, a new product's id is minus the number of its row. */
export function plannedId(row: number, before: ProductRow | undefined): number {
  return before?.id ?? -row;
}

interface Target {
  id: number;
  name: string;
  unit: Unit | undefined;
  /** Of the file, if the product's own row is refused. */
  refusedRow?: number;
}

type Codes = { sku?: string | null; slug?: string };

/** The exact SKU comes before one in another letter case. */
function keysOf({ sku, slug }: Codes): string[] {
  const code = sku && tidyLine(sku);
  return [...(code ? [`sku ${code}`, `any ${code.toLowerCase()}`] : []), ...(slug ? [`slug ${slug}`] : [])];
}

/** The file's codes come before the store's, since the file may give a product another's. */
async function indexTargets(
  rows: Matching["rows"],
  drafts: ProductDraft[],
  known: ProductRow[],
): Promise<(codes: Codes) => Target | undefined> {
  const targets = new Map<string, Target>();
  const find = (codes: Codes): Target | undefined =>
    keysOf(codes).flatMap((key) => targets.get(key) ?? [])[0];
  const add = (codes: Codes, target: Target): void => {
    for (const key of keysOf(codes)) targets.set(key, target);
  };
  for await (const product of paced(known)) add(product, { ...product, name: product.name.es });
  const good = new Set(rows.map(({ draft }) => draft.row));
  for await (const draft of paced(drafts.filter(({ row }) => !good.has(row)))) {
    const { id = -draft.row, name = draft.name.es ?? draft.sku ?? "", unit } = find(draft) ?? {};
    add(draft, { id, name, unit, refusedRow: draft.row });
  }
  for await (const { draft, before } of paced(rows)) {
    const name = draft.name.es ?? before?.name.es ?? "";
    const target = { id: plannedId(draft.row, before), name, unit: draft.unit ?? before?.unit ?? "each" };
    add({ sku: draft.sku ?? before?.sku, slug: draft.slug ?? before?.slug }, target);
  }
  return find;
}

/** A combo's parts, or why they cannot be. */
export type FoundParts = { parts: Part[] } | { fault: Localized };

/** Finds the products that the rows' parts name, in the store or anywhere in the file. */
export async function findParts(
  rows: Matching["rows"],
  drafts: ProductDraft[],
  known: ProductRow[],
): Promise<Map<ProductDraft, FoundParts>> {
  const found = new Map<ProductDraft, FoundParts>();
  const combos = rows.filter(({ draft }) => draft.parts?.length);
  if (combos.length === 0) return found;
  const find = await indexTargets(rows, drafts, known);

  function resolve(name: string, items: NamedPart[][], held: Part[]): FoundParts {
    const parts: Part[] = [];
    for (const readings of items) {
      const named = readings.find((reading) => find(reading));
      const target = named && find(named);
      if (!target)
        return { fault: goodsMessages.unknownPart(name, readings[0]?.sku ?? readings[0]?.slug ?? "") };
      const { quantity, unit } = named;
      const isHeld = held.some((part) => part.productId === target.id && part.quantity === quantity);
      if (target.refusedRow && !isHeld)
        return { fault: goodsMessages.refusedPart(name, target.name, target.refusedRow) };
      if (unit && target.unit && unit !== target.unit)
        return { fault: goodsMessages.otherUnit(target.name, target.unit, unit) };
      parts.push({ productId: target.id, quantity });
    }
    return { parts };
  }

  for await (const { draft, before } of paced(combos))
    found.set(draft, resolve(draft.name.es ?? before?.name.es ?? "", draft.parts ?? [], before?.parts ?? []));
  return found;
}
