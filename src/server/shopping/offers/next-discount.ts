import type { BestDiscount } from "#contract/discounts.ts";
import type { Items } from "#domain/money/code-pricing.ts";
import { formatTotal } from "#domain/money/money.ts";
import { nextDiscount, type Rival } from "#domain/money/next-discount.ts";
import type { Localized } from "#domain/text/language.ts";
import { currencyFormat } from "#server/terms/currencies/present.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";

const toSave = (missing: string, amount: string): Localized => ({
  es: `Faltan ${missing} para ahorrar ${amount}.`,
  en: `Add ${missing} to save ${amount}.`,
});

/** Worded here, which spares every page the texts. */
export function presentNextDiscount(
  items: Items,
  terms: VisitorTerms,
  rival: Rival | undefined,
): BestDiscount["next"] {
  const next = nextDiscount(items, terms, rival);
  if (!next) return undefined;
  const { missing, amount } = next;
  const money = (value: number): string => formatTotal(value, currencyFormat(terms.currency));
  return { missing, amount, message: toSave(money(missing), money(amount))[terms.language] };
}
