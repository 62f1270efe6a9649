import { formatTotal } from "#domain/money/money.ts";
import { balanceDue, refundDue } from "#domain/orders/balance.ts";
import type { Language } from "#domain/text/language.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { OrderRow } from "../records/tables.ts";
import { type OrderParts, readOrderParts } from "../views/parts.ts";
import { presentOrder } from "../views/present.ts";
import { LABELS } from "./messages.ts";

/** One "Label: value" line for each fact that has a value. No paragraph when none has. */
export function facts(
  language: Language,
  values: Partial<Record<keyof typeof LABELS, string | null | false>>,
): string[] {
  const lines = Object.entries(values).flatMap(([label, value]) =>
    value ? [`${LABELS[label as keyof typeof LABELS][language]}: ${value}`] : [],
  );
  return lines.length > 0 ? [lines.join("\n")] : [];
}

/** What was ordered, what it costs and where it goes. `known` spares reading parts that the caller has. */
export async function contents(
  db: Db,
  row: OrderRow,
  language: Language,
  known?: OrderParts,
): Promise<string[]> {
  const order = presentOrder(row, known ?? (await readOrderParts(db, [row.id]))(row.id), language);
  const { beneficiary, shipmentData } = order;
  return [
    order.products
      .map((line) => `${line.quantity} × ${line.name}: ${line.calculatedPriceFormatted}`)
      .join("\n"),
    ...facts(language, {
      unsupplied: order.unsupplied.map(({ quantity, name }) => `${quantity} × ${name}`).join(", "),
    }),
    ...facts(language, {
      discount: order.discount && `−${order.discount.amountFormatted}`,
      shipping: shipmentData.amountFormatted,
      total: order.totalFormatted,
      payment: order.paymentMethod,
    }),
    ...facts(language, { recipient: beneficiary && `${beneficiary.name}, ${beneficiary.phone}` }),
    `${shipmentData.label}: ${shipmentData.address}`,
  ];
}

/** What either side still owes. */
export function balance(order: OrderRow, language: Language): string[] {
  const ifAny = (amount: number): string | false => amount > 0 && formatTotal(amount, order.currency);
  // Cash taken at the door may be recorded after the delivery is.
  const due = order.state !== "delivered" && ifAny(balanceDue(order));
  return facts(language, { due, refundDue: ifAny(refundDue(order)) });
}
