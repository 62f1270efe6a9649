import { type SQL, sql } from "drizzle-orm";
import { type Quantity, toThousandths, UNITS, type Unit } from "#domain/catalog/quantity.ts";
import type { DayRates } from "#domain/money/day-rates.ts";
import { PESOS } from "#domain/money/rates.ts";
import { balanceDue } from "#domain/orders/balance.ts";
import type { Channel } from "#domain/orders/channels.ts";
import type { OrderState } from "#domain/orders/order-states.ts";
import type { Sale, SoldLine } from "#domain/orders/sale-value.ts";
import type { MerchantText } from "#domain/text/language.ts";
import { startOfHavanaDay } from "#domain/time/havana-time.ts";
import type { Period } from "#domain/time/periods.ts";
import { orderLines, orders } from "#server/orders/records/tables.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";
import { remember } from "#server/platform/memo.ts";
import { numberRows, readNumberRows } from "./number-rows.ts";
import { slicesOf } from "./period.ts";

const ORDERS_AT_ONCE = 1000;

export interface StoredLine extends SoldLine {
  id: number;
  /** Its id, or the name of one that was deleted. */
  product: number | MerchantText;
  unit: Unit;
  quantity: Quantity;
}

/** In the order's own currency. */
export interface StoredSale extends Sale {
  id: number;
  lines: StoredLine[];
  /** Which of the period's steps it falls in. */
  position: number;
  channel: Channel;
  currency: string;
  exchangeRate: string;
  dayRates: DayRates;
  unpaid: number;
}

interface Wanted {
  period: Period;
  /** The first day of each step. */
  starts: string[];
  needsDayRates: boolean;
}

interface Slice {
  /** One text, for the reason that `numberRows` gives. No cell is a person's text, and only the last may be null. */
  orders: string | null;
  lines: string;
  /** The names of deleted products, by their line's id. */
  names: Record<string, MerchantText> | null;
}

/** `unit` is its position in `UNITS`. */
type LineCells = [
  order: number,
  id: number,
  product: number,
  unit: number,
  quantity: number,
  goods: number,
  cost?: number,
];

const LINE_CELLS = sql`order_id, id, coalesce(product_id, 0), array_position(${`{${UNITS}}`}::text[], unit) - 1,
  quantity, total - discount, cost`;

const cellsOf = (rows: string | null): string[][] => rows?.split(";").map((row) => row.split(",")) ?? [];

/** One statement, so that no amendment falls between an order and its lines. */
function selectSlice(slice: SQL | undefined, starts: string, needsDayRates: boolean): SQL {
  const dayRates = sql`, coalesce(day_rates->>(currency->>'short_name'), ''), day_rates->>${PESOS}::text`;
  return sql`
    select orders, lines, names
    from (
      select array_agg(id) as ids, string_agg(concat_ws(',',
        id, width_bucket(created_at, ${starts}::timestamptz[]) - 1, state, channel, currency->>'short_name',
        exchange_rate, shipping, total, waived, paid ${needsDayRates ? dayRates : undefined}), ';') as orders
      from ${orders} where ${slice} and state <> 'cancelled') sold,
    lateral (
      select json_object_agg(id, name) filter (where product_id is null) as names, ${numberRows(LINE_CELLS)} as lines
      from ${orderLines} where order_id = any(ids)) goods`;
}

function salesOf({ orders, lines, names }: Slice): StoredSale[] {
  const linesOf = new Map<number, StoredLine[]>();
  for (const [orderId, id, productId, unit, quantity, goods, cost = null] of readNumberRows<LineCells>(lines))
    remember(linesOf, orderId, () => []).push({
      id,
      product: names?.[id] ?? productId,
      unit: UNITS[unit] as Unit,
      quantity: toThousandths(quantity),
      goods,
      cost,
    });
  return cellsOf(orders).map(
    ([id, position, state, channel, currency = "", exchangeRate = "", ...rest]): StoredSale => {
      const [shipping, total, waived, paid, ownRate, pesoRate] = rest;
      const account = {
        state: state as OrderState,
        total: Number(total),
        waived: Number(waived),
        paid: Number(paid),
      };
      return {
        id: Number(id),
        position: Number(position),
        channel: channel as Channel,
        currency,
        exchangeRate,
        dayRates: ownRate && pesoRate ? { [currency]: ownRate, [PESOS]: pesoRate } : {},
        lines: (linesOf.get(Number(id)) ?? []).sort((a, b) => a.id - b.id),
        delivery: Number(shipping),
        waived: account.waived,
        unpaid: balanceDue(account),
      };
    },
  );
}

/** The period's orders that are not cancelled, some at a time. */
export async function* readSales(db: Db, wanted: Wanted): AsyncGenerator<StoredSale[]> {
  const starts = `{${wanted.starts.map((day) => startOfHavanaDay(day).toISOString())}}`;
  for await (const slice of slicesOf(db, orders.createdAt, wanted.period, ORDERS_AT_ONCE))
    yield salesOf(onlyRow(await queryRows<Slice>(db, selectSlice(slice, starts, wanted.needsDayRates))));
}
