import { type SQL, sql } from "drizzle-orm";
import type { Report, StockFigures } from "#contract/admin/reports.ts";
import { toThousandths } from "#domain/catalog/quantity.ts";
import { convert, lineTotal } from "#domain/money/money.ts";
import { stockReservations } from "#server/catalog/inventory/tables.ts";
import { products } from "#server/catalog/products/tables.ts";
import { orderLines, orders } from "#server/orders/records/tables.ts";
import { isOpenOrder } from "#server/orders/views/filters.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";
import { giveWay } from "#server/platform/give-way.ts";
import type { CurrencyRow } from "#server/terms/currencies/tables.ts";
import { numberRows, readNumberRows } from "./number-rows.ts";

/** A combo has no stock and no reservation of its own, so only its parts are here. */
const ON_SALE = sql`select stock as quantity, price, cost from ${products} where stock > 0 and archived_at is null`;

const RESERVED = sql`
  select sum(held.quantity) as quantity, products.price, products.cost
  from ${orders} join ${orderLines} on order_id = orders.id
  join ${stockReservations} held on order_line_id = order_lines.id
  join ${products} on products.id = held.product_id
  where ${isOpenOrder} and held.quantity > 0
  group by products.id`;

type Cells = [quantity: number, price: number, cost?: number];

async function value(db: Db, goods: SQL, { exchangeRate }: CurrencyRow): Promise<StockFigures> {
  await giveWay();
  const query = sql`select ${numberRows(sql`quantity, price, cost`)} as rows from (${goods}) goods`;
  const held = readNumberRows<Cells>(onlyRow(await queryRows<{ rows: string }>(db, query)).rows);
  const worth = (some: Cells[], figure: 1 | 2): number =>
    convert(
      some.reduce((sum, cells) => sum + lineTotal(cells[figure] ?? 0, toThousandths(cells[0])), 0),
      exchangeRate,
    );
  const uncosted = held.filter(([, , cost]) => cost === undefined);
  return {
    products: held.length,
    at_price: worth(held, 1),
    at_cost: worth(held, 2),
    uncosted_products: uncosted.length,
    uncosted_at_price: worth(uncosted, 1),
  };
}

/** At today's costs, regular prices and rate. */
export async function valueStock(db: Db, currency: CurrencyRow): Promise<Report["stock"]> {
  return {
    currency: currency.code,
    on_sale: await value(db, ON_SALE, currency),
    reserved: await value(db, RESERVED, currency),
  };
}
