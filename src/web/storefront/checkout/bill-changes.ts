import type { Currency } from "#contract/currencies.ts";
import { formatMoney, formatTotal } from "#domain/money.ts";
import { quoteOf, showQuote } from "#domain/rates.ts";
import type { Texts } from "#web/i18n/texts.ts";
import type { Bill } from "./bill.ts";

type SeenLine = [id: number, name: string, quantity: number, price: number, mainPrice: number];

/** The figures of a bill, short enough for a form to post. */
export interface SeenBill {
  code: string;
  rate: string;
  shipping: number | null;
  discount: number;
  total: number;
  lines: SeenLine[];
}

/** The name is only for a line that leaves the cart, and the longest cart must still fit in a request. */
const NAME_LENGTH = 40;

export function seenBill({ quote, currency, shipping, total }: Bill): SeenBill {
  return {
    code: currency.short_name,
    rate: currency.exchange_rate,
    shipping,
    discount: quote.discount.amount,
    total,
    lines: quote.items.map(({ product, quantity }) => [
      product.id,
      product.name.slice(0, NAME_LENGTH),
      quantity,
      product.computed_price,
      product.main_price ?? product.computed_price,
    ]),
  };
}

/** Anyone can post anything, and the server draws the answer. */
export function readSeenBill(posted = ""): SeenBill | undefined {
  try {
    const seen: SeenBill = JSON.parse(posted);
    const figures = [
      seen.shipping ?? 0,
      seen.discount,
      seen.total,
      ...seen.lines.flatMap((line) => [line[2], line[3]]),
    ];
    const isRate = /^\d{1,9}(\.\d{1,30})?$/.exec(seen.rate)?.[0] === seen.rate && Number(seen.rate) > 0;
    return isRate &&
      figures.every(Number.isSafeInteger) &&
      seen.lines.every(([, name]) => typeof name === "string")
      ? seen
      : undefined;
  } catch {
    return undefined;
  }
}

/** The total that was agreed to, and then a sentence for each thing that has changed since. */
export function billChanges(seen: SeenBill, bill: Bill, currencies: Currency[], t: Texts): string[] {
  const { quote, currency } = bill;
  const seenCurrency = currencies.find(({ short_name }) => short_name === seen.code);
  const sentences = seenCurrency ? [t.outbox.agreed(formatTotal(seen.total, seenCurrency))] : [];
  function compare<Figure>(
    subject: string,
    old: Figure,
    now: Figure,
    show: (figure: Figure) => string,
  ): void {
    if (old !== now) sentences.push(t.checkout.changed(subject, show(old), show(now)));
  }
  const money = (amount: number): string => formatMoney(amount, currency);
  const isComparable = seen.code === currency.short_name;

  for (const { product, quantity } of quote.items) {
    const [, , units = 0, price, mainPrice] = seen.lines.find(([id]) => id === product.id) ?? [];
    compare(t.checkout.quantityOf(product.name), units, quantity, String);
    // A new rate moves every price, and is told once.
    if (isComparable && price !== undefined && mainPrice !== (product.main_price ?? product.computed_price))
      compare(product.name, price, product.computed_price, money);
  }
  for (const [id, name, units] of seen.lines)
    if (!quote.items.some(({ product }) => product.id === id))
      compare(t.checkout.quantityOf(name), units, 0, String);
  if (!isComparable) return sentences;

  const pair = { main: currencies.find(({ main }) => main)?.short_name ?? "", other: seen.code };
  compare(t.checkout.rate, seen.rate, currency.exchange_rate, (rate) => showQuote(quoteOf(rate, pair)));
  compare(t.common.discount, seen.discount, quote.discount.amount, money);
  compare(t.common.shipping, seen.shipping ?? 0, bill.shipping ?? 0, money);
  return sentences;
}
