import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { products } from "#server/catalog/products/tables.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { goToNextNoon } from "#server/testing/clock.ts";
import { addProduct, stockOf } from "#server/testing/fixtures.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { order } from "#server/testing/payments.ts";
import { orderLines } from "../records/tables.ts";

const { store, merchant, books, asMerchant, mails, view } = await startPayingStore();
goToNextNoon(store);
await store.db
  .update(currencies)
  .set({ exchangeRate: "490", priceStep: 500 })
  .where(eq(currencies.code, "CUP"));

const cash = (amount: number, currency?: string) => ({ amount, currency, method: "cash" });
const post = ({ id }: AdminOrder, what: string, body: object) =>
  merchant.post(`/api/admin/orders/${id}/${what}`, body);
const salesToday = async () => (await merchant.get("/api/admin/today")).body.data.sales;

/** 4 beers at 2.00 and 2.5 lb of pork at 9.60: 32.00, paid with 20 USD and 6,000 CUP unless `more` says otherwise. */
async function sell(more: object = {}) {
  const beer = await addProduct(store, "Cerveza", { price: 200, cost: 120, stock: 10 });
  const pork = await addProduct(store, "Cerdo", { price: 960, unit: "lb", step: 0.5, stock: 10 });
  const { body } = await merchant.post("/api/admin/orders", {
    shipping_method: "counter",
    lines: [
      { product_id: beer.id, quantity: 4 },
      { product_id: pork.id, quantity: 2.5 },
    ],
    tenders: [cash(2000), cash(600_000, "CUP")],
    ...more,
  });
  const sale: AdminOrder = body.data;
  const [beers, meat] = sale.products.map(({ id }) => ({ line_id: id }));
  const stocks = async () => [await stockOf(store, beer), await stockOf(store, pork)];
  const giveBack = (lines: object[], rest: object = {}, seen = sale) =>
    post(sale, "returns", { version: seen.version, lines, ...rest });
  return { sale, beer, pork, beers, meat, stocks, giveBack };
}

test("part of a sale comes back, with its stock, cost, sales and refund, once", async () => {
  const { sale, beer, beers, meat, stocks, giveBack } = await sell();
  const before = await salesToday();
  const lines = [
    { ...beers, quantity: 1 },
    { ...meat, quantity: 0.5, restock: false },
  ];
  const quote = await post(sale, "returns/quote", { version: sale.version, lines });
  expect(quote.body.data).toEqual({ is_void: false, due: 0, refundDue: 680 });

  // 6.80 at 490 is 3,332, and the step is 5.
  const send = () => giveBack(lines, { tenders: [cash(333_000, "CUP")] });
  expect((await send()).body.data).toMatchObject({
    ...{ total: 2520, paid: 2520, waived: 0, refundDue: 0, unsupplied: [], status: { code: "delivered" } },
    products: [{ quantity: 3 }, { quantity: 2 }],
    changes: [{ text: "Devolución: 1 × Cerveza" }, { text: "Devolución: 0.5 lb Cerdo" }],
    refunds: [{ amount: 333_000, currency: "CUP" }],
  });
  expect((await send()).status).toBe(409);
  expect(await stocks()).toEqual([7, 7.5]);
  const [line] = await store.db.select().from(orderLines).where(eq(orderLines.productId, beer.id));
  expect(line?.cost).toBe(360);
  expect(await salesToday()).toMatchObject({ orders: before.orders, total: before.total - 680 });
  expect(JSON.stringify((await merchant.get("/api/admin/log")).body)).toContain(
    "0.5 lb, no vuelve a la venta",
  );
});

test("all of it back voids the sale, and the money goes back as it came", async () => {
  const before = await salesToday();
  const { beers, meat, stocks, giveBack } = await sell();
  const lines = [
    { ...beers, quantity: 4 },
    { ...meat, quantity: 2.5 },
  ];
  const voided = (await giveBack(lines, { tenders: [cash(2000), cash(588_000, "CUP")] })).body.data;
  expect(voided).toMatchObject({
    status: { code: "cancelled" },
    paid: 0,
    refundDue: 0,
    previous_state: null,
  });
  expect((await giveBack(lines, {}, voided)).status).toBe(409);
  expect(await stocks()).toEqual([10, 10]);
  expect(await salesToday()).toEqual(before);
});

test("a refused refund leaves the goods as they were", async () => {
  const { sale, beers, meat, stocks, giveBack } = await sell();
  const errorsOf = async (lines: object[], rest?: object) => (await giveBack(lines, rest)).body.errors;
  const one = [{ ...beers, quantity: 1 }];
  for (const method of ["cash", "transfer"])
    expect(await errorsOf(one, { tenders: [{ amount: 201, method }] })).toEqual({
      "tenders.0.amount": [expect.stringContaining("2.00")],
    });
  expect(await errorsOf([{ ...meat, quantity: 2.6 }])).toEqual({
    "lines.0.quantity": ["De «Cerdo» se puede devolver como máximo 2.5 lb."],
  });
  expect(await errorsOf([{ ...beers, quantity: 0.5 }])).toHaveProperty(["lines.0.quantity"]);
  expect(await errorsOf([...one, ...one])).toHaveProperty(["lines.1.line_id"]);
  expect(await errorsOf([{ ...beers, quantity: 0 }])).toHaveProperty(["lines"]);
  expect(await stocks()).toEqual([6, 7.5]);
  expect((await merchant.get(`/api/admin/orders/${sale.id}`)).body.data).toEqual(sale);
});

