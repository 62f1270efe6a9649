import type { OrderInput } from "#contract/checkout.ts";
import { fromThousandths, showAmount } from "#domain/catalog/quantity.ts";
import { convertPrice, formatMoney, formatTotal } from "#domain/money/money.ts";
import { quoteOf, showQuote } from "#domain/money/rates.ts";
import { inLanguage, type Language, type Localized } from "#domain/text/language.ts";
import { currencyFormat } from "#server/terms/currencies/present.ts";
import type { StoreTerms } from "#server/terms/store-terms/terms.ts";
import { changeMessages } from "./messages.ts";
import type { Checkout } from "./quote.ts";

/** The total that was agreed to, and then a sentence for each figure that has changed since. */
function billChanges(checkout: Checkout, store: StoreTerms, input: OrderInput, language: Language): string[] {
  const { priced, terms } = checkout;
  const { expected_bill: seen, expected_total, expected_currency = terms.currency.code } = input;
  if (!seen) return [];
  const texts = changeMessages[language];
  const sentences: string[] = [];
  function compare<Figure>(
    subject: string,
    old: Figure,
    now: Figure,
    show: (figure: Figure) => string,
  ): void {
    if (show(old) !== show(now)) sentences.push(texts.changed(subject, show(old), show(now)));
  }
  const money = (amount: number): string => formatMoney(amount, currencyFormat(terms.currency));
  const isComparable = expected_currency === terms.currency.code;

  const seenCurrency = store.currencies.find(({ code }) => code === expected_currency);
  if (seenCurrency && expected_total !== undefined)
    sentences.push(texts.agreed(formatTotal(expected_total, currencyFormat(seenCurrency))));

  for (const { product, quantity, unitPrice } of priced.lines) {
    const name = inLanguage(product.name, language);
    const [, , units = 0, price] = seen.lines.find(([id]) => id === product.id) ?? [];
    compare(texts.quantityOf(name), units, fromThousandths(quantity), (amount) =>
      showAmount(amount, product.unit),
    );
    // A new rate moves every price, and is told once.
    const atSeenRate = convertPrice(unitPrice.inMain, { ...terms, exchangeRate: seen.rate });
    if (isComparable && price !== undefined && price !== atSeenRate)
      compare(name, price, unitPrice.computed, money);
  }
  for (const [id, name, units] of seen.lines)
    if (!priced.lines.some(({ product }) => product.id === id))
      compare(texts.quantityOf(name), units, 0, String);
  if (!isComparable) return sentences;

  const pair = { main: store.mainCurrency.code, other: expected_currency };
  compare(texts.rate, seen.rate, terms.exchangeRate, (rate) => showQuote(quoteOf(rate, pair)));
  compare(texts.discount, seen.discount, priced.best?.amount ?? 0, money);
  compare(texts.shipping, seen.shipping, priced.shipping, money);
  return sentences;
}

/** A refusal's text, with a line under it for each change. */
export function withChanges(
  text: Localized,
  checkout: Checkout,
  store: StoreTerms,
  input: OrderInput,
): Localized {
  const lines = (language: Language): string =>
    [text[language], ...billChanges(checkout, store, input, language)].join("\n• ");
  return { es: lines("es"), en: lines("en") };
}
