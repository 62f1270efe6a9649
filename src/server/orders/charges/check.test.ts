import { eq } from "drizzle-orm";
import { afterEach, describe, expect, onTestFinished, test } from "vitest";
import { GATEWAY_KINDS, type GatewayKind } from "#domain/orders/payment-kinds.ts";
import { GATEWAY_CREDENTIALS } from "#domain/orders/payment-setup.ts";
import { DAY, HOUR, MINUTE, SECOND } from "#domain/time/durations.ts";
import { type MockAnswer, startMockGateway } from "#server/gateways/testing/mock-gateway.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { atGateway, formId, order, type TestOrder } from "#server/testing/payments.ts";
import { pollCharges } from "./check.ts";
import { charges } from "./tables.ts";

const { store, rice, view, states, passTime } = await startPayingStore();

// So that one test's charges make no calls in the next.
afterEach(async () => void (await store.db.update(charges).set({ checkAt: null })));

async function pollAfter(milliseconds: number): Promise<void> {
  store.advance(milliseconds);
  await pollCharges(store);
}

const changeForm = (kind: GatewayKind, changes: Partial<typeof paymentForms.$inferInsert>) =>
  store.db
    .update(paymentForms)
    .set(changes)
    .where(eq(paymentForms.id, formId(kind)));

const paidOn = async (placed: TestOrder): Promise<number> => (await view(placed)).payment.paid;

describe("a charge is watched for as long as it can be paid", () => {
  test.each([
    ["qvapay", 60],
    ["tropipay", 30 * 24 * 60],
    ["transfermovil", 30 * 24 * 60],
    ["enzona", 30 * 24 * 60],
  ] as const)("%s, with a deadline of %i minutes", async (kind, expiresAfterMinutes) => {
    await changeForm(kind, { expiresAfterMinutes });
    onTestFinished(async () => void (await changeForm(kind, { expiresAfterMinutes: 60 })));
    const placed = await order(store, kind, rice);
    await pollAfter(29 * DAY);
    await atGateway(store, placed, { outcome: "pay", notify: "no" });
    await pollAfter(3 * DAY);
    expect(await paidOn(placed)).toBeGreaterThan(0);
  });

  test("and an invoice that nobody pays costs fewer than 130 queries", async () => {
    const { id } = await order(store, "qvapay", rice);
    const nextQuery = async () =>
      (await store.db.select().from(charges).where(eq(charges.orderId, id)))[0]?.checkAt;
    let queries = 0;
    for (let due = await nextQuery(); due; due = await nextQuery()) {
      await pollAfter(due.getTime() - store.now().getTime());
      expect(++queries).toBeLessThan(130);
    }
  });
});

/** Aims a form at a gateway that answers like this, until `restore`. */
async function aimAt(kind: GatewayKind, answer: MockAnswer) {
  const { url, calls } = await startMockGateway(answer);
  const credentials = Object.keys(GATEWAY_CREDENTIALS[kind]).map((name) => [name, "1"]);
  await changeForm(kind, { settings: { ...Object.fromEntries(credentials), base_url: url } });
  const restore = async () => void (await changeForm(kind, { settings: { simulated: true } }));
  onTestFinished(async () => {
    await restore();
    store.advance(DAY);
  });
  return { calls, restore };
}

const throttle = (kind: GatewayKind, retryAfter: string | undefined, status = 429) =>
  aimAt(
    kind,
    (_, response) => response.writeHead(status, retryAfter ? { "Retry-After": retryAfter } : {}) && {},
  );

describe("a gateway that asks for a pause", () => {
  test.each(GATEWAY_KINDS)("%s is asked about none of its charges meanwhile", async (kind) => {
    const [first, second] = [await order(store, kind, rice), await order(store, kind, rice)];
    const elsewhere = await order(store, kind === "qvapay" ? "tropipay" : "qvapay", rice);
    for (const placed of [second, elsewhere])
      await atGateway(store, placed, { outcome: "pay", notify: "no" });
    const { calls, restore } = await throttle(kind, "600");

    await first.buyer.get(`${first.link}/return`);
    await pollAfter(9 * MINUTE);
    await second.buyer.get(`${second.link}/return`);
    expect(calls).toHaveLength(1);
    expect(await paidOn(elsewhere)).toBeGreaterThan(0);

    await restore();
    await pollAfter(MINUTE);
    expect(await paidOn(second)).toBeGreaterThan(0);
  });

  test.each([
    ["a date", 429, () => new Date(store.now().getTime() + HOUR).toUTCString(), HOUR],
    ["no time", 429, () => undefined, MINUTE],
    ["a time that is past", 429, () => "-5", MINUTE],
    ["years", 429, () => "99999999999999999999", DAY],
    ["a time for its repairs", 503, () => "120", 2 * MINUTE],
  ])("and names %s", async (_, status, retryAfter, pause) => {
    await order(store, "qvapay", rice);
    store.advance(5 * SECOND);
    const { calls } = await throttle("qvapay", retryAfter(), status);
    await pollAfter(0);
    await pollAfter(pause - 30 * SECOND);
    expect(calls).toHaveLength(1);
    await pollAfter(30 * SECOND);
    expect(calls).toHaveLength(2);
  });

  test("is then asked in turns, so that a few calls a minute are enough to settle every order", async () => {
    const unpaid = await Promise.all([1, 2, 3, 4].map(() => order(store, "tropipay", rice)));
    let callsLeft = 0;
    await aimAt("tropipay", ({ path }, response) => {
      if (path.endsWith("/token")) return { access_token: "token", expires_in: 86_400 };
      if (callsLeft-- <= 0) response.writeHead(429);
      return { rows: [], id: path.split("/").pop() };
    });
    await passTime(61);
    for (const _ of unpaid) {
      // As many as it takes to ask about one link.
      callsLeft = 2;
      await passTime(1);
    }
    for (const placed of unpaid) expect(await states(placed)).toEqual(["pending", "cancelled"]);
  });

  test("has not said that an order is unpaid, however long ago its deadline was", async () => {
    const [paid, unpaid] = [await order(store, "qvapay", rice), await order(store, "qvapay", rice)];
    await atGateway(store, paid, { outcome: "pay", notify: "no" });
    const { restore } = await throttle("qvapay", "600");
    for (const minutes of [61, 8 * 60, 1]) await passTime(minutes);
    expect([await states(paid), await states(unpaid)]).toEqual([["pending"], ["pending"]]);
    expect((await view(paid)).payment.status).toBe("waiting");

    await restore();
    await passTime(10);
    expect([await states(paid), await states(unpaid)]).toEqual([
      ["pending", "confirmed"],
      ["pending", "cancelled"],
    ]);
  });
});
