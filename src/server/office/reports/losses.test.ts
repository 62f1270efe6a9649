import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { addDays, havanaDay, havanaInstant } from "#domain/time/havana-time.ts";
import { products } from "#server/catalog/products/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addProduct, changeProduct } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { reportsOf } from "#server/testing/reports.ts";

const { store, merchant, books, asMerchant } = await startPayingStore();
const today = addDays(havanaDay(store.now()), 1);
store.advance(havanaInstant(today, "12:00:00").getTime() - store.now().getTime());
const { report, workbook, expectAllToAgree } = reportsOf(store, merchant, today);

const cheese = await addProduct(store, "Queso", { price: 400, cost: 300, stock: 20 });
const pork = await addProduct(store, "Cerdo", { price: 240, cost: 150, stock: 20, unit: "lb" });
const salt = await addProduct(store, "Sal", { price: 100, stock: 20 });

async function sell({ id }: { id: number }, quantity: number, currency = "USD") {
  const sale = { shipping_method: "counter", currency, lines: [{ product_id: id, quantity }] };
  return (await merchant.post("/api/admin/orders", sale)).body.data;
}

async function throwAway(sale: Awaited<ReturnType<typeof sell>>, quantity: number): Promise<void> {
  const lines = [{ line_id: sale.products[0].id, quantity, restock: false }];
  const { version } = await books(sale);
  expect((await asMerchant(sale, "returns", { version, lines })).status).toBe(200);
}

test("a voided sale whose goods are thrown away loses the cost that its line stored", async () => {
  const sale = await sell(cheese, 1);
  await changeProduct(store, cheese, { cost: 350 });
  await throwAway(sale, 1);
  expect(await expectAllToAgree()).toMatchObject({
    totals: { orders: 0, total: 0, cost: 0, spoiled: 300, margin: -300, margin_percent: null },
    products: { data: [{ id: cheese.id, quantity: 0, margin: -300 }] },
  });
  expect((await report(`from=${addDays(today, -1)}`)).totals.spoiled).toBe(0);
  const staff = await signedIn(store, { role: "staff" });
  expect(JSON.stringify((await staff.get(`/api/admin/orders/${sale.id}`)).body)).not.toContain('"cost"');
});

test("part of a sale in pesos loses its part, and goods with no cost are counted apart", async () => {
  await throwAway(await sell(pork, 2, "CUP"), 0.5);
  await throwAway(await sell(salt, 3), 1);
  await store.db.delete(products).where(eq(products.id, pork.id));
  const found = await expectAllToAgree();
  // 1.5 lb earn 1.35, and half a pound loses 0.75.
  expect(found.totals).toMatchObject({ cost: 225, spoiled: 375, spoiled_uncosted: 1, margin: -240 });
  expect(found.products.data[0]).toMatchObject({ id: null, name: "Cerdo", quantity: 1.5, margin: 60 });
  expect((await workbook()).sheets.Resumen).toEqual(
    expect.arrayContaining([
      "Costo de lo devuelto que no volvió a la venta|3.75|USD",
      "Costo de lo devuelto que no volvió a la venta|1500|CUP",
      "Devoluciones que no volvieron a la venta, sin costo anotado|||1",
    ]),
  );
});

test("a stock loss counts at the cost of its moment, beside the margin", async () => {
  const remove = ({ id }: { id: number }, reason: string) =>
    merchant.post(`/api/admin/products/${id}/stock-movements`, { change: -2, reason });
  await remove(cheese, "loss");
  await remove(cheese, "correction");
  await remove(salt, "loss");
  await changeProduct(store, cheese, { cost: 100 });
  expect(await report()).toMatchObject({
    stock_losses: { cost: 700, uncosted: 1 },
    totals: { margin: -240 },
  });
  expect((await report(`from=${addDays(today, -1)}`)).stock_losses).toEqual({ cost: 0, uncosted: 0 });
  expect((await workbook()).sheets.Resumen).toEqual(
    expect.arrayContaining([
      "Mermas al costo, no restadas de la ganancia|7|USD",
      "Mermas sin costo anotado|||1",
    ]),
  );
});

test("both follow a change of main currency", async () => {
  const { id, version } = (await merchant.get("/api/admin/currencies")).body.data[1];
  await merchant.post(`/api/admin/currencies/${id}/make-main`, { version, convert: true });
  expect(await expectAllToAgree()).toMatchObject({
    totals: { spoiled: 150_000 },
    stock_losses: { cost: 280_000 },
  });
});
