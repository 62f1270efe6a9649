import type { Received, Report } from "#contract/admin/reports.ts";
import { pesoRate } from "#domain/money/peso-value.ts";
import { PESOS } from "#domain/money/rates.ts";
import { PAYMENT_KIND_NAMES } from "#domain/orders/payment-kinds.ts";
import {
  addFigures,
  figuresOf,
  marginOf,
  noFigures,
  type SaleFigures,
  totalOf,
} from "#domain/orders/sale-value.ts";
import type { Language, Localized } from "#domain/text/language.ts";
import type { Period } from "#domain/time/periods.ts";
import type { LedgerEntry } from "#server/orders/ledger/tables.ts";
import type { MainCurrency } from "#server/orders/views/main-amounts.ts";
import type { Db } from "#server/platform/database/database.ts";
import { figuresOfSpoiled, readSpoiled, sumStockLosses } from "../reports/losses.ts";
import { addEntry } from "../reports/received.ts";
import type { SoldOrder } from "./line-rows.ts";
import type { PaymentRow } from "./payment-rows.ts";
import { type Column, inUnits } from "./sheet.ts";

export interface SummaryRow {
  label: Localized;
  amount?: number;
  currency?: string;
  count?: number;
}

export const SUMMARY_COLUMNS: Column<SummaryRow>[] = [
  ["Concepto", "Item", "text", ({ label }, language) => label[language], 60],
  ["Importe", "Amount", "amount", ({ amount }) => inUnits(amount), 18],
  ["Moneda", "Currency", "text", ({ currency }) => currency],
  ["Cantidad", "Count", "number", ({ count }) => count],
];

const FIGURES: [es: string, en: string, figure: (figures: SaleFigures) => number | undefined][] = [
  ["Productos", "Goods", ({ goods }) => goods],
  ["Envíos", "Delivery", ({ delivery }) => delivery],
  ["Devoluciones y rebajas", "Refunds and waivers", ({ waived }) => -waived],
  ["Ventas", "Sales", totalOf],
  ["Vendido sin costo anotado", "Sold with no recorded cost", ({ uncosted }) => uncosted],
  ["Costo de lo demás", "Cost of the rest", ({ cost }) => cost],
  [
    "Costo de lo devuelto que no volvió a la venta",
    "Cost of returns not put back on sale",
    ({ spoiled }) => spoiled || undefined,
  ],
  ["Ganancia", "Margin", (figures) => marginOf(figures).amount],
];

const row = (es: string, en: string, cells: Omit<SummaryRow, "label"> = {}): SummaryRow => ({
  label: { es, en },
  ...cells,
});
const GAP = row("", "");

function figuresIn(sums: SaleFigures, currency: string): SummaryRow[] {
  const rows = FIGURES.map(([es, en, figure]) => row(es, en, { amount: figure(sums), currency }));
  const uncosted = row(
    "Devoluciones que no volvieron a la venta, sin costo anotado",
    "Returns not put back on sale, with no recorded cost",
    { count: sums.spoiledUncosted },
  );
  return [...rows.filter(({ amount }) => amount !== undefined), ...(uncosted.count ? [uncosted] : [])];
}

function stockLossRows({ cost, uncosted }: Report["stock_losses"], currency: string): SummaryRow[] {
  const rows = [
    row("Mermas al costo, no restadas de la ganancia", "Stock losses at cost, not taken off the margin", {
      amount: cost,
      currency,
    }),
    row("Mermas sin costo anotado", "Stock losses with no recorded cost", { count: uncosted }),
  ].filter(({ amount, count }) => amount || count);
  return rows.length > 0 ? [GAP, ...rows] : [];
}

/** Adds up the other two sheets as they are written. */
export class Summary {
  readonly #main = noFigures();
  readonly #pesos = noFigures();
  readonly #received: Received[] = [];
  readonly #unrated = { lines: 0, payments: 0 };
  #pesosReceived: number | undefined;

  countSale({ main, pesos, rows }: SoldOrder): void {
    addFigures(this.#main, figuresOf(main));
    if (pesos) addFigures(this.#pesos, figuresOf(pesos));
    else this.#unrated.lines += rows.length;
  }

  countEntry(entry: LedgerEntry, rows: PaymentRow[]): void {
    addEntry(this.#received, entry);
    for (const { pesos } of rows) {
      if (pesos === null) this.#unrated.payments++;
      else this.#pesosReceived = (this.#pesosReceived ?? 0) + pesos;
    }
  }

  /** Read it after the other sheets. */
  async *rows(db: Db, period: Period, main: MainCurrency): AsyncGenerator<SummaryRow[]> {
    const [{ from, to }, mainCode] = [period, main.code];
    for (const spoiled of await readSpoiled(db, period)) {
      const { order } = spoiled;
      addFigures(this.#main, figuresOfSpoiled(spoiled, main.rateOf(order)));
      addFigures(this.#pesos, figuresOfSpoiled(spoiled, pesoRate(order.dayRates, order.currency)));
    }
    yield [
      row(`Del ${from} al ${to}, en hora de La Habana`, `From ${from} to ${to}, in Havana time`),
      row("Pedidos no cancelados", "Orders not cancelled", { count: this.#main.orders }),
      ...figuresIn(this.#main, mainCode),
    ];
    // A store that has always priced in pesos would read the same figures twice.
    const isSame =
      mainCode === PESOS && FIGURES.every(([, , figure]) => figure(this.#main) === figure(this.#pesos));
    if (this.#pesos.orders + this.#pesos.spoiled > 0 && !isSame)
      yield [
        GAP,
        row("Pedidos en CUP, a la tasa de su día", "Orders in CUP, at their day's rate", {
          count: this.#pesos.orders,
        }),
        ...figuresIn(this.#pesos, PESOS),
      ];
    yield [...stockLossRows(await sumStockLosses(db, period), mainCode), GAP, ...this.#moneyRows()];
    const { lines, payments } = this.#unrated;
    if (lines + payments > 0)
      yield [
        GAP,
        row("Filas de ventas sin tasa en CUP", "Rows of sales with no rate in CUP", { count: lines }),
        row("Filas de cobros sin tasa en CUP", "Rows of payments with no rate in CUP", { count: payments }),
      ];
  }

  #moneyRows(): SummaryRow[] {
    const rows = this.#received.map(({ method, currency, net }) => {
      const name = (language: Language): string => PAYMENT_KIND_NAMES[method][language];
      return row(`Dinero recibido: ${name("es")}`, `Money received: ${name("en")}`, {
        amount: net,
        currency,
      });
    });
    if (this.#pesosReceived === undefined) return rows;
    const inPesos = { amount: this.#pesosReceived, currency: PESOS };
    return [
      ...rows,
      row("Dinero recibido en total, a la tasa de su día", "All money received, at its day's rate", inPesos),
    ];
  }
}
