import { eq } from "drizzle-orm";
import type { Fraction } from "#domain/money/money.ts";
import { pesoRateOfMoney } from "#domain/money/peso-value.ts";
import { PAYMENT_KIND_NAMES } from "#domain/orders/payment-kinds.ts";
import { atRate } from "#domain/orders/sale-value.ts";
import { moneyMoved } from "#domain/orders/tenders.ts";
import type { Period } from "#domain/time/periods.ts";
import { type LedgerEntry, ledgerEntries } from "#server/orders/ledger/tables.ts";
import { ORDER_CURRENCY, orders } from "#server/orders/records/tables.ts";
import { users } from "#server/people/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { slicesOf } from "../reports/period.ts";
import { headOf, ORDER_COLUMNS, type OrderHead } from "./order-columns.ts";
import { type Column, inUnits, shownRate } from "./sheet.ts";

/** The sheet of money: a row for each payment and refund. */

const ENTRIES_AT_ONCE = 300;

const KINDS = {
  payment: { es: "Cobro", en: "Payment" },
  refund: { es: "Devolución", en: "Refund" },
  change: { es: "Vuelto", en: "Change" },
};

export interface PaymentRow {
  head: OrderHead;
  entry: LedgerEntry;
  kind: keyof typeof KINDS;
  currency: string;
  /** Negative for a refund. */
  handedOver: number;
  change: number;
  /** The rate that the money was taken at, against the order's currency. */
  takenAt: string | null;
  rate: Fraction | null;
  pesos: number | null;
  orderCurrency: string;
  recordedBy: string | null;
}

interface Found {
  entry: LedgerEntry;
  order: Omit<OrderHead, "day"> & { currency: string };
  recordedBy: string | null;
}

/** A row has one currency, so change in another gets a row of its own. A mistake that was undone gets none. */
function rowsOf({ entry, order, recordedBy }: Found): PaymentRow[] {
  const moved = moneyMoved(entry);
  const shared = { head: headOf(order, entry.createdAt), entry, recordedBy, orderCurrency: order.currency };
  return [...new Set(moved.map(({ currency }) => currency))].map((currency) => {
    const isChange = currency !== entry.currency;
    const net = moved.reduce((sum, each) => sum + (each.currency === currency ? each.amount : 0), 0);
    const handedOver = isChange ? 0 : (moved[0]?.amount ?? 0);
    const money = (isChange && entry.change.find((back) => back.currency === currency)) || entry;
    const rate = pesoRateOfMoney(entry.dayRates, money, order.currency);
    return {
      ...shared,
      kind: isChange ? "change" : entry.kind,
      currency,
      handedOver,
      change: handedOver - net,
      takenAt: money.rate,
      rate,
      pesos: rate && atRate(net, rate),
    };
  });
}

/** `count` is told of each entry, so that a summary agrees with the very rows that were written. */
export async function* paymentRows(
  db: Db,
  period: Period,
  count: (entry: LedgerEntry, rows: PaymentRow[]) => void,
): AsyncGenerator<PaymentRow[]> {
  const { id, reference, channel } = orders;
  const order = { id, reference, channel, currency: ORDER_CURRENCY };
  for await (const slice of slicesOf(db, ledgerEntries.createdAt, period, ENTRIES_AT_ONCE)) {
    const found = await db
      .select({ entry: ledgerEntries, order, recordedBy: users.name })
      .from(ledgerEntries)
      .innerJoin(orders, eq(id, ledgerEntries.orderId))
      .leftJoin(users, eq(users.id, ledgerEntries.recordedBy))
      .where(slice)
      .orderBy(ledgerEntries.createdAt, ledgerEntries.id);
    yield found.flatMap((each) => {
      const rows = rowsOf(each);
      count(each.entry, rows);
      return rows;
    });
  }
}

export const PAYMENT_COLUMNS: Column<PaymentRow>[] = [
  ...ORDER_COLUMNS,
  ["Tipo", "Kind", "text", ({ kind }, language) => KINDS[kind][language]],
  ["Nº de cobro", "Payment no.", "number", ({ entry }) => entry.id],
  ["Comprobante", "Receipt", "text", ({ entry }) => entry.receipt, 18],
  ["Método", "Method", "text", ({ entry }, language) => PAYMENT_KIND_NAMES[entry.method][language], 15],
  ["Entregado", "Handed over", "amount", ({ handedOver }) => inUnits(handedOver)],
  ["Vuelto", "Change", "amount", ({ change }) => inUnits(change)],
  ["Importe", "Amount", "amount", ({ handedOver, change }) => inUnits(handedOver - change)],
  ["Moneda", "Currency", "text", ({ currency }) => currency],
  ["Tasa en CUP", "Rate in CUP", "number", ({ rate }) => shownRate(rate)],
  ["Importe en CUP", "Amount in CUP", "amount", ({ pesos }) => inUnits(pesos)],
  ["Moneda del pedido", "Order's currency", "text", ({ orderCurrency }) => orderCurrency],
  ["Tasa aplicada", "Rate applied", "number", ({ takenAt }) => takenAt && Number(takenAt)],
  ["Anotado por", "Recorded by", "text", ({ recordedBy }) => recordedBy, 18],
];
