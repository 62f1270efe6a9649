import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { ONE } from "#domain/catalog/quantity.ts";
import { DAY, HOUR } from "#domain/time/durations.ts";
import { type ProductRow, products } from "#server/catalog/products/tables.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { addDiscount, addProduct, CHECKOUT_FORM, putInCart, stockOf } from "#server/testing/fixtures.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { formId, order, type TestOrder } from "#server/testing/payments.ts";
import { expireOrders } from "../expiry/deadlines.ts";
import { orders } from "../records/tables.ts";

const { store, merchant, rice, view, mails, books, states, headlines, asMerchant, retry, passTime } =
  await startPayingStore();

const WARNING = "confírmalo o se cancelará";
const hoursLeft = async (placed: TestOrder) =>
  Math.round((Date.parse((await view(placed)).payment.expiresAt) - store.now().getTime()) / HOUR);
const attention = async () => (await merchant.get("/api/admin/today")).body.data.attention;
const setCashDeadline = (expiresAfterMinutes: number | null) =>
  store.db
    .update(paymentForms)
    .set({ expiresAfterMinutes })
    .where(eq(paymentForms.id, formId("cash")));

/** With the store running, so its job runs all along. `passTime` is time with the store off. */
async function runFor(minutes: number) {
  for (let left = minutes; left > 0; left -= 4) await passTime(Math.min(4, left));
}

async function cancelAll(state = "pending") {
  const { data } = (await merchant.get(`/api/admin/orders?state=${state}&per_page=100`)).body.data;
  const chosen = data.map(({ id, paid }: { id: number; paid: number }) => ({
    id,
    expected_state: state,
    expected_paid: paid,
  }));
  return merchant.post("/api/admin/orders/cancellations", { orders: chosen });
}

beforeEach(async () => {
  await setCashDeadline(null);
  await cancelAll();
  await expireOrders(store);
});

describe("a cash order", () => {
  test("has 48 hours, also when it came by another form, or from a release with no deadline for cash", async () => {
    const [cash, switched, old] = [
      await order(store, "cash", rice),
      await order(store, "transfer", rice),
      await order(store, "cash", rice),
    ];
    await retry(switched, formId("cash"));
    const longAgo = new Date(store.now().getTime() - 90 * DAY);
    await store.db.update(orders).set({ expiresAt: null, createdAt: longAgo }).where(eq(orders.id, old.id));
    await expireOrders(store);
    expect([await hoursLeft(cash), await hoursLeft(switched), await hoursLeft(old)]).toEqual([48, 48, 48]);
    expect((await mails(cash, cash.email))[0]?.text).toMatch(
      /Si la tienda no lo confirma, se cancela.*Ver el pedido/s,
    );
  });

  test("is cancelled if the merchant, once warned, does not confirm it", async () => {
    await setCashDeadline(40);
    const salt = await addProduct(store, "Sal", { stock: 2 });
    const [left, confirmed] = [await order(store, "cash", salt), await order(store, "cash", salt)];
    await runFor(16);
    expect((await attention()).expiring).toBe(0);
    await runFor(8);
    expect((await attention()).expiring).toBe(2);
    const warnings = (await store.mailbox(merchant.user.email)).filter(({ subject }) =>
      subject.startsWith("2 pedidos se cancelarán"),
    );
    expect(warnings).toMatchObject([{ text: expect.stringContaining(left.reference) }]);

    await asMerchant(confirmed, "state", { state: "confirmed" });
    await runFor(12);
    expect(await states(left)).toEqual(["pending"]);
    await runFor(8);
    expect([await states(left), await states(confirmed)]).toEqual([
      ["pending", "cancelled"],
      ["pending", "confirmed"],
    ]);
    expect([await stockOf(store, salt), (await view(left)).data.is_expired]).toEqual([1, true]);
    expect((await mails(left, left.email)).at(-1)?.text).toContain("no confirmó tu pedido a tiempo");
  });

  test("loses no time while the store is off, before the warning or after it", async () => {
    await setCashDeadline(40);
    const placed = await order(store, "cash", rice);
    await passTime(3 * 24 * 60);
    expect(await headlines(placed, merchant.user.email)).toEqual(["nuevo"]);
    await runFor(24);
    expect(await headlines(placed, merchant.user.email)).toEqual(["nuevo", WARNING]);
    await passTime(3 * 24 * 60);
    await runFor(12);
    expect(await states(placed)).toEqual(["pending"]);
    await runFor(8);
    expect(await states(placed)).toEqual(["pending", "cancelled"]);
    expect(await headlines(placed, merchant.user.email)).toEqual(["nuevo", WARNING]);
  });
});

