import { and, eq, ne, type SQL, sql } from "drizzle-orm";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import type { Fraction } from "#domain/money/money.ts";
import { pesoRate } from "#domain/money/peso-value.ts";
import { convertSale, type Sale, type SoldLine } from "#domain/orders/sale-value.ts";
import { inLanguage } from "#domain/text/language.ts";
import type { Period } from "#domain/time/periods.ts";
import { ORDER_CURRENCY, orderHistory, orderLines, orders } from "#server/orders/records/tables.ts";
import type { MainCurrency } from "#server/orders/views/main-amounts.ts";
import type { Db } from "#server/platform/database/database.ts";
import { remember } from "#server/platform/memo.ts";
import { slicesOf } from "../reports/period.ts";
import { headOf, ORDER_COLUMNS, type OrderHead } from "./order-columns.ts";
import { type Column, inUnits, shownRate } from "./sheet.ts";

/** The sheet of sales: a row for each line, delivery and waived amount. */

const ORDERS_AT_ONCE = 100;

const KINDS = {
  product: { es: "Producto", en: "Product" },
  delivery: { es: "Envío", en: "Delivery" },
  waived: { es: "Devolución o rebaja", en: "Refund or waiver" },
};

/** One statement, so that no amendment falls between an order and its lines. */
function selectLines(db: Db, slice: SQL | undefined) {
  const { id, reference, channel, exchangeRate, dayRates, shipping, waived, createdAt } = orders;
  const { sku, name, unit, quantity, unitPrice, total, discount, cost } = orderLines;
  const enteredBy = sql<string | null>`(
    select user_name from ${orderHistory} where order_id = orders.id order by id limit 1)`;
  return db
    .select({
      order: {
        id,
        reference,
        channel,
        currency: ORDER_CURRENCY,
        exchangeRate,
        dayRates,
        shipping,
        waived,
        createdAt,
        enteredBy,
      },
      line: { sku, name, unit, quantity, unitPrice, total, discount, cost },
    })
    .from(orders)
    .innerJoin(orderLines, eq(orderLines.orderId, id))
    .where(and(slice, ne(orders.state, "cancelled")))
    .orderBy(createdAt, id, orderLines.id);
}
type Found = Awaited<ReturnType<typeof selectLines>>[number];

export interface LineRow {
  head: OrderHead;
  order: Found["order"];
  kind: keyof typeof KINDS;
  line?: Found["line"];
  rate: Fraction | null;
  /** The row's amount and cost in the order's currency, in the main one, and in pesos if the rate is known. */
  own: SoldLine;
  main: SoldLine;
  pesos: SoldLine | null;
  mainCode: string;
}

export interface SoldOrder {
  rows: LineRow[];
  main: Sale;
  pesos: Sale | null;
}

function soldOrder(order: Found["order"], lines: Found["line"][], mainCurrency: MainCurrency): SoldOrder {
  const own = {
    lines: lines.map(({ total, discount, cost }) => ({ goods: total - discount, cost })),
    delivery: order.shipping,
    waived: order.waived,
  };
  const rate = pesoRate(order.dayRates, order.currency);
  const [main, pesos] = [convertSale(own, mainCurrency.rateOf(order)), rate && convertSale(own, rate)];
  const shared = { head: headOf(order, order.createdAt), order, rate, mainCode: mainCurrency.code };
  const row = (kind: LineRow["kind"], part: (sale: Sale) => Partial<SoldLine> | undefined): LineRow => {
    const of = (sale: Sale): SoldLine => ({ goods: 0, cost: null, ...part(sale) });
    return { ...shared, kind, own: of(own), main: of(main), pesos: pesos && of(pesos) };
  };
  const rows: LineRow[] = lines.map((line, at) => ({ ...row("product", (sale) => sale.lines[at]), line }));
  if (own.delivery > 0) rows.push(row("delivery", ({ delivery }) => ({ goods: delivery })));
  if (own.waived > 0) rows.push(row("waived", ({ waived }) => ({ goods: -waived })));
  return { rows, main, pesos };
}

/** `count` is told of each order, so that a summary agrees with the very rows that were written. */
export async function* lineRows(
  db: Db,
  period: Period,
  main: MainCurrency,
  count: (sold: SoldOrder) => void,
): AsyncGenerator<LineRow[]> {
  for await (const slice of slicesOf(db, orders.createdAt, period, ORDERS_AT_ONCE)) {
    const found = new Map<number, { order: Found["order"]; lines: Found["line"][] }>();
    for (const { order, line } of await selectLines(db, slice))
      remember(found, order.id, () => ({ order, lines: [] })).lines.push(line);
    const sold = [...found.values()].map(({ order, lines }) => soldOrder(order, lines, main));
    for (const each of sold) count(each);
    yield sold.flatMap(({ rows }) => rows);
  }
}

const EACH = { es: "unidad", en: "each" };

export const LINE_COLUMNS: Column<LineRow>[] = [
  ...ORDER_COLUMNS,
  ["Tipo", "Kind", "text", ({ kind }, language) => KINDS[kind][language], 19],
  ["SKU", "SKU", "text", ({ line }) => line?.sku],
  ["Producto", "Product", "text", ({ line }, language) => line && inLanguage(line.name, language), 36],
  ["Unidad", "Unit", "text", ({ line }, language) => (line?.unit === "each" ? EACH[language] : line?.unit)],
  ["Cantidad", "Quantity", "number", ({ line }) => line && fromThousandths(line.quantity)],
  ["Precio", "Price", "amount", ({ line }) => inUnits(line?.unitPrice)],
  ["Descuento", "Discount", "amount", ({ line }) => inUnits(line?.discount)],
  ["Importe", "Amount", "amount", ({ own }) => inUnits(own.goods)],
  ["Costo", "Cost", "amount", ({ own }) => inUnits(own.cost)],
  ["Moneda", "Currency", "text", ({ order }) => order.currency],
  ["Tasa en CUP", "Rate in CUP", "number", ({ rate }) => shownRate(rate)],
  ["Importe en CUP", "Amount in CUP", "amount", ({ pesos }) => inUnits(pesos?.goods)],
  ["Costo en CUP", "Cost in CUP", "amount", ({ pesos }) => inUnits(pesos?.cost)],
  ["Importe en moneda principal", "Amount in main currency", "amount", ({ main }) => inUnits(main.goods)],
  ["Costo en moneda principal", "Cost in main currency", "amount", ({ main }) => inUnits(main.cost)],
  ["Moneda principal", "Main currency", "text", ({ mainCode }) => mainCode],
  ["Anotado por", "Recorded by", "text", ({ order }) => order.enteredBy, 18],
];
