import { describe, expect, test } from "vitest";
import type { OrderState } from "#domain/orders/order-states.ts";
import { DAY, HOUR } from "#domain/time/durations.ts";
import { changeLog } from "#server/people/change-log/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { order, type TestOrder } from "#server/testing/payments.ts";

const { store, merchant, rice, books, states, view, headlines, asMerchant, passTime } =
  await startPayingStore();

async function orderIn(state: OrderState, kind: "cash" | "transfer" = "cash"): Promise<TestOrder> {
  const placed = await order(store, kind, rice);
  await advanceOrder(store, placed.id, state);
  return placed;
}

const stateOf = async (placed: TestOrder) => (await books(placed)).status.code;
const stepBack = async (placed: TestOrder) =>
  asMerchant(placed, "step-back", { expected_history: (await books(placed)).history.length });
const hoursLeft = async (placed: TestOrder) =>
  Math.round((Date.parse((await books(placed)).expires_at) - store.now().getTime()) / HOUR);

test("a delivered order goes back a state at a time, logged, and the buyer hears of what they were told", async () => {
  const placed = await orderIn("delivered");
  const told = (await headlines(placed)).length;
  for (const state of ["out_for_delivery", "preparing", "confirmed", "pending"]) {
    expect((await books(placed)).previous_state).toBe(state);
    expect((await stepBack(placed)).body.data.history.at(-1)).toMatchObject({ code: state, by: "Yanet" });
  }
  expect((await stepBack(placed)).status).toBe(409);
  expect((await headlines(placed)).slice(told)).toEqual([
    "todavía no se ha entregado",
    "todavía no va en camino",
    "vuelve a estar pendiente",
  ]);
  const log = await store.db.select().from(changeLog).orderBy(changeLog.id);
  expect(log.at(-4)).toMatchObject({
    summary: { es: `Devolvió al estado anterior el pedido ${placed.reference}` },
    fields: [{ from: { es: "Entregado" }, to: { es: "En camino" } }],
  });
});

test("a delivery that was refunded in full stays delivered", async () => {
  const placed = await orderIn("delivered");
  const money = { amount: (await books(placed)).total, method: "cash" };
  for (const entry of ["payments", "refunds"])
    expect((await asMerchant(placed, entry, money)).status).toBe(200);
  expect((await stepBack(placed)).body.message).toContain("saldría gratis");
  expect(await books(placed)).toMatchObject({ status: { code: "delivered" }, previous_state: null });
});

test("one that was never on its way goes back to being prepared", async () => {
  const placed = await orderIn("preparing");
  await asMerchant(placed, "state", { state: "delivered" });
  expect((await stepBack(placed)).body.data.status.code).toBe("preparing");
});

test("a repeat goes neither two steps back nor forward again", async () => {
  const placed = await orderIn("out_for_delivery");
  const deliver = () => asMerchant(placed, "state", { state: "delivered", expected_history: 4 });
  const undo = () => asMerchant(placed, "step-back", { expected_history: 5 });
  expect([(await deliver()).status, (await deliver()).status]).toEqual([200, 200]);
  expect((await Promise.all([undo(), undo()])).map(({ status }) => status)).toEqual([200, 200]);
  expect((await deliver()).status).toBe(409);
  expect((await states(placed)).slice(3)).toEqual(["out_for_delivery", "delivered", "out_for_delivery"]);

  await asMerchant(placed, "state", { state: "delivered" });
  expect([(await undo()).status, await stateOf(placed)]).toEqual([409, "delivered"]);
});

test("the count of delivered orders and the right to rate and to cancel follow it; sales and a rating stay", async () => {
  const figures = async () => ({
    delivered: (await merchant.get("/api/admin/orders?state=delivered")).body.data.total,
    sales: (await merchant.get("/api/admin/today")).body.data.sales,
  });
  const placed = await orderIn("delivered");
  const rate = () => placed.buyer.post(`${placed.link}/ratings`, { product_id: rice.id, stars: 1 });
  expect((await rate()).status).toBe(200);
  const before = await figures();
  await stepBack(placed);
  expect(await figures()).toEqual({ ...before, delivered: before.delivered - 1 });
  expect((await rate()).status).toBe(409);
  expect((await merchant.get("/api/admin/ratings")).body.data.total).toBe(1);
  await stepBack(placed);
  expect((await view(placed)).can_cancel).toBe(false);
  await stepBack(placed);
  expect((await view(placed)).can_cancel).toBe(true);
});

