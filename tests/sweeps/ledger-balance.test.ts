import { eq } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { GATEWAY_KINDS } from "#domain/orders/payment-kinds.ts";
import { HOUR } from "#domain/time/durations.ts";
import { simulationOf } from "#server/gateways/simulation/simulation.ts";
import { pollCharges } from "#server/orders/charges/check.ts";
import { charges } from "#server/orders/charges/tables.ts";
import { expireOrders } from "#server/orders/expiry/deadlines.ts";
import { ledgerEntries } from "#server/orders/ledger/tables.ts";
import { orderHistory, orders } from "#server/orders/records/tables.ts";
import { onlyRow } from "#server/platform/database/database.ts";
import { addProduct, stockOf } from "#server/testing/fixtures.ts";
import {
  choose,
  formId,
  gatewayPages,
  order,
  storeWithEveryForm,
  type TestOrder,
} from "#server/testing/payments.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore({ seed: storeWithEveryForm });
const STOCK = 20;

const event = fc.record({
  order: fc.nat(1),
  /** Which of the order's tries at a gateway. */
  charge: fc.nat(2),
  what: fc.constantFrom(
    "pay",
    "pay",
    "pay, notice lost",
    "pay short",
    "pay short",
    "pay another way too",
    "notice again",
    "fail",
    "return",
    "switch",
    "cancel",
    "poll",
    "expire",
  ),
});
type Event = typeof event extends fc.Arbitrary<infer Value> ? Value : never;

/** The other gateway of the same currency. */
const ALTERNATIVE = {
  qvapay: "tropipay",
  tropipay: "qvapay",
  enzona: "transfermovil",
  transfermovil: "enzona",
} as const;

async function happen(
  { what, charge }: Event,
  placed: TestOrder,
  kind: keyof typeof ALTERNATIVE,
): Promise<unknown> {
  const pages = await gatewayPages(store, placed.id);
  const page = pages[charge % pages.length] ?? expect.fail("The order has no charge.");
  switch (what) {
    case "pay":
    case "fail":
      return choose(page, { outcome: what });
    case "pay, notice lost":
      return choose(page, { outcome: "pay", notify: "no" });
    case "pay short":
      // Transfermóvil reports no amount: it charges what was asked, or nothing.
      return choose(page, { outcome: "pay", ...(!page.includes("transfermovil") && { amount: "300" }) });
    case "pay another way too":
      await placed.buyer.post(`${placed.link}/payment`, { payment: formId(ALTERNATIVE[kind]) });
      for (const each of await gatewayPages(store, placed.id)) await choose(each, { outcome: "pay" });
      return;
    case "notice again":
      return choose(page, { outcome: "renotify" });
    case "poll":
      store.advance(HOUR / 6);
      return pollCharges(store);
    case "expire":
      store.advance(HOUR);
      return expireOrders(store);
    default: {
      const reply = await (what === "return"
        ? placed.buyer.get(`${placed.link}/return`)
        : placed.buyer.post(`${placed.link}/${what === "cancel" ? "cancel" : "payment"}`, {
            payment: formId(ALTERNATIVE[kind]),
          }));
      return expect([200, 303, 409]).toContain(reply.status);
    }
  }
}

/** What the simulators themselves say that they have taken for an order. */
async function takenByGateways(placed: TestOrder): Promise<number> {
  const tries = await store.db.select().from(charges).where(eq(charges.orderId, placed.id));
  const lists = await Promise.all(GATEWAY_KINDS.map((kind) => simulationOf(store, kind).charges.list()));
  return lists
    .flat()
    .filter(({ id, state }) => state === "paid" && tries.some(({ gatewayId }) => gatewayId === id))
    .reduce((sum, { amount }) => sum + amount, 0);
}

test("stock and ledger balance however notices, expiries and cancellations repeat, drop or cross", async () => {
  const endings = new Set<string>();
  const buyers = fc.array(fc.tuple(fc.constantFrom(...GATEWAY_KINDS), fc.integer({ min: 1, max: 3 })), {
    minLength: 2,
    maxLength: 2,
  });
  // The events of one step happen at the same time.
  const steps = fc.array(fc.array(event, { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 6 });

  await fc.assert(
    fc.asyncProperty(buyers, steps, async (wishes, schedule) => {
      const product = await addProduct(store, "Arroz", { stock: STOCK });
      const all = await Promise.all(
        wishes.map(async ([kind, quantity]) => ({
          kind,
          quantity,
          placed: await order(store, kind, product, quantity),
        })),
      );
      for (const step of schedule) {
        await Promise.all(
          step.map((each) => {
            const { placed, kind } = all[each.order] ?? expect.fail();
            return happen(each, placed, kind);
          }),
        );
      }
      store.advance(8 * 24 * HOUR);
      await expireOrders(store);
      await pollCharges(store);

      let held = 0;
      for (const { placed, quantity } of all) {
        const row = onlyRow(await store.db.select().from(orders).where(eq(orders.id, placed.id)));
        const ledger = await store.db.select().from(ledgerEntries).where(eq(ledgerEntries.orderId, row.id));
        const history = await store.db
          .select()
          .from(orderHistory)
          .where(eq(orderHistory.orderId, row.id))
          .orderBy(orderHistory.id);
        const recorded = ledger.reduce((sum, { amount }) => sum + amount, 0);

        expect(recorded).toBe(await takenByGateways(placed));
        expect(row.paid).toBe(recorded);
        expect(history.map(({ state }) => state).join()).toMatch(
          /^pending,(confirmed|cancelled|confirmed,cancelled)$/,
        );
        // Exactly one payment completes an order that was confirmed. Every other is flagged as not doing so.
        const wasConfirmed = history.some(({ state }) => state === "confirmed");
        expect(ledger.filter(({ flag }) => flag === null || flag === "excess")).toHaveLength(
          Number(wasConfirmed),
        );
        if (wasConfirmed) expect(recorded).toBeGreaterThanOrEqual(row.total);
        if (row.state !== "cancelled") held += quantity;
        endings.add(
          `${row.state} ${ledger
            .map(({ flag }) => flag ?? "paid")
            .sort()
            .join()}`.trim(),
        );
      }
      expect(await stockOf(store, product)).toBe(STOCK - held);
    }),
    { seed: 53, numRuns: 50 },
  );

  // The runs are worth something only if they reach the awkward endings.
  expect([...endings]).toEqual(
    expect.arrayContaining([
      "confirmed paid",
      "cancelled",
      "cancelled paid",
      "cancelled late",
      "cancelled short",
      "confirmed paid,twice",
    ]),
  );
});
