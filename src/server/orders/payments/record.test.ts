import { describe, expect, test } from "vitest";
import { MINUTE } from "#domain/time/durations.ts";
import { addProduct, stockOf } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { atGateway, choose, formId, gatewayPages, order } from "#server/testing/payments.ts";

const { store, merchant, rice, mails, books, headlines, asMerchant, retry, passTime } =
  await startPayingStore();

describe("money recorded by hand", () => {
  test("does not count twice when it is sent twice with no receipt", async () => {
    const placed = await order(store, "cash", rice);
    const half = () => asMerchant(placed, "payments", { amount: 500, method: "cash" });
    expect((await Promise.all([half(), half()])).map(({ status }) => status).sort()).toEqual([200, 409]);
    store.advance(11 * MINUTE);
    expect((await half()).body.data).toMatchObject({ paid: 1000, due: 0 });
  });

  test("takes the reported number as its receipt, so that two orders cannot claim one transfer", async () => {
    const answers = [];
    for (const placed of [await order(store, "transfer", rice), await order(store, "transfer", rice)]) {
      await placed.buyer.post(`${placed.link}/transfer`, { transaction_number: "SAME123" });
      answers.push((await asMerchant(placed, "payments", { amount: 400_000, method: "transfer" })).status);
      await merchant.delete(`/api/admin/orders/${placed.id}/reported-transfer`);
      expect((await books(placed)).reported_transfer).toBeNull();
    }
    expect(answers).toEqual([200, 409]);
  });

  test("is refused, not ignored, when its receipt comes again in another currency", async () => {
    const placed = await order(store, "transfer", rice);
    const payment = { amount: 400_000, method: "transfer", receipt: "X1" };
    await asMerchant(placed, "payments", { ...payment, currency: "USD" });
    expect((await asMerchant(placed, "payments", payment)).status).toBe(409);
  });

  test("can be recorded in two equal halves by someone who has seen the first", async () => {
    const placed = await order(store, "cash", rice);
    for (const expected_paid of [0, 0, 500, 500])
      await asMerchant(placed, "payments", { amount: 500, method: "cash", expected_paid });
    expect(await books(placed)).toMatchObject({ paid: 1000, ledger: [{}, {}] });
  });

  test("frees its receipt when it is wholly undone, for this order or the right one", async () => {
    const [wrong, right] = [await order(store, "transfer", rice), await order(store, "transfer", rice)];
    const payment = { amount: 400_000, method: "transfer", receipt: "KW1" };
    const undo = (amount: number) =>
      asMerchant(wrong, "refunds", { amount, method: "transfer", still_owed: true });
    await asMerchant(wrong, "payments", payment);
    await undo(400_000);
    expect((await asMerchant(wrong, "payments", payment)).body.data.paid).toBe(400_000);
    expect((await undo(100_000)).body.data.ledger).toMatchObject([
      { undone: 400_000 },
      {},
      { undone: 100_000 },
      {},
    ]);
    expect((await asMerchant(right, "payments", payment)).status).toBe(409);
    await undo(300_000);
    expect((await asMerchant(right, "payments", payment)).body.data.paid).toBe(400_000);
    expect((await asMerchant(wrong, "payments", payment)).body.message).toContain(right.reference);
  });

  test("as a refund lowers a paid order's price, unless it undoes a mistake", async () => {
    const placed = await order(store, "cash", rice);
    await asMerchant(placed, "payments", { amount: 1000, method: "cash" });
    const missingItem = await asMerchant(placed, "refunds", { amount: 200, method: "cash" });
    expect(missingItem.body.data).toMatchObject({
      paid: 800,
      waived: 200,
      due: 0,
      refundDue: 0,
      status: { paid: true },
    });
    const mistake = await asMerchant(placed, "refunds", { amount: 800, method: "cash", still_owed: true });
    expect(mistake.body.data).toMatchObject({ paid: 0, waived: 200, due: 800, status: { paid: false } });
  });
});

describe("odd money is recorded and flagged", () => {
  test("late: the last unit is sold again, and a refund is due", async () => {
    const last = await addProduct(store, "Ventilador", { stock: 1 });
    const placed = await order(store, "tropipay", last);
    await passTime(61);
    await order(store, "cash", last);
    await atGateway(store, placed, { outcome: "pay" });

    expect(await books(placed)).toMatchObject({
      status: { cancelled: true },
      refundDue: 1000,
      ledger: [{ flag: "late" }],
    });
    expect(await stockOf(store, last)).toBe(0);
    expect((await mails(placed, merchant.user.email)).at(-1)?.text).toContain(
      "Debe devolver la tienda: $10.00\u00a0USD",
    );
    const owed = await merchant.get("/api/admin/orders?attention=refund_due");
    expect(owed.body.data.data).toMatchObject([{ id: placed.id }]);

    const tooMuch = await asMerchant(placed, "refunds", { amount: 1001, method: "cash" });
    expect(tooMuch.body.errors.amount).toEqual([
      "No se puede devolver más de lo cobrado, que son 10.00 USD.",
    ]);
    const refunded = await asMerchant(placed, "refunds", { amount: 1000, method: "cash" });
    expect(refunded.body.data).toMatchObject({ paid: 0, refundDue: 0, ledger: [{}, { kind: "refund" }] });
  });

  test("short: the order stays unpaid, and only the rest is asked for", async () => {
    const placed = await order(store, "qvapay", rice);
    await atGateway(store, placed, { outcome: "pay", amount: "600" });
    expect(await books(placed)).toMatchObject({
      status: { code: "pending", paid: false },
      due: 400,
      ledger: [{ flag: "short" }],
    });
    await retry(placed, formId("tropipay"));
    await atGateway(store, placed, { outcome: "pay" });
    expect(await books(placed)).toMatchObject({
      status: { code: "confirmed" },
      ledger: [{}, { amount: 400, flag: null }],
    });
    expect(await headlines(placed, merchant.user.email)).toEqual(["nuevo", "pago incompleto"]);
    expect(await headlines(placed)).toEqual([
      "lo recibimos",
      "falta una parte del pago",
      "nueva forma de pago",
      "pago recibido",
    ]);
  });

  test("twice: through the page of a form that the buyer had left", async () => {
    const placed = await order(store, "qvapay", rice);
    await retry(placed, formId("tropipay"));
    for (const page of await gatewayPages(store, placed.id)) await choose(page, { outcome: "pay" });
    expect(await books(placed)).toMatchObject({
      refundDue: 1000,
      ledger: [{ flag: null }, { flag: "twice" }],
    });
    expect(await headlines(placed)).toEqual([
      "lo recibimos",
      "nueva forma de pago",
      "pago recibido",
      "te debemos una devolución",
    ]);
  });

  test("in another currency: it pays nothing", async () => {
    const placed = await order(store, "cash", rice);
    const { body } = await asMerchant(placed, "payments", {
      amount: 400_000,
      currency: "CUP",
      method: "cash",
    });
    expect(body.data).toMatchObject({ paid: 0, due: 1000, ledger: [{ flag: "other_currency" }] });
  });

  test("but EnZona is not told to take the money of a cancelled order", async () => {
    const placed = await order(store, "enzona", rice);
    await placed.buyer.post(`${placed.link}/cancel`);
    await atGateway(store, placed, { outcome: "pay" });
    await placed.buyer.get(`${placed.link}/return`);
    expect((await books(placed)).ledger).toEqual([]);
  });
});
