import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { currencies } from "#server/terms/currencies/tables.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { goToNextNoon } from "#server/testing/clock.ts";
import { addProduct } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { order } from "#server/testing/payments.ts";

const { store, merchant, books, asMerchant } = await startPayingStore();
goToNextNoon(store);
const setPesos = (exchangeRate: string) =>
  store.db.update(currencies).set({ exchangeRate, priceStep: 500 }).where(eq(currencies.code, "CUP"));
await setPesos("490");
const ham = await addProduct(store, "Jamón", { price: 3200 });
const dollars = { amount: 2000, method: "cash" };
const pesos = { amount: 600_000, currency: "CUP", method: "cash" };

async function paidInBoth() {
  const placed = await order(store, "cash", ham);
  await asMerchant(placed, "collections", { tenders: [dollars, pesos], expected_paid: 0 });
  return placed;
}

describe("32.00 USD paid with 20 USD and 6,000 CUP at 490", () => {
  const settled = {
    paid: 3200,
    due: 0,
    refundDue: 0,
    flagged: false,
    status: { code: "confirmed", paid: true },
  };
  const inPesos = {
    amount: 600_000,
    rate: "490",
    value: 1200,
    change: [{ amount: 12_000, currency: "CUP" }],
  };

  test("is settled by two payments, with 120 CUP of change, and a repeat counts once", async () => {
    const placed = await order(store, "cash", ham);
    await asMerchant(placed, "payments", dollars);
    for (const _ of [1, 2])
      expect(
        (await asMerchant(placed, "payments", { ...pesos, rate: 490, expected_paid: 2000 })).status,
      ).toBe(200);
    expect(await books(placed)).toMatchObject({ ...settled, ledger: [{ value: 2000 }, inPesos] });
  });

  test("is settled by one collection at the rate of the order's day, with no flag", async () => {
    const placed = await order(store, "cash", ham);
    await setPesos("520");
    expect((await books(placed)).exchanges).toContainEqual({ currency: "CUP", rate: "490", step: 500 });
    const send = () => asMerchant(placed, "collections", { tenders: [pesos, dollars], expected_paid: 0 });
    expect([(await send()).status, (await send()).status]).toEqual([200, 409]);
    await setPesos("490");
    expect(await books(placed)).toMatchObject({
      ...settled,
      ledger: [{ flag: null }, { ...inPesos, flag: null }],
    });
  });

  test("goes back as it came once cancelled, and no more", async () => {
    const placed = await paidInBoth();
    await asMerchant(placed, "state", { state: "cancelled" });
    await asMerchant(placed, "refunds", dollars);
    expect((await asMerchant(placed, "refunds", pesos)).status).toBe(422);
    await asMerchant(placed, "refunds", { ...pesos, amount: 588_000 });
    expect(await books(placed)).toMatchObject({ paid: 0, refundDue: 0 });
  });

  test("can be refunded in part in either currency, which lowers its price", async () => {
    const placed = await paidInBoth();
    await asMerchant(placed, "refunds", { ...pesos, amount: 50_000, rate: "500" });
    await asMerchant(placed, "refunds", { ...dollars, amount: 2500 });
    expect(await books(placed)).toMatchObject({ paid: 600, waived: 2600, due: 0 });
  });

  test("undoes a payment that had change only whole, at the value that it had", async () => {
    const placed = await paidInBoth();
    const undo = (amount: number) => asMerchant(placed, "refunds", { ...pesos, amount, still_owed: true });
    expect((await undo(588_000)).body.errors.amount[0]).toContain("6000.00 CUP");
    await undo(600_000);
    expect(await books(placed)).toMatchObject({
      paid: 2000,
      due: 1200,
      refunds: [],
      status: { code: "pending" },
    });
  });
});

test("undoing a row takes that payment and no other like it, once", async () => {
  const placed = await order(store, "cash", ham);
  for (const [rate, expected_paid] of [
    ["500", 0],
    ["480", 1200],
  ] as const)
    await asMerchant(placed, "collections", { tenders: [{ ...pesos, rate }], expected_paid });
  const entry_id = (await books(placed)).ledger[0].id;
  for (const _ of [1, 2]) expect((await asMerchant(placed, "undoings", { entry_id })).status).toBe(200);
  expect(await books(placed)).toMatchObject({
    paid: 1250,
    ledger: [{ undone: 600_000 }, { undone: 0 }, { is_undoing: true, value: 1200, rate: "500" }],
  });
  expect((await asMerchant(await paidInBoth(), "undoings", { entry_id })).status).toBe(422);
});

test("money for an order that owes nothing is taken only from someone who has seen that", async () => {
  const placed = await paidInBoth();
  const more = { tenders: [{ ...pesos, amount: 49_000 }], expected_paid: 3200 };
  expect((await asMerchant(placed, "collections", more)).status).toBe(409);
  await asMerchant(placed, "collections", { ...more, expected_due: 0 });
  expect(await books(placed)).toMatchObject({ refundDue: 100, flagged: true });
  await asMerchant(placed, "refunds", { ...more.tenders[0], rate: "490" });
  expect(await books(placed)).toMatchObject({ refundDue: 0, waived: 0, flagged: false });
});

test("staff can refund at the rate that the owner took, and the buyer and the CSV see the right sums", async () => {
  const staff = await signedIn(store, { role: "staff" });
  const placed = await order(store, "cash", ham);
  const tender = { ...pesos, amount: 1_300_000, rate: "400" };
  await asMerchant(placed, "collections", { tenders: [tender], expected_paid: 0 });
  await staff.post(`/api/admin/orders/${placed.id}/refunds`, { ...tender, amount: 80_000 });
  expect((await placed.buyer.get(placed.link)).body.data).toMatchObject({
    status: { paid: true },
    refunds: [{ amount: 80_000, currency: "CUP" }],
  });
  expect((await store.mailbox(placed.email)).at(-1)?.text).toMatch(/Importe: 800\.00\sCUP/);
  const csv = await merchant.get(`/api/admin/exports/orders?reference=${placed.reference}`);
  expect(csv.body).toContain("32.00,2.00,30.00,0.00,0.00");
});

