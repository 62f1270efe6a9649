import type { AdminOrder } from "#contract/admin/orders.ts";
import type { StoreInfo } from "#contract/settings.ts";
import { showAmount as showQuantity } from "#domain/catalog/quantity.ts";
import { showRate } from "#domain/money/rates.ts";
import { PAYMENT_KIND_NAMES } from "#domain/orders/payment-kinds.ts";
import type { Language } from "#domain/text/language.ts";
import { formatHavanaTime } from "#domain/time/time-zone.ts";
import { bold, paragraphs, plain } from "#domain/whatsapp/links.ts";
import { showAmount, showFigure } from "../../amounts.ts";
import { isStanding } from "../refunding.ts";
import { receiptTexts } from "./texts.ts";

/** What a receipt says, the same on paper and as a message. */

export interface ReceiptRow {
  /** On a line of its own, above the rest. */
  name?: string;
  text: string;
  amount?: string;
  /** On a line of its own, below the rest. */
  note?: string;
  isStrong?: boolean;
}

export type Receipt = Record<"store" | "sale" | "goods" | "sums" | "money" | "foot", ReceiptRow[]>;

function rowsOf(...rows: (ReceiptRow | string | false | null | undefined)[]): ReceiptRow[] {
  return rows.flatMap((row) => (!row ? [] : typeof row === "string" ? { text: row } : row));
}

/** A payment recorded by mistake, and its undoing, are none of the customer's business. */
function moneyRows({ ledger, currency: own }: AdminOrder, language: Language): ReceiptRow[] {
  const o = receiptTexts[language];
  const rateOf = ({ currency, rate }: { currency: string; rate: string | null }): string | null =>
    rate && showRate(own, currency, rate);
  return ledger.filter(isStanding).flatMap((entry) => {
    const method = PAYMENT_KIND_NAMES[entry.method][language];
    return [
      {
        text: entry.kind === "refund" ? `${o.refund} (${method})` : method,
        amount: showAmount(entry.amount - entry.undone, entry.currency),
        note: [rateOf(entry), entry.receipt].filter(Boolean).join(" · "),
      },
      ...entry.change.map((back) => ({
        text: o.change,
        amount: showAmount(back.amount, back.currency),
        note: (back.currency !== entry.currency && rateOf(back)) || "",
      })),
    ];
  });
}

export function receiptOf(
  order: AdminOrder,
  store: Pick<StoreInfo, "store_name" | "store_address" | "store_phone">,
  language: Language,
): Receipt {
  const o = receiptTexts[language];
  const { cancelled } = order.status;
  const sum = (text: string, amount: number, isStrong = false): ReceiptRow | false =>
    amount !== 0 && { text, amount: showAmount(amount, order.currency), isStrong };
  const server = order.entered_by ?? order.ledger.filter(isStanding).find(({ by }) => by)?.by;
  return {
    store: rowsOf(
      { text: store.store_name, isStrong: true },
      store.store_address,
      store.store_phone && o.phone(store.store_phone),
    ),
    sale: rowsOf(
      { text: o.number(order.id), isStrong: true },
      cancelled && { text: o.cancelled, isStrong: true },
      o.reference(order.reference),
      formatHavanaTime(new Date(order.createdAt), language),
      order.buyer_name && o.customer(order.buyer_name),
    ),
    goods: order.products.map(({ name, quantity, unit, unitPrice, calculatedPrice, is_estimate }) => ({
      name: is_estimate ? `${name} (${o.estimate})` : name,
      text: `${showQuantity(quantity, unit)} × ${showFigure(unitPrice)}`,
      amount: showFigure(calculatedPrice),
    })),
    sums: rowsOf(
      Boolean(order.discount?.amount || order.shipmentData.amount) && sum(o.subtotal, order.subtotal),
      order.coupon && o.coupon(order.coupon),
      sum(o.discount, -(order.discount?.amount ?? 0)),
      sum(o.shipping, order.shipmentData.amount),
      { text: o.total, amount: showAmount(order.total, order.currency), isStrong: true },
      !cancelled && sum(o.waived, -order.waived),
    ),
    money: rowsOf(
      ...moneyRows(order, language),
      sum(o.due, order.due, true),
      sum(o.refundDue, order.refundDue, true),
    ),
    foot: rowsOf(server && o.servedBy(server), !cancelled && o.thanks),
  };
}

/** With WhatsApp's mark for bold, which reads well enough anywhere else. */
export function receiptAsText(receipt: Receipt): string {
  const asLine = ({ name, text, amount, note, isStrong }: ReceiptRow): string => {
    const line = name ? `${name}: ${text} = ${amount}` : amount ? `${text}: ${amount}` : text;
    return (isStrong ? bold : plain)(note ? `${line} (${note})` : line);
  };
  return paragraphs(...Object.values(receipt).map((rows) => rows.map(asLine)));
}
