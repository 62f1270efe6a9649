import type { Order } from "#contract/orders.ts";
import { fromThousandths, showAmount, showLine, showQuantity, weightUnit } from "#domain/catalog/quantity.ts";
import type { CurrencyFormat } from "#domain/money/money.ts";
import { formatTotal } from "#domain/money/money.ts";
import type { Language } from "#domain/text/language.ts";
import { inLanguage } from "#domain/text/language.ts";
import type { Amendment, AmendmentRow, Item } from "../records/tables.ts";

export function presentItem(
  { name, quantity, unit }: Omit<Item, "productId">,
  language: Language,
): Order["unsupplied"][number] {
  return { name: inLanguage(name, language), quantity: fromThousandths(quantity), unit: weightUnit(unit) };
}

const inSpanish = {
  reduction: (item: string) => `No pudimos servirlo y no se cobra: ${item}`,
  return: (item: string) => `Devolución: ${item}`,
  claim: (item: string) => `No se cobra, por reclamación: ${item}`,
  addition: (item: string) => `Añadimos: ${item}`,
  weighing: (name: string, before: string, weight: string) => `${name}: pesó ${weight}, en vez de ${before}`,
  substitution: (item: string, replacement: string) => `Cambiamos ${item} por ${replacement}`,
  inCombo: (combo: string) => ` (en ${combo})`,
  shipping: (from: string, to: string) => `El envío pasó de ${from} a ${to}`,
  recipient: "Corregimos los datos de quien recibe",
  address: "Corregimos la dirección de entrega",
};

const WORDING: Record<Language, typeof inSpanish> = {
  es: inSpanish,
  en: {
    reduction: (item) => `Not supplied, and not charged: ${item}`,
    return: (item) => `Returned: ${item}`,
    claim: (item) => `Not charged, after a claim: ${item}`,
    addition: (item) => `Added: ${item}`,
    weighing: (name, before, weight) => `${name}: weighed ${weight}, instead of ${before}`,
    substitution: (item, replacement) => `Instead of ${item}, you get ${replacement}`,
    inCombo: (combo) => ` (in ${combo})`,
    shipping: (from, to) => `Shipping went from ${from} to ${to}`,
    recipient: "We corrected the recipient's details",
    address: "We corrected the delivery address",
  },
};

function describeGoods(change: Extract<Amendment, { item: Item }>, language: Language): string {
  const words = WORDING[language];
  const item = presentItem(change.item, language);
  if (change.kind === "substitution")
    return words.substitution(showLine(item), showLine(presentItem(change.replacement, language)));
  if (change.kind === "return" && change.isClaim) return words.claim(showLine(item));
  if (change.kind !== "weighing") return words[change.kind](showLine(item));
  const weight = showQuantity(change.weight, item.unit);
  return words.weighing(item.name, showAmount(item.quantity, item.unit), weight);
}

/** A change in one sentence, for the buyer and the team alike. */
export function describeAmendment(change: Amendment, currency: CurrencyFormat, language: Language): string {
  const words = WORDING[language];
  if ("item" in change)
    return (
      describeGoods(change, language) +
      (change.combo ? words.inCombo(inLanguage(change.combo, language)) : "")
    );
  if (change.kind !== "shipping") return words[change.kind];
  return words.shipping(formatTotal(change.from, currency), formatTotal(change.to, currency));
}

/** The whole products that were taken off, each with its row. */
export function reductionsAmong(amendments: AmendmentRow[]): (AmendmentRow & { item: Item })[] {
  return amendments.flatMap((row) =>
    row.change.kind === "reduction" && !row.change.combo ? [{ ...row, item: row.change.item }] : [],
  );
}
