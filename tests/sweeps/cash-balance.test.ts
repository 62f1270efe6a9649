import { eq } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { dueIn, type Exchange, moneyMoved, settle } from "#domain/orders/tenders.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { addProduct, stockOf } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";

const { store, merchant } = await startPayingStore();
await store.db
  .update(currencies)
  .set({ exchangeRate: "490", priceStep: 500 })
  .where(eq(currencies.code, "CUP"));

const USD: Exchange = { currency: "USD", rate: null, step: 1 };
const CUP: Exchange = { currency: "CUP", rate: "490", step: 500 };
const STOCK = 20;

const exchange = fc.constantFrom(USD, CUP);
const event = fc.record({
  what: fc.constantFrom("collect", "collect", "refund", "undo", "return", "return"),
  /** Each is worth so many whole dollars. */
  money: fc.array(
    fc.record({
      exchange,
      dollars: fc.integer({ min: 1, max: 12 }),
      method: fc.constantFrom("cash", "cash", "transfer"),
    }),
    { minLength: 1, maxLength: 2 },
  ),
  changeIn: fc.constantFrom<Exchange[]>([], [CUP], [USD, CUP]),
  pick: fc.nat(3),
  restock: fc.boolean(),
});

type Money = { amount: number; currency: string };
const sumOf = (amounts: Money[], code: string): number =>
  amounts.reduce((sum, { amount, currency }) => sum + (currency === code ? amount : 0), 0);
const outgoing = ({ amount, currency }: Money): Money => ({ amount: -amount, currency });

test("the ledger, the money in hand and the stock agree after any collections, refunds, undoings and returns", async () => {
  const reached = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.array(event, { minLength: 3, maxLength: 9 }), async (events) => {
      const product = await addProduct(store, "Queso", { price: 337, stock: STOCK });
      const sale = {
        shipping_method: "counter",
        lines: [{ product_id: product.id, quantity: 4 }],
        discount: 50,
      };
      let order: AdminOrder = (await merchant.post("/api/admin/orders", sale)).body.data;
      let stock = STOCK - 4;
      /** What changed hands for each entry of the ledger, as the person at the counter counted it. */
      const hands: Money[][] = [];

      async function send(what: string, body: object): Promise<boolean> {
        const reply = await merchant.post(`/api/admin/orders/${order.id}/${what}`, body);
        expect([200, 409, 422]).toContain(reply.status);
        reached.add(`${what} ${reply.status}`);
        order = (await merchant.get(`/api/admin/orders/${order.id}`)).body.data;
        return reply.status === 200;
      }

      for (const { what, money, changeIn, pick, restock } of events) {
        const tenders = money.map(({ exchange, dollars, method }) => ({
          ...exchange,
          method,
          amount: dueIn(dollars * 100, "USD", exchange),
        }));
        const [first = expect.fail()] = tenders;
        const { paid: expected_paid, due, version } = order;
        if (what === "collect") {
          const counted = settle(due, USD, tenders, changeIn).tenders;
          if (await send("collections", { tenders, change_in: changeIn, expected_paid }))
            hands.push(...counted.map((tender) => [tender, ...tender.change.map(outgoing)]));
        } else if (what === "refund") {
          if (await send("refunds", { ...first, expected_paid })) hands.push([outgoing(first)]);
        } else if (what === "undo") {
          const entry = order.ledger[pick];
          if (entry && (await send("undoings", { entry_id: entry.id })) && entry.undone === 0) {
            hands[pick] = [];
            hands.push([]);
          }
        } else {
          const goods = { version, lines: [{ line_id: order.products[0]?.id, quantity: pick + 1, restock }] };
          const quote = await merchant.post(`/api/admin/orders/${order.id}/returns/quote`, goods);
          const amount = dueIn(quote.body.data?.refundDue ?? 0, "USD", first);
          const back = amount > 0 ? [{ ...first, amount }] : [];
          if (await send("returns", { ...goods, tenders: back })) {
            expect(order).toMatchObject({ refundDue: 0, due: quote.body.data.due });
            hands.push(...back.map((tender) => [outgoing(tender)]));
            if (restock) stock += pick + 1;
            reached.add(`${order.status.code} ${back.length}`);
          }
        }

        const { ledger, paid } = order;
        expect(ledger).toHaveLength(hands.length);
        expect(paid).toBe(
          ledger.reduce((sum, { kind, value }) => sum + (kind === "payment" ? value : -value), 0),
        );
        expect(paid).toBeGreaterThanOrEqual(0);
        const moved = ledger.flatMap((entry) => moneyMoved({ ...entry, isUndoing: entry.is_undoing }));
        for (const code of ["USD", "CUP"]) expect(sumOf(moved, code)).toBe(sumOf(hands.flat(), code));
        // Each entry is rounded to 5 CUP at most, which is about a cent.
        const worth = sumOf(moved, "USD") + sumOf(moved, "CUP") / 490;
        expect(Math.abs(worth - paid)).toBeLessThanOrEqual(ledger.length * 1.1);
        expect(await stockOf(store, product)).toBe(stock);
      }
    }),
    { seed: 17, numRuns: 40 },
  );
  // The runs are worth something only if they reach each write, its refusal, and both kinds of return.
  expect([...reached]).toEqual(
    expect.arrayContaining([
      ...["collections 200", "collections 409", "refunds 200", "refunds 422", "undoings 200", "returns 422"],
      ...["delivered 0", "delivered 1", "cancelled 0", "cancelled 1"],
    ]),
  );
});
