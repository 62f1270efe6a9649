import { roomBeside } from "#domain/catalog/availability.ts";
import { isInStock } from "#domain/catalog/listing.ts";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { showQuantity } from "#domain/catalog/quantity.ts";
import { inLanguage, type Language, type Localized } from "#domain/text/language.ts";
import { type SaleLine, takenByLines } from "#server/catalog/inventory/availability.ts";
import { saleMessages } from "#server/catalog/inventory/messages.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { listMessages } from "./messages.ts";

export function amountOf(quantity: Quantity | null, { unit }: Pick<ProductRow, "unit">): string {
  return showQuantity(quantity ?? 0, unit);
}

/** Why that much more of a product does not fit beside these lines, unless it is simply that no more is left. */
export function whyLimited(
  product: Sellable,
  more: Quantity,
  lines: SaleLine[],
  language: Language,
): Localized | undefined {
  const held = lines.find((line) => line.product.id === product.id)?.quantity ?? 0;
  const taken = takenByLines(lines.filter((line) => line.product.id !== product.id));
  const room = roomBeside<ProductRow>(product, taken);
  if (!room || held + more <= room.available) return undefined;
  const { limit, cause } = room;
  const [name, most] = [inLanguage(cause.name, language), amountOf(cause[limit], cause)];
  if (limit === "maxPerOrder")
    return saleMessages.overMax(name, most, taken.has(cause.id) || cause !== product);
  return taken.has(cause.id) ? listMessages.shared(name, most) : undefined;
}

/** `lines` are the cart's, with what was added. */
export function explainShortage(
  product: Sellable,
  added: Quantity,
  wanted: Quantity,
  lines: SaleLine[],
  language: Language,
): string {
  const name = inLanguage(product.name, language);
  if (!isInStock(product)) return saleMessages.soldOut(name)[language];
  const sentences = [
    listMessages.fellShort(name, amountOf(added, product), amountOf(wanted, product)),
    whyLimited(product, wanted - added, lines, language),
  ];
  return sentences.flatMap((text) => text?.[language] ?? []).join(" ");
}
