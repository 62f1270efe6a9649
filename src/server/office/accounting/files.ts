import type { Language } from "#domain/text/language.ts";
import { asMonth, type Period } from "#domain/time/periods.ts";
import { readMainCurrency } from "#server/orders/views/main-amounts.ts";
import { BYTE_ORDER_MARK, toCsv } from "#server/platform/csv.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { type Sheet, streamWorkbook, XLSX_TYPE } from "#server/platform/workbook.ts";
import { isExportable } from "../reports/export-limit.ts";
import { reportMessages } from "../reports/messages.ts";
import { LINE_COLUMNS, lineRows } from "./line-rows.ts";
import { PAYMENT_COLUMNS, paymentRows } from "./payment-rows.ts";
import { sheetOf } from "./sheet.ts";
import { SUMMARY_COLUMNS, Summary } from "./summary.ts";

const NAMES = {
  workbook: { es: "Contabilidad", en: "Accounts" },
  lines: { es: "Ventas", en: "Sales" },
  payments: { es: "Cobros", en: "Payments" },
  summary: { es: "Resumen", en: "Summary" },
};

export type AccountsFile = "workbook" | "lines" | "payments";

async function* streamCsv({ columns, batches }: Sheet): AsyncGenerator<Buffer> {
  yield Buffer.from(BYTE_ORDER_MARK + toCsv([columns.map(({ heading }) => heading)]));
  for await (const batch of batches) yield Buffer.from(toCsv(batch));
}

/** No row is read until `chunks` is. */
export async function accountsFile(
  db: Db,
  file: AccountsFile,
  period: Period,
  language: Language,
): Promise<{ name: string; type: string; chunks: AsyncGenerator<Buffer> }> {
  if (!(await isExportable(db, period))) throw fieldRefusal("to", reportMessages.tooLong);
  const main = await readMainCurrency(db);
  const summary = new Summary();
  const lines = lineRows(db, period, main, (sold) => summary.countSale(sold));
  const payments = paymentRows(db, period, (entry, rows) => summary.countEntry(entry, rows));
  const sheets = {
    lines: sheetOf(NAMES.lines[language], LINE_COLUMNS, lines, language),
    payments: sheetOf(NAMES.payments[language], PAYMENT_COLUMNS, payments, language),
    summary: sheetOf(NAMES.summary[language], SUMMARY_COLUMNS, summary.rows(db, period, main), language),
  };
  const days = asMonth(period) ?? [...new Set([period.from, period.to])].join("_");
  const name = `${NAMES[file][language].toLowerCase()}-${days}`;
  return file === "workbook"
    ? { name: `${name}.xlsx`, type: XLSX_TYPE, chunks: streamWorkbook(Object.values(sheets)) }
    : { name: `${name}.csv`, type: "text/csv; charset=utf-8", chunks: streamCsv(sheets[file]) };
}
