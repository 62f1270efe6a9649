import { setImmediate } from "node:timers/promises";
import { and, desc, lt } from "drizzle-orm";
import type { OrderFilters } from "#contract/admin/orders.ts";
import { showLine } from "#domain/catalog/quantity.ts";
import { toDecimal } from "#domain/money/money.ts";
import { type Quote, quoteOf } from "#domain/money/rates.ts";
import { balanceDue, refundDue } from "#domain/orders/balance.ts";
import { ORDER_STATE_NAMES } from "#domain/orders/order-states.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { fullName } from "#server/people/accounts/present.ts";
import { BYTE_ORDER_MARK, toCsv } from "#server/platform/csv.ts";
import type { Db } from "#server/platform/database/database.ts";
import { DELIVERY_LABELS } from "#server/terms/zones/messages.ts";
import { type OrderLineRow, type OrderRow, orders } from "../records/tables.ts";
import { presentItem } from "../views/amendment-text.ts";
import { filterOrders } from "../views/filters.ts";
import { readMainOfOrders } from "../views/main-amounts.ts";
import { readLines } from "../views/parts.ts";

const BATCH = 500;

interface Row extends OrderRow {
  lines: OrderLineRow[];
  /** The order's rate, the way round that the merchant types it. */
  quote: Quote;
}

type Cell = (order: Row, language: Language) => string | null | undefined;

const COLUMNS: [es: string, en: string, cell: Cell][] = [
  ["Referencia", "Reference", (order) => order.reference],
  ["Fecha", "Date", (order) => havanaDay(order.createdAt)],
  ["Estado", "State", (order, language) => ORDER_STATE_NAMES[order.state][language]],
  ["Cliente", "Buyer", ({ buyer }) => buyer && fullName(buyer)],
  ["Teléfono del cliente", "Buyer's phone", ({ buyer }) => buyer?.phone],
  ["Correo del cliente", "Buyer's email", ({ buyer }) => buyer?.email],
  ["Recibe", "Recipient", ({ beneficiary }) => beneficiary && fullName(beneficiary)],
  ["Teléfono de quien recibe", "Recipient's phone", ({ beneficiary }) => beneficiary?.phone],
  ["Entrega", "Delivery", (order, language) => DELIVERY_LABELS[order.shippingMethod][language]],
  ["Provincia", "Province", (order) => order.province],
  ["Municipio", "Municipality", (order) => order.municipality],
  ["Dirección", "Address", (order) => order.address],
  [
    "Productos",
    "Products",
    ({ lines }, language) => lines.map((line) => showLine(presentItem(line, language))).join(" | "),
  ],
  ["Forma de pago", "Payment method", (order, language) => inLanguage(order.paymentFormName, language)],
  ["Moneda", "Currency", (order) => order.currency.short_name],
  ["Tasa de cambio", "Exchange rate", ({ quote }) => quote.rate],
  ["Subtotal", "Subtotal", (order) => toDecimal(order.subtotal)],
  ["Descuento", "Discount", (order) => toDecimal(order.discount)],
  ["Envío", "Shipping", (order) => toDecimal(order.shipping)],
  ["Total", "Total", (order) => toDecimal(order.total)],
  ["Rebajado", "Taken off the price", (order) => toDecimal(order.waived)],
  ["Cobrado", "Received", (order) => toDecimal(order.paid)],
  ["Por cobrar", "To collect", (order) => toDecimal(balanceDue(order))],
  ["Por devolver", "To refund", (order) => toDecimal(refundDue(order))],
  // New columns go last, so that a merchant's formulas find the other columns in place.
  [
    "Unidad de la tasa",
    "Unit of the rate",
    ({ quote: { currency, unit } }, language) =>
      currency === unit ? null : `${currency} ${language === "es" ? "por" : "per"} ${unit}`,
  ],
  ["Día de entrega", "Delivery day", (order) => order.deliveryDay],
  ["Otro teléfono", "Second phone", (order) => order.secondPhone],
  ["Nota para el mensajero", "Note for the courier", (order) => order.courierNote],
  ["Mensaje de regalo", "Gift message", (order) => order.giftMessage],
];

/** A batch is read only when the one before has been sent, so memory does not grow with the store. */
export async function* ordersAsCsv(
  db: Db,
  filters: OrderFilters,
  now: Date,
  language: Language,
): AsyncGenerator<Buffer> {
  yield Buffer.from(BYTE_ORDER_MARK + toCsv([COLUMNS.map(([es, en]) => ({ es, en })[language])]));
  const wanted = filterOrders(filters, now);
  const mainOf = await readMainOfOrders(db);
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
    const cellsOf = (order: OrderRow): ReturnType<Cell>[] => {
      const quote = quoteOf(order.exchangeRate, { main: mainOf(order.id), other: order.currency.short_name });
      const row = { ...order, lines: linesOf(order.id), quote };
      return COLUMNS.map(([, , cell]) => cell(row, language));
    };
    yield Buffer.from(toCsv(rows.map(cellsOf)));
    last = rows[BATCH - 1];
    // The embedded database answers without ever letting other requests in.
    await setImmediate();
  } while (last);
}