test("a reported transfer, and an order with nothing to pay, also wait for the merchant", async () => {
  const reported = await order(store, "transfer", rice);
  await reported.buyer.post(`${reported.link}/transfer`, { transaction_number: "KW1" });
  const gift = await addProduct(store, "Muestra");
  await addDiscount(store, { appliesTo: "product", targetIds: [gift.id], value: 10_000 });
  const free = await order(store, "qvapay", gift);
  await passTime(5 * 24 * 60);
  expect([await hoursLeft(reported), await hoursLeft(free)]).toEqual([72, 48]);

  await store.db.update(orders).set({ expiresAt: store.now() }).where(eq(orders.id, reported.id));
  await expireOrders(store);
  expect([await hoursLeft(reported), (await headlines(reported, merchant.user.email)).at(-1)]).toEqual([
    12,
    WARNING,
  ]);
});

test("a buyer whose turn it is again is told that the payment is missing, though the merchant was warned", async () => {
  const dismissed = await order(store, "transfer", rice);
  await dismissed.buyer.post(`${dismissed.link}/transfer`, { transaction_number: "KW2" });
  const switched = await order(store, "cash", rice);
  await store.db.update(orders).set({ expiresAt: store.now() }).where(eq(orders.state, "pending"));
  await store.db
    .update(orders)
    .set({ createdAt: new Date(store.now().getTime() - 2 * DAY) })
    .where(eq(orders.id, switched.id));
  await expireOrders(store);
  expect((await attention()).expiring).toBe(2);

  await merchant.delete(`/api/admin/orders/${dismissed.id}/reported-transfer`);
  expect((await retry(switched, formId("qvapay"))).status).toBe(200);
  await passTime(19 * 60);
  for (const placed of [dismissed, switched])
    expect((await mails(placed, placed.email)).at(-1)?.text).toContain("Si ya habías pagado, avísanos");
});

describe("money that goes back", () => {
  test("as a mistake puts an order that it had confirmed back to pending, with a deadline", async () => {
    const [byPayment, byMerchant] = [await order(store, "transfer", rice), await order(store, "cash", rice)];
    await asMerchant(byMerchant, "state", { state: "confirmed" });
    for (const placed of [byPayment, byMerchant]) {
      const amount = (await books(placed)).total;
      await asMerchant(placed, "payments", { amount, method: "transfer" });
      await asMerchant(placed, "refunds", { amount, method: "transfer", still_owed: true });
    }
    expect(await states(byMerchant)).toEqual(["pending", "confirmed"]);
    expect([await states(byPayment), await hoursLeft(byPayment)]).toEqual([
      ["pending", "confirmed", "pending"],
      24,
    ]);
    expect((await view(byPayment)).data.refunds).toEqual([]);
    expect((await mails(byPayment, byPayment.email)).at(-1)?.text).toMatch(
      /por error.*Importe a transferir: 4,000\.00.*Ver y pagar/s,
    );

    await passTime(25 * 60);
    expect((await books(byPayment)).status.code).toBe("cancelled");
  });

  test("in full never leaves an order to be delivered for nothing", async () => {
    const placed = await order(store, "cash", rice);
    const refund = (amount: number) => asMerchant(placed, "refunds", { amount, method: "cash" });
    await asMerchant(placed, "payments", { amount: 1000, method: "cash" });
    expect([(await refund(400)).status, (await refund(600)).body.message]).toEqual([
      200,
      expect.stringContaining("saldría gratis"),
    ]);
    await asMerchant(placed, "state", { state: "cancelled" });
    expect((await refund(600)).body.data).toMatchObject({ paid: 0, refundDue: 0 });
  });

  test("to the buyer is on their order and in their mail, once", async () => {
    const placed = await order(store, "cash", rice);
    await asMerchant(placed, "payments", { amount: 1000, method: "transfer" });
    for (const _ of ["lost", "again"])
      await asMerchant(placed, "refunds", { amount: 250, method: "cash", expected_paid: 1000 });
    expect((await view(placed)).data.refunds).toEqual([
      { amount: 250, currency: "USD", amountFormatted: "$2.50\u00a0USD" },
    ]);
    expect(await headlines(placed)).toEqual(["lo recibimos", "pago recibido", "devolución hecha"]);
    expect((await mails(placed, placed.email)).at(-1)?.text).toContain("Importe: $2.50");
  });
});

