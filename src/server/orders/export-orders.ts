import { setImmediate } from "node:timers/promises";
import { and, desc, lt } from "drizzle-orm";
import type { OrderFilters } from "#contract/admin-orders.ts";
import { balanceDue, refundDue } from "#domain/balance.ts";
import { havanaDay } from "#domain/havana-time.ts";
import { inLanguage, type Language } from "#domain/language.ts";
import { toDecimal } from "#domain/money.ts";
import { ORDER_STATE_NAMES } from "#domain/order-states.ts";
import { fullName } from "../accounts/present.ts";
import { BYTE_ORDER_MARK, toCsv } from "../platform/csv.ts";
import type { Db } from "../platform/database/database.ts";
import { SHIPPING_LABELS } from "../shipping/messages.ts";
import { filterOrders } from "./filters.ts";
import { readLines } from "./parts.ts";
import { type OrderLineRow, type OrderRow, orders } from "./tables.ts";

const BATCH = 500;

type Cell = (order: OrderRow, language: Language, lines: OrderLineRow[]) => string | null | undefined;

const COLUMNS: [es: string, en: string, cell: Cell][] = [
  ["Referencia", "Reference", (order) => order.reference],
  ["Fecha", "Date", (order) => havanaDay(order.createdAt)],
  ["Estado", "State", (order, language) => ORDER_STATE_NAMES[order.state][language]],
  ["Cliente", "Buyer", ({ buyer }) => buyer && fullName(buyer)],
  ["Teléfono del cliente", "Buyer's phone", ({ buyer }) => buyer?.phone],
  ["Correo del cliente", "Buyer's email", ({ buyer }) => buyer?.email],
  ["Recibe", "Recipient", ({ beneficiary }) => beneficiary && fullName(beneficiary)],
  ["Teléfono de quien recibe", "Recipient's phone", ({ beneficiary }) => beneficiary?.phone],
  ["Entrega", "Delivery", (order, language) => SHIPPING_LABELS[order.shippingMethod][language]],
  ["Provincia", "Province", (order) => order.province],
  ["Municipio", "Municipality", (order) => order.municipality],
  ["Dirección", "Address", (order) => order.address],
  [
    "Productos",
    "Products",
    (_, language, lines) =>
      lines.map(({ quantity, name }) => `${quantity} × ${inLanguage(name, language)}`).join(" | "),
  ],
  ["Forma de pago", "Payment method", (order, language) => inLanguage(order.paymentFormName, language)],
  ["Moneda", "Currency", (order) => order.currency.short_name],
  ["Tasa de cambio", "Exchange rate", (order) => order.exchangeRate],
  ["Subtotal", "Subtotal", (order) => toDecimal(order.subtotal)],
  ["Descuento", "Discount", (order) => toDecimal(order.discount)],
  ["Envío", "Shipping", (order) => toDecimal(order.shipping)],
  ["Total", "Total", (order) => toDecimal(order.total)],
  ["Rebajado", "Taken off the price", (order) => toDecimal(order.waived)],
  ["Cobrado", "Received", (order) => toDecimal(order.paid)],
  ["Por cobrar", "To collect", (order) => toDecimal(balanceDue(order))],
  ["Por devolver", "To refund", (order) => toDecimal(refundDue(order))],
];

/** A batch is read only when the one before has been sent, so memory does not grow with the store. */
export async function* ordersAsCsv(
  db: Db,
  filters: OrderFilters,
  language: Language,
): AsyncGenerator<Buffer> {
  yield Buffer.from(BYTE_ORDER_MARK + toCsv([COLUMNS.map(([es, en]) => ({ es, en })[language])]));
  const wanted = filterOrders(filters);
  let last: OrderRow | undefined;
  do {
    const rows = await db
      .select()
      .from(orders)
      .where(and(wanted, last && lt(orders.id, last.id)))
      .orderBy(desc(orders.id))
      .limit(BATCH);
    const linesOf = await readLines(
      db,
      rows.map(({ id }) => id),
    );
    yield Buffer.from(
      toCsv(rows.map((order) => COLUMNS.map(([, , cell]) => cell(order, language, linesOf(order.id))))),
    );
    last = rows[BATCH - 1];
    // The embedded database answers without ever letting other requests in.
    await setImmediate();
  } while (last);
}
