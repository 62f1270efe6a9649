import { eq, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import type { Report } from "#contract/admin/reports.ts";
import { MAX_EXPORTED_LINES } from "#domain/store/limits.ts";
import { categories, products } from "#server/catalog/products/tables.ts";
import { orders } from "#server/orders/records/tables.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { goToNextNoon } from "#server/testing/clock.ts";
import { addCategory, addDiscount, addProduct, changeProduct } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { orderOfLines } from "#server/testing/payments.ts";
import { reportsOf } from "#server/testing/reports.ts";

const { store, merchant, books, asMerchant } = await startPayingStore();
const today = goToNextNoon(store);

const { report, csv, workbook, expectAllToAgree } = reportsOf(store, merchant, today);
const cells = (rows: Record<string, string>[], columns: string): string[] =>
  rows.map((row) =>
    columns
      .split("|")
      .map((column) => row[column])
      .join("|"),
  );

const [pantry, meat] = [await addCategory(store, "Despensa"), await addCategory(store, "Carnes")];
const oil = await addProduct(store, "Aceite", {
  price: 300,
  cost: 200,
  stock: 10,
  categoryId: pantry.id,
  sku: "007",
});
const pork = await addProduct(store, "Cerdo", {
  price: 240,
  cost: 150,
  stock: 20,
  unit: "lb",
  categoryId: meat.id,
});
const salt = await addProduct(store, "=Sal & <yodo>", { price: 100, stock: 10, categoryId: pantry.id });
const pack = await addProduct(store, "Dos aceites", {
  price: 550,
  parts: [[oil, 2]],
});

async function enter(lines: [{ id: number }, number][], fields: object) {
  const named = lines.map(([{ id }, quantity]) => ({ product_id: id, quantity }));
  return (await merchant.post("/api/admin/orders", { lines: named, ...fields })).body.data;
}
const inPesos = () => store.visitor({ currency: "CUP" });

// At 400: 9.60 at the counter, 6.50 and 2.00 of delivery by chat, and 1,600 CUP on the web, of which 400 go back.
const counter = await enter(
  [
    [oil, 2],
    [pork, 1.5],
  ],
  {
    shipping_method: "counter",
    tenders: [
      { amount: 500, method: "cash" },
      { amount: 200_000, currency: "CUP", method: "cash" },
    ],
  },
);
const chat = await enter(
  [
    [pack, 1],
    [salt, 1],
  ],
  {
    shipping_method: "home_shipping",
    name: "Caridad",
    phone: "51234567",
    province: "La Habana",
    municipality: "Playa",
    address: "Calle 42",
  },
);
await asMerchant(chat, "amendments", { version: chat.version, changes: [{ kind: "shipping", amount: 200 }] });
await asMerchant(chat, "payments", { amount: 850, method: "cash" });
await asMerchant(chat, "refunds", { amount: 850, method: "cash", still_owed: true });
const web = await orderOfLines(
  store,
  [
    [oil, 1],
    [salt, 1],
  ],
  {},
  inPesos(),
);
await asMerchant(web, "payments", { amount: 160_000, method: "transfer", receipt: "0042" });
await asMerchant(web, "refunds", { amount: 40_000, method: "cash" });
await asMerchant(await orderOfLines(store, [[oil, 3]]), "state", { state: "cancelled" });
// Neither may reach back into what was sold.
await store.db.update(currencies).set({ exchangeRate: "500" }).where(eq(currencies.code, "CUP"));
await changeProduct(store, pork, { cost: 160, price: 250 });

test("reports and their files are the owner's alone", async () => {
  const staff = await signedIn(store, { role: "staff" });
  for (const path of ["reports", "reports/accounts", "reports/lines", "reports/payments"])
    expect((await staff.get(`/api/admin/${path}`)).status, path).toBe(403);
});

describe("a day worked by hand", () => {
  test("has its sales, and a margin over the costed ones that the refund lowers", async () => {
    const { totals, channels, categories, products, series } = await report(`from=${today}`);
    expect(totals).toEqual({
      ...{ orders: 3, goods: 2010, delivery: 200, waived: 100, total: 2110, unpaid: 850 },
      ...{ uncosted: 200, cost: 1225, waived_costed: 75, margin: 510, margin_percent: 29.4 },
      ...{ spoiled: 0, spoiled_uncosted: 0 },
    });
    expect(series).toMatchObject([{ from: today, total: 2110 }]);
    expect(channels).toMatchObject([
      { channel: "counter", total: 960, margin: 335 },
      { channel: "chat", total: 850, margin: 150, uncosted: 100 },
      { channel: "web", total: 300, margin: 25, uncosted: 100 },
    ]);
    expect(categories).toMatchObject([
      { name: "Despensa", goods: 1100, uncosted: 200, margin: 300 },
      { id: null, name: "Sin categoría", goods: 550 },
      { name: "Carnes", goods: 360, cost: 225 },
    ]);
    expect(products.data).toMatchObject([
      { name: "Aceite", quantity: 3, goods: 900, cost: 600, margin_percent: 33.3 },
      { name: "Dos aceites", quantity: 1, cost: 400 },
      { name: "Cerdo", quantity: 1.5, unit: "lb" },
      { id: salt.id, goods: 200, uncosted: 200, margin: 0, margin_percent: null },
    ]);
  });

  test("counts a subcategory in its parent, and shows its share", async () => {
    const parent = await addCategory(store, "Frescos");
    await store.db.update(categories).set({ parentId: parent.id }).where(eq(categories.id, meat.id));
    const ranked = (await report(`from=${today}`)).categories;
    await store.db.delete(categories).where(eq(categories.id, parent.id));
    expect(ranked).toMatchObject([
      { name: "Despensa", subcategories: [] },
      { id: null },
      { name: "Frescos", goods: 360, subcategories: [{ name: "Carnes", goods: 360, cost: 225 }] },
    ]);
  });

  test("is in pesos at its own rate, and the stock at today's", async () => {
    expect(await report("in=pesos")).toMatchObject({
      currency: "CUP",
      totals: { total: 844_000, margin: 204_000, unpaid: 340_000 },
      stock: { currency: "CUP", on_sale: { at_cost: 1_980_000 } },
    });
  });

  test("has the money that really moved", async () => {
    expect((await report()).received).toEqual([
      { currency: "CUP", method: "cash", taken: 184_000, refunded: 40_000, net: 144_000 },
      { currency: "CUP", method: "transfer", taken: 160_000, refunded: 0, net: 160_000 },
      { currency: "USD", method: "cash", taken: 500, refunded: 0, net: 500 },
    ]);
  });

  test("leaves 5 oils, 18.5 lb of pork and 8 salts, and holds 3 oils and 2 salts for open orders", async () => {
    expect((await report("month=2001-01")).stock).toEqual({
      currency: "USD",
      on_sale: { products: 3, at_price: 6925, at_cost: 3960, uncosted_products: 1, uncosted_at_price: 800 },
      reserved: { products: 2, at_price: 1100, at_cost: 600, uncosted_products: 1, uncosted_at_price: 200 },
    });
    const { data } = (await merchant.get("/api/admin/products?show=no_cost")).body.data;
    expect(data).toMatchObject([{ id: salt.id }, { name: { es: "Arroz" } }]);
  });

  test("has a row for each line, delivery and waived amount, and nothing about the buyers", async () => {
    const rows = await csv("lines");
    const columns =
      "Canal|Tipo|SKU|Producto|Unidad|Cantidad|Precio|Importe|Costo|Moneda|Tasa en CUP|Importe en CUP";
    expect(cells(rows, columns)).toEqual([
      "Mostrador|Producto|007|Aceite|unidad|2|3|6|4|USD|400|2400",
      "Mostrador|Producto||Cerdo|lb|1.5|2.4|3.6|2.25|USD|400|1440",
      "Chat|Producto||Dos aceites|unidad|1|5.5|5.5|4|USD|400|2200",
      "Chat|Producto||'=Sal & <yodo>|unidad|1|1|1||USD|400|400",
      "Chat|Envío||||||2||USD|400|800",
      "Web|Producto|007|Aceite|unidad|1|1200|1200|800|CUP|1|1200",
      "Web|Producto||'=Sal & <yodo>|unidad|1|400|400||CUP|1|400",
      "Web|Devolución o rebaja||||||-400||CUP|1|-400",
    ]);
    expect(cells(rows, "Fecha|Nº de pedido|Referencia|Anotado por")).toEqual(
      expect.arrayContaining([
        `${today}|${counter.id}|${counter.reference}|${merchant.user.name}`,
        `${today}|${web.id}|${web.reference}|`,
      ]),
    );
    expect(JSON.stringify([rows, await csv("payments")])).not.toMatch(/Caridad|Pérez|5123|Calle|@/);
  });

  test("has a row for each payment and refund, and none for the mistake", async () => {
    const columns = "Tipo|Comprobante|Método|Entregado|Vuelto|Importe|Moneda|Tasa aplicada|Importe en CUP";
    expect(cells(await csv("payments"), columns)).toEqual([
      "Cobro||Efectivo|5|0|5|USD||2000",
      "Cobro||Efectivo|2000|160|1840|CUP|400|1840",
      "Cobro|0042|Transferencia|1600|0|1600|CUP||1600",
      "Devolución||Efectivo|-400|0|-400|CUP||-400",
    ]);
  });

  test("is a workbook of three sheets", async () => {
    const { name, sheets } = await workbook();
    expect(name).toContain(`contabilidad-${today}.xlsx`);
    expect(Object.keys(sheets)).toEqual(["Ventas", "Cobros", "Resumen"]);
    expect(sheets.Ventas).toHaveLength(9);
    expect(sheets.Ventas?.[4]).toContain("|'=Sal & <yodo>|");
    expect(sheets.Cobros?.[3]).toMatch(new RegExp(`^${today}.*\\|0042\\|Transferencia\\|1600\\|`));
    expect(sheets.Resumen?.join()).not.toMatch(/a la venta|Mermas/);
    expect(sheets.Resumen).toEqual(
      expect.arrayContaining([
        "Ventas|21.1|USD",
        "Ganancia|5.1|USD",
        "Ventas|8440|CUP",
        "Dinero recibido: Efectivo|1440|CUP",
        "Dinero recibido en total, a la tasa de su día|5040|CUP",
      ]),
    );
  });
});

test("change in another currency is a row of its own, and a payment undone in part counts for the rest", async () => {
  const tenders = [{ amount: 500, method: "cash" }];
  await enter([[salt, 1]], { shipping_method: "counter", tenders, change_in: [{ currency: "CUP" }] });
  await asMerchant(chat, "payments", { amount: 800, method: "cash" });
  await asMerchant(chat, "refunds", { amount: 300, method: "cash", still_owed: true });
  expect(
    cells(await csv("payments"), "Tipo|Entregado|Vuelto|Importe|Moneda|Importe en CUP").slice(4),
  ).toEqual(["Cobro|5|0|5|USD|2500", "Vuelto|0|2000|-2000|CUP|-2000", "Cobro|5|0|5|USD|2500"]);
  expect((await report()).received.map(({ net }) => net)).toEqual([-56_000, 160_000, 1500]);
});

test("a return takes its goods and their cost off the sale, and a voided sale leaves nothing", async () => {
  const before = await report();
  const tenders = [{ amount: 600, method: "cash" }];
  const sale = await enter([[oil, 2]], { shipping_method: "counter", tenders });
  async function returnOne(): Promise<Report> {
    const lines = [{ line_id: sale.products[0].id, quantity: 1 }];
    const { version } = await books(sale);
    await asMerchant(sale, "returns", { version, lines, tenders: [{ amount: 300, method: "cash" }] });
    return report();
  }
  const { totals } = await returnOne();
  expect([totals.total - before.totals.total, totals.margin - before.totals.margin]).toEqual([300, 100]);
  const voided = await returnOne();
  expect([voided.totals, voided.stock]).toEqual([before.totals, before.stock]);
  expect(voided.received.at(-1)).toMatchObject({ currency: "USD", refunded: 600, net: 1500 });
});

test("days are Havana's, a long range goes by months, and a backward one is refused", async () => {
  const { id } = await orderOfLines(store, [[salt, 1]]);
  await store.db
    .update(orders)
    .set({ createdAt: new Date("2020-03-01T04:59:59Z") })
    .where(eq(orders.id, id));
  expect((await report("month=2020-02")).series.at(-1)).toMatchObject({ from: "2020-02-29", total: 100 });
  expect((await report("month=2020-03")).totals.orders).toBe(0);
  expect(await report("from=2020-01-15&to=2020-04-02")).toMatchObject({
    step: "month",
    series: [
      { from: "2020-01-15" },
      { from: "2020-02-01", total: 100 },
      { total: 0 },
      { from: "2020-04-01" },
    ],
  });
  expect(
    (await merchant.get("/api/admin/reports?from=2020-02-02&to=2020-02-01")).body.errors.to,
  ).toHaveLength(1);
});

test("an order from before the store had pesos is counted apart, and its cells stay empty", async () => {
  await store.db
    .update(orders)
    .set({ dayRates: { USD: "1" } })
    .where(eq(orders.id, chat.id));
  expect(await report("in=pesos")).toMatchObject({
    totals: { orders: 3, total: 554_000 },
    unrated: { orders: 1, total: 850 },
  });
  const rows = (await csv("lines")).filter((row) => row.Canal === "Chat");
  expect(cells(rows, "Importe|Tasa en CUP|Importe en CUP")).toEqual(["5.5||", "1||", "2||"]);
  expect((await workbook()).sheets.Resumen).toContain("Filas de ventas sin tasa en CUP|||3");
});

/** Copies of an order with its lines, some of them placed at the very same instant. */
async function copyOrder(id: number, count: number): Promise<void> {
  const kept =
    sql.raw(`state, language, channel, shipping_method, payment_form_id, payment_form_name, currency,
    day_rates, subtotal, discount, shipping, total, waived`);
  await store.db.execute(sql`
    with copies as (
      insert into orders (reference, link_token, exchange_rate, created_at, ${kept})
      select 'C' || n, 'C' || n, exchange_rate + n % 7 * 0.37, created_at + n / 30 * interval '7 microseconds', ${kept}
      from orders, generate_series(1, ${count}::int) n where id = ${id} returning id)
    insert into order_lines (order_id, product_id, name, unit, quantity, unit_price, total, discount, cost)
    select copies.id, product_id, name, unit, quantity, unit_price, total, discount, cost
    from copies, order_lines where order_id = ${id}`);
}

test("with odd rates, a discount and deletions, every breakdown and file agrees with Today to the cent", async () => {
  await store.db.update(currencies).set({ exchangeRate: "367.5" }).where(eq(currencies.code, "CUP"));
  await addDiscount(store, { value: 733 });
  const lines: [{ id: number }, number][] = [oil, salt, pork].map((product) => [product, 1]);
  const odd = await orderOfLines(store, lines, {}, inPesos());
  await asMerchant(odd, "payments", { amount: (await books(odd)).due, method: "cash" });
  await asMerchant(odd, "refunds", { amount: 12_345, method: "cash" });
  await copyOrder(odd.id, 1100);
  await store.db.delete(products).where(eq(products.id, salt.id));
  await store.db.delete(categories).where(eq(categories.id, meat.id));
  const found = await expectAllToAgree();
  expect(found.totals.orders).toBe(1105);
  expect(found.products.data.at(-2)).toMatchObject({ id: null, name: "=Sal & <yodo>", quantity: 1104 });
  expect(found.categories.map(({ name }) => name).sort()).toEqual(["Despensa", "Sin categoría"]);
  expect((await report("per_page=3&page=2")).products.data).toMatchObject([{ name: "Dos aceites" }]);
});

test("they still agree once the main currency has changed", async () => {
  const { id, version } = (await merchant.get("/api/admin/currencies")).body.data[1];
  await merchant.post(`/api/admin/currencies/${id}/make-main`, { version, convert: true });
  expect(await expectAllToAgree()).toMatchObject({ currency: "CUP", offers_pesos: true });
});

test("a period with too many lines for a file is refused", { tags: "drill" }, async () => {
  await store.db.transaction(async (tx) => {
    await tx.execute(sql`set local session_replication_role = replica`);
    await tx.execute(sql`insert into order_lines (order_id, name, quantity, unit_price, total, discount)
      select ${counter.id}, '{}', 1, 0, 0, 0 from generate_series(1, ${MAX_EXPORTED_LINES}::int)`);
  });
  const refused = await merchant.get("/api/admin/reports/accounts");
  expect([refused.status, refused.body.message]).toEqual([422, expect.stringContaining("200,000")]);
  expect((await merchant.get("/api/admin/reports/lines?month=2020-02")).status).toBe(200);
});