test("Today counts an order at each step, until it is delivered and paid", async () => {
  await cancelAll("confirmed");
  const placed = await order(store, "cash", rice);
  const steps = ["new_orders", "to_prepare", "preparing", "on_the_way", "owing"];
  const counted = () => attention().then((counts) => steps.filter((step) => counts[step] > 0));
  const seen = [await counted()];
  for (const state of ["confirmed", "preparing", "out_for_delivery", "delivered"] as const) {
    await advanceOrder(store, placed.id, state);
    seen.push(await counted());
  }
  expect((await merchant.get("/api/admin/orders?attention=owing")).body.data.data).toMatchObject([
    { id: placed.id },
  ]);
  await asMerchant(placed, "payments", { amount: 1000, method: "cash" });
  expect([...seen, await counted()]).toEqual([
    ["new_orders"],
    ["to_prepare"],
    ["preparing"],
    ["on_the_way"],
    ["owing"],
    [],
  ]);
});

test("many orders are cancelled at once, but not one that was paid meanwhile", async () => {
  const soap = await addProduct(store, "Jabón", { stock: 3 });
  const placed = [
    await order(store, "cash", soap),
    await order(store, "cash", soap),
    await order(store, "transfer", soap),
  ] as const;
  await asMerchant(placed[2], "payments", { amount: 400, method: "transfer" });
  const chosen = placed.map(({ id }) => ({ id, expected_state: "pending", expected_paid: 0 }));
  for (const _ of ["lost", "again"]) {
    const { body } = await merchant.post("/api/admin/orders/cancellations", { orders: chosen });
    expect(body.data).toEqual({ cancelled: 2, changed: [placed[2].reference] });
  }
  expect(await stockOf(store, soap)).toBe(2);
  expect(await headlines(placed[0])).toEqual(["lo recibimos", "cancelado"]);
});

describe("unpaid orders from fresh browsers, in a store of 20 products with 100 units each", {
  tags: "drill",
}, () => {
  let shelf: ProductRow[] = [];
  beforeEach(async () => {
    await store.db.update(products).set({ stock: null });
    shelf = [];
    for (let count = 1; count <= 20; count++)
      shelf.push(await addProduct(store, `Lata ${count}`, { stock: 100 }));
  });

  async function buy(wanted: { id: number }[], quantity: number, address?: string) {
    const buyer = store.visitor();
    for (const product of wanted) await putInCart(buyer, product, quantity);
    return buyer.post("/api/orders", CHECKOUT_FORM, address ? { "X-Forwarded-For": address } : {});
  }
  async function onSale() {
    const stocks = await Promise.all(shelf.map((product) => stockOf(store, product)));
    return shelf.filter((_, place) => stocks[place]);
  }

  test("cannot empty it, and 40 honest buyers then each get their order", async () => {
    const grabs = await Promise.all([0, 5, 10, 15].map((first) => buy(shelf.slice(first, first + 5), 100)));
    expect(grabs.map(({ status }) => status)).toEqual([429, 429, 429, 429]);
    expect(grabs[0]?.body.message).toContain("Lata 1; Lata 2");
    expect(grabs[0]?.body.errors).toEqual({ cart: [grabs[0]?.body.message] });
    await Promise.all(shelf.map((product) => buy([product], 100)));
    const left = await onSale();
    expect(left).toHaveLength(17);

    for (let count = 0; count < 40; count++)
      expect((await buy(left.slice(count % 15, (count % 15) + 3), count % 10 === 0 ? 8 : 4)).status).toBe(
        200,
      );
  });

  test("cannot empty it from one address by the household, and what is left is for the others", async () => {
    for (const product of shelf)
      for (const quantity of [50, 24, 24, 2]) await buy([product], quantity, "192.0.2.1");
    const left = await onSale();
    expect(left).toHaveLength(12);
    const refused = await buy(left.slice(-1), 1, "192.0.2.1");
    expect([refused.status, refused.body.message]).toEqual([429, expect.stringMatching(/conexión.*Lata 20/)]);
    expect(refused.body.errors).toEqual({ cart: [refused.body.message] });

    for (let count = 0; count < 40; count++)
      expect((await buy(left.slice(count % 10, (count % 10) + 2), 3, "192.0.2.2")).status).toBe(200);
  });

  test("cannot empty it in one order when it has a dozen of each", async () => {
    await store.db
      .update(products)
      .set({ stock: 12 * ONE })
      .where(eq(products.stock, 100 * ONE));
    expect((await buy(shelf, 12)).status).toBe(429);
    expect((await buy(shelf, 5)).status).toBe(200);
  });

  test("cannot empty it in smaller bites either, and what the merchant confirms no longer counts", async () => {
    const replies = [];
    for (let count = 0; count < 5; count++) replies.push(await buy(shelf, 25));
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 429, 429, 429]);
    expect((await buy(shelf, 2)).status).toBe(429);
    expect((await buy(shelf, 1)).status).toBe(200);
    for (const { body } of replies.slice(0, 2))
      await advanceOrder(store, body.payform.transaction.id, "confirmed");
    expect((await buy(shelf, 20)).status).toBe(200);
  });
});
