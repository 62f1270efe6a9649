import type { Substitute, SubstituteQuery } from "#contract/admin/packing.ts";
import { isInStock } from "#domain/catalog/listing.ts";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { floorToStep, fromThousandths, ONE, toThousandths, weightUnit } from "#domain/catalog/quantity.ts";
import type { PricingTerms } from "#domain/money/pricing.ts";
import { unitPrice } from "#domain/money/pricing.ts";
import { type Sold, substituteQuantity } from "#domain/orders/substitutes.ts";
import { MAX_QUANTITY, MAX_SUBSTITUTES } from "#domain/store/limits.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { firstImage } from "#server/catalog/products/combo-picture.ts";
import { productsById, type Sellable } from "#server/catalog/products/sellable.ts";
import { canReplace, type Missing, matching, similarTo } from "#server/catalog/shelf/similar.ts";
import { currentCatalog } from "#server/catalog/shelf/snapshot.ts";
import { amendMessages } from "#server/orders/amending/messages.ts";
import { termsOfOrder } from "#server/orders/amending/order-terms.ts";
import type { OrderRow } from "#server/orders/records/tables.ts";
import { readLines } from "#server/orders/views/parts.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";

interface Gap extends Missing, Sold {
  quantity: Quantity;
  /** How many combos lack the part. 1 for a line. */
  times: number;
}

async function findGap(
  db: Db,
  order: OrderRow,
  { line_id, position, quantity }: SubstituteQuery,
  language: Language,
): Promise<Gap> {
  const line = (await readLines(db, [order.id]))(order.id).find(({ id }) => id === line_id);
  if (!line) throw fieldRefusal("line_id", amendMessages.unknownLine);
  const isPart = position !== undefined;
  const item = isPart ? line.parts[position] : line;
  if (!item) throw fieldRefusal("position", amendMessages.unknownPart(inLanguage(line.name, language)));
  const [product] = item.productId ? (await productsById(db, [item.productId])).values() : [];
  return {
    product,
    isPart,
    name: item.name.es,
    unit: item.unit,
    price: item.unitPrice,
    quantity: quantity ? toThousandths(quantity) : item.quantity,
    times: isPart ? line.quantity / ONE : 1,
  };
}

/** No more than the stock has, unless that is under one step. */
function proposedQuantity(product: Sellable, price: number, gap: Gap | undefined, isSame: boolean): Quantity {
  const { name, unit, step, stock } = product;
  const wanted = gap ? substituteQuantity(gap, { name: name.es, unit, step, price }, isSame) : ONE;
  const most = Math.floor((stock ?? MAX_QUANTITY * ONE) / (gap?.times ?? 1));
  return Math.min(wanted <= most ? wanted : Math.max(step, floorToStep(most, step)), MAX_QUANTITY * ONE);
}

function presentSubstitute(
  product: Sellable,
  terms: PricingTerms,
  language: Language,
): Omit<Substitute, "quantity" | "is_similar"> {
  return {
    id: product.id,
    name: inLanguage(product.name, language),
    image: firstImage(product),
    unit: weightUnit(product.unit),
    stock: fromThousandths(product.stock),
    computed_price: unitPrice(product, terms).computed,
    tiers: product.tiers.map(({ from }) => ({
      from: fromThousandths(from),
      price: unitPrice(product, terms, from).computed,
    })),
  };
}

export async function findSubstitutes(
  services: Services,
  order: OrderRow,
  query: SubstituteQuery,
  language: Language,
): Promise<Substitute[]> {
  const { db } = services;
  const catalog = await currentCatalog(services);
  const terms = await termsOfOrder(db, order, services.now());
  const gap = query.line_id ? await findGap(db, order, query, language) : undefined;
  const { same, others } = gap
    ? similarTo(catalog, gap, MAX_SUBSTITUTES)
    : { same: new Set<Sellable>(), others: [] };
  const candidates = query.search
    ? matching(catalog, query.search).map(({ product }) => product)
    : [...same, ...others];
  const chosen = candidates.filter((product) => canReplace(gap, product)).slice(0, MAX_SUBSTITUTES);

  // The shelf knows only whether a product is sold out.
  const counted = await productsById(
    db,
    chosen.map(({ id }) => id),
  );
  return chosen.flatMap((onShelf) => {
    const product = counted.get(onShelf.id);
    if (!product || !isInStock(product)) return [];
    const shown = presentSubstitute(product, terms, language);
    const is_similar = same.has(onShelf);
    const quantity = proposedQuantity(product, shown.computed_price, gap, is_similar);
    return { ...shown, is_similar, quantity: fromThousandths(quantity) };
  });
}