test("a rate in the buyer's favour counts against staff's limit, however large the note", async () => {
  const staff = await signedIn(store, { role: "staff" });
  const send = async (body: object) =>
    (
      await staff.post(`/api/admin/orders/${(await order(store, "cash", ham)).id}/collections`, {
        ...body,
        expected_paid: 0,
      })
    ).status;
  const inPesos = (rate: string) => ({ tenders: [{ ...pesos, amount: 2_000_000, rate }] });
  const changeAt = (rate: string) => ({
    tenders: [{ ...dollars, amount: 50_000 }],
    change_in: [{ currency: "CUP", rate }],
  });
  expect([await send(inPesos("480")), await send(inPesos("500"))]).toEqual([422, 200]);
  expect([await send(changeAt("500")), await send(changeAt("480"))]).toEqual([422, 200]);
  // 5% of 32.00 is 1.60. Pesos at 480 lose 0.65, and 468.00 of change at 500 lose 9.55.
  await store.db.update(storeSettings).set({ staffDiscountLimit: 500 });
  expect([await send(inPesos("480")), await send(changeAt("500"))]).toEqual([200, 422]);
  await store.db.update(storeSettings).set({ staffDiscountLimit: 0 });
});

test("pesos rounded to the step settle a weighed sale, and go back the same", async () => {
  const pork = await addProduct(store, "Cerdo", { price: 100, unit: "lb" });
  const tender = { amount: 67_000, method: "cash" };
  const lines = [{ product_id: pork.id, quantity: 1.37 }];
  const sale = (
    await merchant.post("/api/admin/orders", {
      lines,
      shipping_method: "counter",
      currency: "CUP",
      tenders: [tender],
    })
  ).body.data;
  expect(sale).toMatchObject({ total: 67_130, due: 0, ledger: [{ amount: 67_000, value: 67_130 }] });
  expect((await asMerchant(sale, "refunds", tender)).body.data).toMatchObject({
    paid: 0,
    due: 0,
    refundDue: 0,
  });
});

test("a rate far from the store's is refused, and sooner for staff than for the owner", async () => {
  const staff = await signedIn(store, { role: "staff" });
  const placed = await order(store, "cash", ham);
  const send = (who: typeof merchant, rate: string) =>
    who.post(`/api/admin/orders/${placed.id}/collections`, {
      tenders: [{ ...pesos, rate }],
      expected_paid: 0,
    });
  expect((await send(merchant, "49")).body.errors).toHaveProperty(["tenders.0.rate"]);
  expect((await send(staff, "400")).status).toBe(422);
  expect((await send(merchant, "400")).body.data.paid).toBe(1500);
});

test("a collection is all or nothing when one of its receipts has paid another order", async () => {
  const transfer = { amount: 1000, method: "transfer", receipt: "T9" };
  const [first, second] = [await order(store, "cash", ham), await order(store, "cash", ham)];
  await asMerchant(first, "payments", transfer);
  const tenders = [{ ...transfer, receipt: "T8" }, transfer, dollars];
  const reply = await asMerchant(second, "collections", { tenders, expected_paid: 0 });
  expect([reply.status, reply.body.message]).toEqual([409, expect.stringContaining(first.reference)]);
  expect((await books(second)).ledger).toEqual([]);
});

test("a courier hands in what they took, less the change, and their transfer needs its number", async () => {
  const courier = await signedIn(store, { role: "courier" });
  const placed = await order(store, "cash", ham);
  await asMerchant(placed, "state", { state: "confirmed" });
  const orders = [{ id: placed.id, expected_courier_id: null }];
  await merchant.post("/api/admin/couriers/assignments", { courier_id: courier.user.id, orders });
  const send = (body: object) =>
    courier.post(`/api/admin/deliveries/${placed.id}/collections`, { expected_paid: 0, ...body });
  expect((await send({ tenders: [{ ...dollars, method: "transfer" }] })).status).toBe(422);
  expect((await send({ tenders: [{ amount: 4000, method: "transfer", receipt: "A1" }] })).status).toBe(422);
  await send({ tenders: [{ ...dollars, amount: 4000 }], change_in: [{ currency: "CUP" }] });
  expect((await courier.get("/api/admin/deliveries")).body.data.collected_today).toEqual([
    { currency: "CUP", amount: -392_000 },
    { currency: "USD", amount: 4000 },
  ]);
});

test("the log has the rate at which change was given", async () => {
  const placed = await order(store, "cash", ham);
  const change_in = [{ currency: "CUP", rate: "500" }];
  await asMerchant(placed, "collections", {
    tenders: [{ ...dollars, amount: 5000 }],
    change_in,
    expected_paid: 0,
  });
  expect(JSON.stringify((await merchant.get("/api/admin/log")).body)).toContain(
    "50.00 USD − 9000.00 CUP (500)",
  );
});

test("of two transfers at once, only one takes the number that the buyer reported", async () => {
  const placed = await order(store, "transfer", ham);
  await placed.buyer.post(`${placed.link}/transfer`, { transaction_number: "KW77" });
  const half = { amount: (await books(placed)).due / 2, method: "transfer" };
  await asMerchant(placed, "collections", { tenders: [half, half], expected_paid: 0 });
  expect(await books(placed)).toMatchObject({ due: 0, ledger: [{ receipt: "KW77" }, { receipt: null }] });
});
