import { parse } from "csv-parse/sync";
import { expect } from "vitest";
import type { Report } from "#contract/admin/reports.ts";
import { PAYMENT_KIND_NAMES } from "#domain/orders/payment-kinds.ts";
import { readWorkbook } from "#server/office/importing/rows/xlsx/read-workbook.ts";
import type { HttpClient } from "./http-client.ts";
import type { TestStore } from "./test-store.ts";

const sumOf = <Field extends string>(rows: Record<Field, number>[], field: Field): number =>
  rows.reduce((sum, row) => sum + row[field], 0);
const centsIn = (rows: Record<string, string>[], column: string): number =>
  rows.reduce((sum, row) => sum + Math.round(100 * Number(row[column])), 0);

export interface Reports {
  report(query?: string): Promise<Report>;
  csv(file: "lines" | "payments", query?: string): Promise<Record<string, string>[]>;
  /** Each row is its cells with bars between them. */
  workbook(): Promise<{ name: string | null; sheets: Record<string, string[]> }>;
  /** The day's report, with its breakdowns, Today, the CSV files and the workbook's summary. */
  expectAllToAgree(): Promise<Report>;
}

/** As an owner reads them, on the store's present day. */
export function reportsOf(store: TestStore, owner: HttpClient, today: string): Reports {
  const report: Reports["report"] = async (query = "") =>
    (await owner.get(`/api/admin/reports?${query}`)).body.data;
  const csv: Reports["csv"] = async (file, query = "") =>
    parse((await owner.get(`/api/admin/reports/${file}?${query}`)).body, { columns: true, bom: true });

  async function workbook(): ReturnType<Reports["workbook"]> {
    const headers = { Cookie: [...owner.cookies].map((pair) => pair.join("=")).join("; ") };
    const reply = await fetch(`${store.url}/api/admin/reports/accounts?from=${today}`, { headers });
    const sheets: Record<string, string[]> = {};
    for (const { name, readInto } of await readWorkbook(new Uint8Array(await reply.arrayBuffer()))) {
      const rows: string[] = [];
      await readInto({ add: (row) => void rows.push(row.cells.join("|").replace(/\|+$/, "")) });
      sheets[name] = rows;
    }
    return { name: reply.headers.get("Content-Disposition"), sheets };
  }

  async function expectFilesToAgree(found: Report): Promise<void> {
    const inPesos = await report(`from=${today}&in=pesos`);
    const [lines, payments] = [await csv("lines", `from=${today}`), await csv("payments", `from=${today}`)];
    expect(centsIn(lines, "Importe en moneda principal")).toBe(found.totals.total);
    expect(centsIn(lines, "Costo en moneda principal")).toBe(found.totals.cost);
    expect(centsIn(lines, "Importe en CUP")).toBe(inPesos.totals.total);
    expect(centsIn(lines, "Costo en CUP")).toBe(inPesos.totals.cost);
    for (const { currency, method, net } of found.received) {
      const rows = payments.filter(
        (row) => row.Moneda === currency && row.Método === PAYMENT_KIND_NAMES[method].es,
      );
      expect(centsIn(rows, "Importe"), `${method} in ${currency}`).toBe(net);
    }
    expect(centsIn(payments, "Importe")).toBe(sumOf(found.received, "net"));
    const summary = [found, inPesos].flatMap(({ totals, currency }) => [
      `Ventas|${totals.total / 100}|${currency}`,
      `Ganancia|${totals.margin / 100}|${currency}`,
    ]);
    expect((await workbook()).sheets.Resumen).toEqual(expect.arrayContaining(summary));
  }

  async function expectAllToAgree(): Promise<Report> {
    const found = await report(`from=${today}`);
    const { totals, channels, categories, products, series } = found;
    const { sales } = (await owner.get("/api/admin/today")).body.data;
    expect([found.currency, totals.orders, totals.total]).toEqual([
      sales.currency,
      sales.orders,
      sales.total,
    ]);
    for (const field of ["total", "margin", "cost", "spoiled"] as const)
      for (const rows of [channels, series])
        expect(sumOf<typeof field>(rows, field), field).toBe(totals[field]);
    for (const rows of [categories, products.data]) {
      expect([sumOf(rows, "goods"), sumOf(rows, "cost")]).toEqual([totals.goods, totals.cost]);
      expect(sumOf(rows, "margin") - totals.waived_costed).toBe(totals.margin);
    }
    await expectFilesToAgree(found);
    return found;
  }

  return { report, csv, workbook, expectAllToAgree };
}
