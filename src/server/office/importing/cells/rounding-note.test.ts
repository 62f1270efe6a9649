import { expect, test } from "vitest";
import { importLines, productsOnSale } from "#server/testing/importing.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { describeReport } from "../preview/report-text.ts";

const store = await startTestStore();

test("a price that rounds to zero is reported, and gives nothing away", async () => {
  await importLines(store, ["sku,name,price", "A,Ajo,2"]);
  const report = await importLines(store, [
    "sku,name,price,sale_price",
    "A,Ajo,0.004,",
    "B,Sal,4.0E-03,",
    "C,Ron,5,0.001",
  ]);
  expect(describeReport(report, "es")).toContain("Se redondearon 3 precios a dos decimales");
  const onSale = await productsOnSale(store);
  expect(onSale).toMatchObject([
    { sku: "A", price: 200 },
    { sku: "C", price: 500 },
  ]);
  expect(report.warnings.map(({ row }) => row)).toEqual([undefined, 2, 3, 4]);
});
