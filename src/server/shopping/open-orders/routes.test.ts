import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { queryRows } from "#server/platform/database/database.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import { checkOut, putInCart } from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { formId, order } from "#server/testing/payments.ts";
import { sweepOrderReminders } from "./reminders.ts";
import { orderReminders } from "./tables.ts";

const { store, rice, view, asMerchant } = await startPayingStore();

/** What a page is given, which must be what the list's own route says. */
async function shown(client: HttpClient) {
  const { open_orders = [] } = (await client.get("/api/frame")).body.data;
  expect((await client.get("/api/open-orders")).body.data).toEqual(open_orders);
  return open_orders;
}

async function orderAs(client: HttpClient, changes: object = {}) {
  await putInCart(client, rice);
  const { payform, order_url } = (await checkOut(client, changes)).body;
  return { ...payform.transaction, order_url };
}

test("a guest's order shows as it stands today, naming nobody, until it closes", async () => {
  const placed = await order(store, "transfer", rice);
  const { buyer, id, reference } = placed;
  const { order_url, payment } = await view(placed);
  expect(await shown(buyer)).toEqual([
    { id, reference, order_url, awaits_payment: true, message: `Falta pagar ${payment.dueFormatted}` },
  ]);
  expect((await buyer.get("/api/frame")).headers.get("Cache-Control")).toBe("private, no-store");

  await buyer.post(`${placed.link}/transfer`, { transaction_number: "KW1" });
  expect(await shown(buyer)).toMatchObject([
    { awaits_payment: false, message: "Comprobando tu transferencia" },
  ]);
  await asMerchant(placed, "payments", { amount: payment.due, method: "transfer" });
  expect(await shown(buyer)).toMatchObject([{ awaits_payment: false, message: "Confirmado" }]);
  await advanceOrder(store, id, "delivered");
  expect(await shown(buyer)).toEqual([]);
});

test("it shows although the order's reply never arrived, and the one to pay comes first", async () => {
  const buyer = store.visitor();
  await putInCart(buyer, rice);
  const phone = store.visitor();
  for (const [name, value] of buyer.cookies) phone.cookies.set(name, value);
  const unpaid = await orderAs(buyer, { payment: formId("transfer") });
  const cash = await orderAs(buyer);
  expect(await shown(phone)).toMatchObject([{ id: unpaid.id }, { id: cash.id, message: "Pendiente" }]);
});

test("nobody else is told, a user's own orders are not listed, and looking writes nothing", async () => {
  const { buyer, link } = await order(store, "cash", rice);
  const [stranger, member] = [store.visitor(), await signedIn(store)];
  await orderAs(member);
  await stranger.get(link);
  for (const client of [stranger, member])
    expect((await client.get("/api/frame")).body.data).not.toHaveProperty("open_orders");
  expect((await stranger.get("/api/frame")).headers.get("Cache-Control")).toBe("private, no-cache");

  // A row that is rewritten gets a new `xmin`.
  const rows = () => queryRows(store.db, sql`select xmin::text, * from order_reminders order by order_id`);
  const before = await rows();
  expect(await shown(buyer)).toHaveLength(1);
  expect(await rows()).toEqual(before);
});

test("dismissing is its owner's alone, can be repeated, and leaves the order as it was", async () => {
  const placed = await order(store, "transfer", rice);
  const path = `/api/open-orders/${placed.id}`;
  await store.visitor().delete(path);
  expect(await shown(placed.buyer)).toHaveLength(1);
  for (const _ of [1, 2])
    expect(await placed.buyer.delete(path)).toMatchObject({ status: 200, body: { data: [] } });
  expect(await shown(placed.buyer)).toEqual([]);
  expect((await view(placed)).data.status.code).toBe("pending");
});

test("a closed order's tie to its browser is swept, and an open one's stays", async () => {
  const [closed, open] = [await order(store, "cash", rice), await order(store, "cash", rice)];
  await closed.buyer.post(`${closed.link}/cancel`);
  expect(await shown(closed.buyer)).toEqual([]);
  await sweepOrderReminders(store);
  const kept = (await store.db.select().from(orderReminders)).map(({ orderId }) => orderId);
  expect([kept.includes(closed.id), kept.includes(open.id)]).toEqual([false, true]);
});

describe("on a shared phone", () => {
  test("a login keeps only the orders under that user's email, and a logout leaves none", async () => {
    const { email } = (await signedIn(store)).user;
    const phone = store.visitor();
    const own = await orderAs(phone, { email });
    await orderAs(phone, { email: "vecina@example.com" });

    await phone.post("/api/login", { email, password: TEST_PASSWORD });
    expect(await shown(phone)).toMatchObject([{ id: own.id }]);
    await phone.post("/api/logout");
    expect(await shown(phone)).toEqual([]);
  });

  test("an order that has joined the account goes by its session's address, and leaves with the account", async () => {
    const { email } = (await signedIn(store, { emailStatus: "confirmed" })).user;
    const phone = store.visitor();
    const { id } = await orderAs(phone, { email });
    await phone.post("/api/login", { email, password: TEST_PASSWORD });
    expect(await shown(phone)).toMatchObject([{ order_url: `/order/my-${id}` }]);

    await phone.delete("/api/user/account", { password: TEST_PASSWORD });
    expect((await store.db.select().from(orderReminders)).map(({ orderId }) => orderId)).not.toContain(id);
  });
});
