import { eq } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { dueIn } from "#domain/orders/tenders.ts";
import { addDays, havanaDay, havanaInstant } from "#domain/time/havana-time.ts";
import { orderLines, orders } from "#server/orders/records/tables.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { addProduct } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { reportsOf } from "#server/testing/reports.ts";

const { store, merchant } = await startPayingStore();
const today = addDays(havanaDay(store.now()), 1);
store.advance(havanaInstant(today, "12:00:00").getTime() - store.now().getTime());
const { report, expectAllToAgree } = reportsOf(store, merchant, today);

const oil = await addProduct(store, "Aceite", { price: 337, cost: 211 });
const goods = [
  oil,
  await addProduct(store, "Cerdo", { price: 245, cost: 173, unit: "lb" }),
  await addProduct(store, "Sal", { price: 59 }),
  await addProduct(store, "Dos aceites", { price: 601, parts: [[oil, 2]] }),
];

const code = fc.constantFrom("USD", "CUP");
const step = fc.record({
  what: fc.constantFrom("collections", "refunds", "undoings", "returns", "returns"),
  currency: code,
  changeIn: code,
  method: fc.constantFrom("cash", "cash", "transfer"),
  pick: fc.nat(2),
  restock: fc.boolean(),
});
const sale = fc.record({
  pesoRate: fc.constantFrom(367.5, 400, 437.25, 490),
  currency: code,
  lines: fc.uniqueArray(fc.record({ at: fc.nat(3), quantity: fc.integer({ min: 1, max: 3 }) }), {
    minLength: 1,
    maxLength: 3,
    selector: ({ at }) => at,
  }),
  discount: fc.constantFrom(0, 0, 733, 10_000),
  steps: fc.array(step, { minLength: 2, maxLength: 5 }),
});
type Drawn<Source> = Source extends fc.Arbitrary<infer Value> ? Value : never;

const reached = new Set<string>();
/** In pesos, with floats and none of the report's code: the cost of all that left the store for good. */
let spent = 0;

function bodyOf(order: AdminOrder, { what, currency, changeIn, method, pick, restock }: Drawn<typeof step>) {
  const exchange = order.exchanges.find((each) => each.currency === currency) ?? expect.fail();
  const worth = (amount: number): number => dueIn(amount, order.exchanges[0]?.currency ?? "", exchange);
  const { paid: expected_paid, version, products } = order;
  const tender = { currency, method, amount: worth(Math.ceil((order.due * (1 + pick)) / 1.7)) };
  const line = products[pick % products.length];
  return {
    collections: { tenders: [tender], change_in: [{ currency: changeIn }], expected_paid },
    refunds: { ...tender, amount: worth(Math.ceil(order.paid / 3)), expected_paid },
    undoings: { entry_id: order.ledger[pick]?.id },
    returns: { version, lines: [{ line_id: line?.id, quantity: 1, restock }] },
  }[what];
}

async function play({ pesoRate, currency, lines, discount, steps }: Drawn<typeof sale>): Promise<void> {
  const [other = expect.fail()] = await store.db
    .select()
    .from(currencies)
    .where(eq(currencies.isMain, false))
    .orderBy(currencies.id);
  const exchangeRate = other.code === "CUP" ? String(pesoRate) : (1 / pesoRate).toFixed(12);
  await store.db.update(currencies).set({ exchangeRate }).where(eq(currencies.id, other.id));
  const placed = await merchant.post("/api/admin/orders", {
    shipping_method: "counter",
    currency,
    discount_share: discount,
    lines: lines.map(({ at, quantity }) => ({ product_id: goods[at]?.id, quantity })),
  });
  let order: AdminOrder = placed.body.data;
  const stored = await store.db.select().from(orderLines).where(eq(orderLines.orderId, order.id));
  const [row] = await store.db.select().from(orders).where(eq(orders.id, order.id));
  const toPesos = row?.currency.short_name === "CUP" ? 1 : pesoRate;
  for (const { cost } of stored) spent += (cost ?? 0) * toPesos;
  if (row?.total === 0) reached.add("free");

  for (const next of [{ ...(steps[0] ?? expect.fail()), what: "collections" as const }, ...steps.slice(1)]) {
    const line = order.products[next.pick % order.products.length];
    const { status } = await merchant.post(`/api/admin/orders/${order.id}/${next.what}`, bodyOf(order, next));
    expect([200, 409, 422]).toContain(status);
    order = (await merchant.get(`/api/admin/orders/${order.id}`)).body.data;
    if (status !== 200) continue;
    reached.add(next.what === "returns" ? `${order.status.code} ${next.restock}` : next.what);
    if (next.what === "returns" && next.restock)
      spent -= (stored.find(({ id }) => id === line?.id)?.unitCost ?? 0) * toPesos;
  }
  for (const entry of order.ledger) {
    if (entry.change.some((back) => back.currency !== entry.currency))
      reached.add("change in another currency");
    // Change is counted under its entry's method.
    if (entry.method !== "cash") expect(entry.change).toEqual([]);
  }
}

test("the report, Today and the files agree after any sales, returns and changes of currency", async () => {
  const sales = fc.sample(sale, { seed: 17, numRuns: 60 });
  for (const [position, each] of sales.entries()) {
    await play(each);
    if (position % 10 < 9) continue;
    reached.add((await expectAllToAgree()).currency);
    const { totals } = await report(`from=${today}&in=pesos`);
    // Each line and each return is rounded to a cent of a peso.
    expect(Math.abs(totals.cost + totals.spoiled - spent)).toBeLessThan(3 * position);
    if (position % 20 < 19) continue;
    const { data } = (await merchant.get("/api/admin/currencies")).body;
    const { id, version } = data[1];
    await merchant.post(`/api/admin/currencies/${id}/make-main`, { version, convert: true });
    await expectAllToAgree();
  }
  // The run is worth something only if it reaches each of these.
  expect([...reached].sort()).toEqual(
    [
      ...["USD", "CUP", "free", "collections", "refunds", "undoings", "change in another currency"],
      ...["delivered true", "delivered false", "cancelled true", "cancelled false"],
    ].sort(),
  );
}, 180_000);
