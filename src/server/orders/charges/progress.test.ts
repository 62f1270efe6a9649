import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { formId, order } from "#server/testing/payments.ts";

const { store, rice, view, asMerchant, retry } = await startPayingStore();

test("the answer to an order has its total, and a transfer's has its deadline", async () => {
  const placed = await order(store, "transfer", rice);
  const { data, payment } = await view(placed);
  expect(placed.reply.body.payform).toMatchObject({
    total: data.total,
    totalFormatted: expect.stringMatching(/^[\d,.]+\sCUP$/),
    currency: "CUP",
    data: { info: { expires_at: payment.expiresAt } },
  });
});

test("a payment's version changes with whatever its page shows, and only then", async () => {
  const placed = await order(store, "transfer", rice, 2);
  const poll = async () => (await placed.buyer.get(`${placed.link}/payment`)).body.version;
  const settings = { instructions: { es: "Transfiere." }, card: "9200111122223333" };
  const editForm = (changes: object) =>
    store.db
      .update(paymentForms)
      .set(changes)
      .where(eq(paymentForms.id, formId("transfer")));

  let before = await poll();
  for (const [name, change] of Object.entries({
    "the card": () => editForm({ settings }),
    "the form switched off": () => editForm({ isActive: false }),
    "the form": () => retry(placed, formId("cash")),
    "a part payment": () => asMerchant(placed, "payments", { amount: 100, method: "cash" }),
    "the state": () => advanceOrder(store, placed.id, "confirmed"),
  })) {
    expect(await poll(), `before ${name}`).toBe(before);
    await change();
    const after = await poll();
    expect(after, name).not.toBe(before);
    expect((await view(placed)).payment.version).toBe(after);
    before = after;
  }
});