test("a cancellation, an erased delivery and a paid confirmation stay", async () => {
  const [cancelled, erased, paid] = [
    await orderIn("cancelled"),
    await orderIn("delivered"),
    await orderIn("pending"),
  ];
  await asMerchant(erased, "erasure", {});
  await asMerchant(paid, "payments", { amount: 1000, method: "cash" });
  for (const placed of [cancelled, erased, paid])
    expect([(await books(placed)).previous_state, (await stepBack(placed)).status]).toEqual([null, 409]);
});

test("undoing the payment that confirmed it reopens it after a step back too, and is not called a refund", async () => {
  const placed = await orderIn("pending");
  await asMerchant(placed, "payments", { amount: 1000, method: "cash" });
  await advanceOrder(store, placed.id, "preparing");
  await stepBack(placed);
  const { data } = (await asMerchant(placed, "refunds", { amount: 1000, method: "cash", still_owed: true }))
    .body;
  expect(data).toMatchObject({
    status: { code: "pending" },
    ledger: [{ is_undoing: false }, { is_undoing: true }],
  });
  const log = await store.db.select().from(changeLog).orderBy(changeLog.id);
  expect(log.at(-1)?.summary.es).toMatch(/^Anuló un pago de 10.00 USD/);
});

describe("a courier", async () => {
  const courier = await signedIn(store, { role: "courier" });
  const undo = ({ id }: TestOrder, expected_history: number) =>
    courier.post(`/api/admin/deliveries/${id}/step-back`, { expected_history });
  async function assigned(state: OrderState): Promise<TestOrder> {
    const placed = await orderIn("confirmed");
    const orders = [{ id: placed.id, expected_courier_id: null }];
    await merchant.post("/api/admin/couriers/assignments", { courier_id: courier.user.id, orders });
    await advanceOrder(store, placed.id, state);
    return placed;
  }
  const sheet = async () => (await courier.get("/api/admin/deliveries")).body.data;

  test("takes back their own two steps and no other, and still owes the cash", async () => {
    const placed = await assigned("delivered");
    await courier.post(`/api/admin/deliveries/${placed.id}/cash`, { amount: 1000, expected_paid: 0 });
    expect((await sheet()).municipalities[0].deliveries).toMatchObject([
      { history_length: 5, previous_state: "out_for_delivery" },
    ]);
    const replies = [
      await undo(placed, 5),
      await undo(placed, 6),
      await undo(placed, 6),
      await undo(placed, 7),
    ];
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 409]);
    expect(await stateOf(placed)).toBe("preparing");
    expect((await undo(await orderIn("delivered"), 5)).status).toBe(404);

    await asMerchant(placed, "state", { state: "cancelled" });
    expect(await sheet()).toMatchObject({ municipalities: [], collected_today: [{ amount: 1000 }] });
  });

  test("cannot take back an earlier day's delivery", async () => {
    store.advance(-DAY - HOUR);
    const placed = await assigned("delivered");
    store.advance(DAY + HOUR);
    expect([(await undo(placed, 5)).status, (await stepBack(placed)).status]).toEqual([409, 200]);
  });
});

test("pending again, it has its whole time, more for a reported transfer, and then expires", async () => {
  const [unpaid, reported] = [await orderIn("confirmed", "transfer"), await orderIn("confirmed", "transfer")];
  await reported.buyer.post(`${reported.link}/transfer`, { transaction_number: "KW601ABC" });
  await passTime(30 * 60);
  for (const placed of [unpaid, reported]) await stepBack(placed);
  expect([await hoursLeft(unpaid), await hoursLeft(reported)]).toEqual([24, 72]);
  await passTime(25 * 60);
  expect([await stateOf(unpaid), await stateOf(reported)]).toEqual(["cancelled", "pending"]);
});
