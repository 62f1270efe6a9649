import type { Quantity } from "#domain/catalog/quantity.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import { costOfParts } from "#domain/money/cost.ts";
import { convert, lineTotal, proportionOf } from "#domain/money/money.ts";
import type { PricingTerms } from "#domain/money/pricing.ts";
import { unitPrice } from "#domain/money/pricing.ts";
import { unitPriceWithin } from "#domain/orders/amendment.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import type { LinePart, OrderLineRow } from "./tables.ts";

/** How an order's line copies a product, and keeps its figures in step with its quantity. */

export type NewLine = Omit<OrderLineRow, "id" | "orderId" | "discount">;

export function withQuantity<Line extends NewLine>(line: Line, quantity: Quantity): Line {
  const cost = line.unitCost === null ? null : lineTotal(line.unitCost, quantity);
  return { ...line, quantity, total: lineTotal(line.unitPrice, quantity), cost };
}

const costOf = ({ cost }: ProductRow, { exchangeRate }: PricingTerms): number | null =>
  cost === null ? null : convert(cost, exchangeRate);

export function copyPart(
  product: ProductRow,
  quantity: Quantity,
  terms: PricingTerms,
): Omit<LinePart, "placed"> {
  const { id: productId, name, unit } = product;
  const price = unitPrice(product, terms, quantity).computed;
  return { productId, name, unit, quantity, unitPrice: price, unitCost: costOf(product, terms) };
}

const worthOf = (parts: Omit<LinePart, "placed">[]): number =>
  parts.reduce((sum, part) => sum + lineTotal(part.unitPrice, part.quantity), 0);

/** Parts that are sold only in combos may have no price. They share equally what the others leave of the combo's. */
function copyParts({ contents }: Sellable, price: number, terms: PricingTerms): Omit<LinePart, "placed">[] {
  const copies = contents.map((part) => copyPart(part.product, part.quantity, terms));
  const unpriced = contents.flatMap(({ product }) =>
    product.price === 0 && !product.isFree ? product.id : [],
  );
  const each = proportionOf(Math.max(0, price - worthOf(copies)), 1, unpriced.length);
  return copies.map((copy) =>
    unpriced.includes(copy.productId) ? { ...copy, unitPrice: unitPriceWithin(each, copy.quantity) } : copy,
  );
}

/** `price` is what a unit is sold for, in the currency of `terms`. */
export function copyLine(product: Sellable, quantity: Quantity, price: number, terms: PricingTerms): NewLine {
  const copies = copyParts(product, price, terms);
  const apart = worthOf(copies);
  const parts = copies.map((part) => {
    const value = lineTotal(part.unitPrice, part.quantity);
    return { ...part, placed: { value, share: proportionOf(price, value, apart) } };
  });
  const { id: productId, sku, name, unit } = product;
  const unitCost = isCombo(product) ? costOfParts(parts) : costOf(product, terms);
  const line = { productId, sku, name, unit, parts, agreedWeight: null, unitPrice: price, unitCost };
  return withQuantity<NewLine>({ ...line, quantity, total: 0, cost: null, ownDiscount: null }, quantity);
}
