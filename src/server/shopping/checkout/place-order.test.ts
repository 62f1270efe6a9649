import { eq, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { MAX_PRICE, MAX_QUANTITY } from "#domain/store/limits.ts";
import { type ProductRow, products } from "#server/catalog/products/tables.ts";
import { orderHistory, orderLines, orders } from "#server/orders/records/tables.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { shippingZones } from "#server/terms/zones/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import {
  addCurrency,
  addProduct,
  changeProduct,
  checkOut,
  orderOf,
  putInCart,
  stockOf,
} from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";

// One test makes the database fail, which would be logged.
const store = await startTestStore({ settings: { LOG_LEVEL: "silent" } });

/** Someone with two units at 10.00 in the cart, of a product that has five. */
async function readyBuyer(cookies = {}) {
  const product = await addProduct(store, "Arroz", { stock: 5 });
  const buyer = store.visitor(cookies);
  await putInCart(buyer, product, 2);
  return { buyer, product };
}

const ordersOf = ({ id }: ProductRow) => store.db.$count(orderLines, eq(orderLines.productId, id));
const setRate = (code: string, exchangeRate: string) =>
  store.db.update(currencies).set({ exchangeRate }).where(eq(currencies.code, code));

test("an order takes its stock, empties the cart and stores what was typed in its clean form", async () => {
  const { buyer, product } = await readyBuyer({ language: "en" });
  const address = "Calle 23 #456 apto. 3, e/ H e I <altos> 100% 'azul' 🏠";
  const typed = {
    name: " Ana\n María ",
    email: "Ana@Example.com",
    beneficiary_ci: "050101 67890",
    province: "habana",
    municipality: "vedado",
    address,
  };
  const placed = await checkOut(buyer, typed);

  expect(placed.body.payform).toMatchObject({ type: "none", message: "Order Placed Successfully!" });
  const { id, reference } = placed.body.payform.transaction;
  const order = await orderOf(store.visitor(), placed);
  expect(order).toMatchObject({
    reference,
    status: { name: "Pendiente", initial: true, paid: false, final: false, cancelled: false },
    products: [{ name: "Arroz", quantity: 2, calculatedPriceFormatted: "$20.00\u00a0USD" }],
    beneficiary: { name: "Caridad Díaz Soto", phone: "+53 5 1234567" },
    shipmentData: { address: `${address}, Plaza de la Revolución, La Habana` },
  });
  expect(JSON.stringify(order)).not.toContain("05010167890");
  expect(await store.db.select().from(orders).where(eq(orders.id, id))).toMatchObject([
    {
      buyer: { name: "Ana María", email: "ana@example.com", phone: "+13055550123" },
      beneficiary: { identifier: "05010167890" },
    },
  ]);
  expect(await store.db.$count(orderHistory, eq(orderHistory.orderId, id))).toBe(1);
  expect(await stockOf(store, product)).toBe(3);
  expect((await buyer.get("/api/cart-items")).body.data).toEqual([]);
  for (const guess of [id, reference])
    expect((await buyer.get(`/api/order-links/${guess}`)).status).toBe(404);
});

test("40 simultaneous buyers of the last 5 units get exactly 5 orders", async () => {
  const oil = await addProduct(store, "Aceite", { stock: 5 });
  const buyers = Array.from({ length: 40 }, () => store.visitor());
  await Promise.all(buyers.map((buyer) => putInCart(buyer, oil)));

  const replies = await Promise.all(buyers.map((buyer) => checkOut(buyer)));

  const refused = replies.filter(({ status }) => status !== 200);
  expect(refused).toHaveLength(35);
  for (const { status, body } of refused) {
    expect(status).toBe(422);
    expect(body.message).toBe("Estos productos no están disponibles: Aceite");
    expect(body.unavailableProducts).toEqual([{ id: oil.id, name: "Aceite", available: 0 }]);
  }
  expect(await store.db.$count(orderLines, eq(orderLines.productId, oil.id))).toBe(5);
  expect(await stockOf(store, oil)).toBe(0);
});

test("carts filled in opposite orders do not deadlock", async () => {
  const goods = await Promise.all(
    ["Ajo", "Sal", "Col"].map((name) => addProduct(store, name, { stock: 16 })),
  );
  const buyers = Array.from({ length: 16 }, () => store.visitor());
  for (const [index, buyer] of buyers.entries()) {
    for (const product of index % 2 ? goods : goods.toReversed()) await putInCart(buyer, product);
  }
  const replies = await Promise.all(buyers.map((buyer) => checkOut(buyer)));
  expect(replies.map(({ status }) => status)).toEqual(Array(16).fill(200));
  expect(await Promise.all(goods.map((product) => stockOf(store, product)))).toEqual([0, 0, 0]);
});

describe("an order is never doubled", () => {
  test("by repeats with one key, at once or later, which leave a new cart alone", async () => {
    const { buyer, product } = await readyBuyer();
    const replies = await Promise.all(Array.from({ length: 6 }, () => checkOut(buyer, {}, "key")));
    await putInCart(buyer, product);
    const late = await checkOut(buyer, { expected_total: 2000 }, "key");

    expect(late.status).toBe(200);
    for (const { body } of replies) expect(body).toEqual(late.body);
    expect([await ordersOf(product), await stockOf(store, product)]).toEqual([1, 3]);
    expect((await buyer.get("/api/cart-items")).body.data).toHaveLength(1);
  });

  test("by two submits with no key", async () => {
    const { buyer, product } = await readyBuyer();
    const replies = await Promise.all([checkOut(buyer), checkOut(buyer)]);
    expect(replies.sort((a, b) => a.status - b.status)).toMatchObject([
      { status: 200 },
      { status: 422, body: { message: "Tu carrito está vacío." } },
    ]);
    expect(await ordersOf(product)).toBe(1);
  });
});

