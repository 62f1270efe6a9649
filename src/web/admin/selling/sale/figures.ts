import type { SaleProduct, SellingStart } from "#contract/admin/selling.ts";
import type { StaffQuote, StaffQuoteInput } from "#contract/admin/staff-orders.ts";
import { toThousandths } from "#domain/catalog/quantity.ts";
import { WHOLE_PRICE } from "#domain/money/discounts.ts";
import { lineTotal, shareOf } from "#domain/money/money.ts";
import { paymentCurrency } from "#domain/money/payment-currency.ts";
import { amountDue } from "#domain/money/pricing.ts";
import { shownUnitPrice } from "#domain/money/shown-price.ts";
import { readAmount } from "#domain/money/typed-amount.ts";
import { quantityOf } from "./lines.ts";
import type { Line, Sale } from "./sale.ts";

/** What a sale asks the server to price, and what it comes to until the answer arrives. */

export type Channel = "counter" | "chat";

/** Undefined for an empty field, and null for one that cannot be read. */
export function typedAmount(typed: string | undefined, currency: string): number | null | undefined {
  return typed?.trim() ? readAmount(typed, currency) : undefined;
}

/** As `typedAmount`, in basis points. */
export function typedShare(typed = ""): number | null | undefined {
  const share = typed.trim() ? readAmount(typed.replace(/%\s*$/, "")) : undefined;
  return share && share > WHOLE_PRICE ? null : share;
}

/** A form or a currency that the sale names may have been taken away since. */
function termsOf(sale: Sale, start: SellingStart): { payment?: number; currency: string } {
  const form = start.payment_forms.find(({ id }) => String(id) === sale.fields.payment);
  const taken = form?.currencies ?? start.currencies.map(({ code }) => code);
  return { payment: form?.id, currency: paymentCurrency(taken, sale.currency || start.currency) };
}

export type Asked = StaffQuoteInput & { currency: string };

/** Leaves out what cannot be read, so that the rest is still priced. */
export function askedOf(sale: Sale, start: SellingStart, channel: Channel): Asked {
  const { payment, currency } = termsOf(sale, start);
  const { fields } = sale;
  const mayReduce = start.discount_limit > 0;
  const isPickup = fields.shipping_method === "local_pickup";
  const method = channel === "counter" ? channel : isPickup ? "local_pickup" : "home_shipping";
  return {
    lines: sale.lines.flatMap((line) => {
      const quantity = quantityOf(line);
      const unit_price = (mayReduce ? typedAmount(line.price[currency], currency) : null) ?? undefined;
      return quantity === null ? [] : { product_id: line.product.id, quantity, unit_price };
    }),
    payment,
    currency,
    shipping_method: method,
    coupon: sale.coupon?.trim() || undefined,
    customer_phone: (sale.coupon && fields.phone?.trim()) || undefined,
    ...(method === "home_shipping" && {
      province: fields.province || start.province || undefined,
      municipality: fields.municipality || undefined,
      shipping: typedAmount(sale.shipping[currency], currency) ?? undefined,
    }),
    ...(mayReduce &&
      (sale.percent === undefined
        ? { discount: typedAmount(sale.discount[currency], currency) ?? undefined }
        : { discount_share: typedShare(sale.percent) ?? undefined })),
  };
}

export function priceOf(product: SaleProduct, currency: string, quantity = 0): number {
  return shownUnitPrice({ product: product.prices[currency] ?? { computed_price: 0 }, quantity });
}

export interface LineFigures {
  listed: number;
  total: number;
  /** What the server last said of this product's line. */
  quoted: StaffQuote["lines"][number] | undefined;
}

export interface Figures
  extends Pick<StaffQuote, "subtotal" | "store_discount" | "discount" | "shipping" | "total"> {
  ofLine(line: Line): LineFigures;
}

/** `latest` may be for an earlier state of the sale: it then gives only what the browser cannot work out. */
export function figuresOf(
  sale: Sale,
  asked: Asked,
  latest: StaffQuote | undefined,
  isCurrent: boolean,
): Figures {
  const quote = latest?.currency === asked.currency && asked.lines.length > 0 ? latest : undefined;
  function ofLine({ product }: Line): LineFigures {
    const isOwn = ({ product_id }: { product_id: number }): boolean => product_id === product.id;
    const { quantity = 0, unit_price } = asked.lines.find(isOwn) ?? {};
    const quoted = quote?.lines.find(isOwn);
    const listed =
      quoted?.quantity === quantity ? quoted.listed_price : priceOf(product, asked.currency, quantity);
    return { listed, quoted, total: lineTotal(unit_price ?? listed, toThousandths(quantity)) };
  }
  if (quote && isCurrent) return { ...quote, ofLine };
  const subtotal = sale.lines.reduce((sum, line) => sum + ofLine(line).total, 0);
  const store_discount = quote?.store_discount ?? null;
  const goods = amountDue(subtotal, store_discount?.amount ?? 0);
  const discount = Math.min(goods, asked.discount ?? shareOf(goods, asked.discount_share ?? 0));
  const shipping =
    asked.shipping_method === "home_shipping" ? (asked.shipping ?? quote?.shipping ?? null) : 0;
  return {
    subtotal,
    store_discount,
    discount,
    shipping,
    total: amountDue(goods, discount, shipping ?? 0),
    ofLine,
  };
}