test("the discount keeps its share, and an unpaid sale only owes less", async () => {
  const { beers, giveBack } = await sell({ discount: 320, tenders: undefined });
  expect((await giveBack([{ ...beers, quantity: 4 }])).body.data).toMatchObject({
    ...{ total: 2160, due: 2160, refundDue: 0 },
    products: [{ name: "Cerdo" }],
  });
});

test("goods that were refunded already are not due back again", async () => {
  const { sale, beers, giveBack } = await sell();
  const refunded = (await post(sale, "refunds", cash(200))).body.data;
  const { body } = await giveBack([{ ...beers, quantity: 1 }], { already_refunded: true }, refunded);
  expect(body.data).toMatchObject({ total: 3000, paid: 3000, waived: 0, refundDue: 0 });
});

test("pounds do not go back to a stock of pieces", async () => {
  const { pork, meat, stocks, giveBack } = await sell();
  await store.db
    .update(products)
    .set({ unit: "each", step: 1000, stock: 3000 })
    .where(eq(products.id, pork.id));
  expect((await giveBack([{ ...meat, quantity: 1 }])).body.errors["lines.0.restock"][0]).toContain("«Cerdo»");
  expect((await giveBack([{ ...meat, quantity: 1, restock: false }])).body.data.refundDue).toBe(960);
  expect(await stocks()).toEqual([6, 3]);
});

test("a web order takes returns only once delivered, tells its buyer once, and still takes no amendment", async () => {
  const oil = await addProduct(store, "Aceite", { stock: null });
  const placed = await order(store, "cash", oil, 3);
  await asMerchant(placed, "payments", cash(3000));
  const {
    version,
    products: [{ id: line_id }],
  } = await books(placed);
  const body = { version, lines: [{ line_id, quantity: 1 }], tenders: [cash(1000)] };
  expect((await asMerchant(placed, "returns", body)).status).toBe(409);

  await advanceOrder(store, placed.id, "delivered");
  const changes = [{ kind: "quantity", line_id, quantity: 2 }];
  expect((await asMerchant(placed, "amendments", { version, changes, isReturn: true })).status).toBe(409);
  expect(
    (await asMerchant(placed, "reductions", { line_id, quantity: 2, expected_quantity: 3 })).status,
  ).toBe(409);
  const courier = await signedIn(store, { role: "courier" });
  expect((await courier.post(`/api/admin/orders/${placed.id}/returns`, body)).status).toBe(403);

  // It was not counted when it was sold, and is now.
  await store.db.update(products).set({ stock: 5000 }).where(eq(products.id, oil.id));
  const sent = (await mails(placed, placed.email)).length;
  await asMerchant(placed, "returns", body);
  expect(await stockOf(store, oil)).toBe(6);
  expect((await mails(placed, placed.email)).slice(sent)).toMatchObject([
    { text: expect.stringMatching(/Devolución: 1 × Aceite.*Total: \$20\.00.*Te devolvimos: \$10\.00/s) },
  ]);
  expect((await view(placed)).data).toMatchObject({ total: 2000, status: { paid: true } });
});

test("an erased order takes a return, and a return that ends a debt lets its people be erased", async () => {
  const rum = await addProduct(store, "Ron");
  for (const isErased of [true, false]) {
    const placed = await order(store, "cash", rum);
    await advanceOrder(store, placed.id, "delivered");
    await (isErased ? asMerchant(placed, "erasure", {}) : placed.buyer.post(`${placed.link}/erasure`, {}));
    const { version, buyer, products } = await books(placed);
    expect(buyer === null).toBe(isErased);
    const { body } = await asMerchant(placed, "returns", {
      version,
      lines: [{ line_id: products[0].id, quantity: 1 }],
    });
    expect(body.data).toMatchObject({ buyer: null, due: 0, status: { code: "cancelled" } });
  }
});

test("a void and a counter sale at once both go through, though each changes what is sold out", async () => {
  const sellOut = ({ id }: { id: number }) =>
    merchant.post("/api/admin/orders", {
      shipping_method: "counter",
      lines: [{ product_id: id, quantity: 1 }],
    });
  const [honey, coffee] = [
    await addProduct(store, "Miel", { stock: 1 }),
    await addProduct(store, "Café", { stock: 1 }),
  ];
  const sale: AdminOrder = (await sellOut(honey)).body.data;
  const lines = sale.products.map(({ id }) => ({ line_id: id, quantity: 1 }));
  // Both lock these two tables as they commit. The pause makes the commits cross on a PostgreSQL server.
  const run = (statement: string) => store.db.execute(sql.raw(statement));
  await run(
    "create function pause() returns trigger language plpgsql as 'begin perform pg_sleep(0.15); return null; end'",
  );
  for (const table of ["catalog_version", "closed_order_counts"])
    await run(`create trigger pause after update on ${table} for each row execute function pause()`);
  const replies = await Promise.all([
    post(sale, "returns", { version: sale.version, lines }),
    sellOut(coffee),
  ]);
  await run("drop function pause cascade");
  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
});