test("another visitor who sends the same key gets an order of their own", async () => {
  const [first, second] = [await readyBuyer(), await readyBuyer()];
  const [mine, theirs] = [await checkOut(first.buyer, {}, "1"), await checkOut(second.buyer, {}, "1")];
  expect(theirs.body.order_url).not.toBe(mine.body.order_url);
  expect(await ordersOf(second.product)).toBe(1);
});

describe("a total that the buyer did not see", async () => {
  await addCurrency(store, "EUR", "1");
  await addCurrency(store, "MLC", "1");
  const bayamo = { province: "Granma", municipality: "Bayamo" };

  test.each([
    [
      "price",
      "USD",
      {},
      (product: ProductRow) => changeProduct(store, product, { price: 1100 }),
      2200,
      "$22.00\u00a0USD",
    ],
    ["rate", "EUR", {}, () => setRate("EUR", "0.9"), 1800, "18.00\u00a0EUR"],
    [
      "shipping",
      "USD",
      bayamo,
      () => store.db.insert(shippingZones).values({ divisionCode: "3304", price: 300 }),
      2300,
      "$23.00\u00a0USD",
    ],
    [
      "currency",
      "MLC",
      {},
      () => store.db.delete(currencies).where(eq(currencies.code, "MLC")),
      2000,
      "$20.00\u00a0USD",
    ],
  ])(
    "after a change of %s gets 409, and no order exists until it is accepted",
    async (_what, currency, place, change, total, shown) => {
      const { buyer, product } = await readyBuyer({ currency });
      await change(product);
      const refused = await checkOut(
        buyer,
        { ...place, expected_total: 2000, expected_currency: currency },
        "key",
      );
      expect(refused).toMatchObject({
        status: 409,
        body: { message: expect.stringContaining(shown), data: { total } },
      });
      expect([await ordersOf(product), await stockOf(store, product)]).toEqual([0, 5]);

      const accepted = await checkOut(
        buyer,
        { ...place, expected_total: total, expected_currency: refused.body.data.currency },
        "key",
      );
      expect((await orderOf(buyer, accepted)).totalFormatted).toBe(shown);
    },
  );
});

test("one unavailable product refuses the whole order, and keeps the cart", async () => {
  const { buyer, product } = await readyBuyer({ language: "en" });
  for (const [name, change] of [
    ["Pan", { stock: 1 }],
    ["Miel", { isPublished: false }],
  ] as const) {
    const other = await addProduct(store, name);
    await putInCart(buyer, other, 2);
    await changeProduct(store, other, change);
  }
  expect((await checkOut(buyer)).body).toMatchObject({
    message: "These products are not available: Pan, Miel",
    unavailableProducts: [{ available: 1 }, { available: 0 }],
    data: { subtotal: 2 * product.price },
  });
  expect(await stockOf(store, product)).toBe(5);
  expect((await buyer.get("/api/cart-items")).body.data).toHaveLength(3);
});

test("a failure at the last step stores nothing and loses nothing, and the retry works", async () => {
  const { buyer, product } = await readyBuyer();
  await store.db.execute(
    sql`create function fail() returns trigger language plpgsql as $$ begin raise 'disk full'; end $$`,
  );
  await store.db.execute(sql`create trigger fail before delete on cart_lines execute function fail()`);
  const failed = await checkOut(buyer, {}, "key");
  await store.db.execute(sql`drop function fail cascade`);

  expect([failed.status, failed.body]).toEqual([
    500,
    { message: "Algo falló en la tienda. Inténtalo de nuevo en un momento." },
  ]);
  expect([await ordersOf(product), await stockOf(store, product)]).toEqual([0, 5]);
  expect((await orderOf(buyer, await checkOut(buyer, {}, "key"))).total).toBe(2000);
});

test("an order stays the same after the rate changes and its product is renamed and deleted", async () => {
  await addCurrency(store, "CUP", "350");
  const { buyer, product } = await readyBuyer({ currency: "CUP" });
  const placed = await checkOut(buyer);
  const order = await orderOf(buyer, placed);
  expect(order).toMatchObject({ products: [{ name: "Arroz", unitPrice: 350_000 }], total: 700_000 });

  await setRate("CUP", "400");
  await changeProduct(store, product, { name: { es: "Otro" }, price: 1 });
  expect(await orderOf(buyer, placed)).toEqual(order);
  await store.db.delete(products).where(eq(products.id, product.id));
  expect(await orderOf(buyer, placed)).toEqual(order);
});

test("a total too large to be exact is refused", async () => {
  await addCurrency(store, "VES", "1000");
  const buyer = store.visitor({ currency: "VES", language: "en" });
  await putInCart(buyer, await addProduct(store, "Casa", { price: MAX_PRICE }), MAX_QUANTITY);
  expect((await checkOut(buyer)).body.message).toBe("The total is too large for one order. Please split it.");
});

test("a first order and the deletion of its account, at once, do not deadlock", async () => {
  const product = await addProduct(store, "Vela");
  for (let round = 0; round < 8; round++) {
    const buyer = await signedIn(store);
    await putInCart(buyer, product);
    const [placed, deleted] = await Promise.all([checkOut(buyer), buyer.delete("/api/user/account")]);
    expect([200, 401, 422]).toContain(placed.status);
    expect(deleted.status).toBe(200);
  }
});
