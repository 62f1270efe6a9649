import { eq, inArray, sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { products } from "#server/catalog/products/tables.ts";
import { queryRows } from "#server/platform/database/database.ts";
import { addDiscount, addProduct, changeProduct, checkOut } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";

const { store, merchant } = await startPayingStore();
await addDiscount(store, { value: 730 });

/** Loose goods with movements of their own, and combos that share them. */
async function stockShelves(units: number) {
  const rice = await addProduct(store, "Arroz", { price: 137, cost: 90, tiers: [{ from: 3, price: 121 }] });
  const oil = await addProduct(store, "Aceite", { price: 399, cost: 250 });
  const pork = await addProduct(store, "Cerdo", { price: 245, unit: "lb" });
  const cheese = await addProduct(store, "Queso", { price: 568, unit: "kg" });
  const bag = await addProduct(store, "Jaba", { price: 5 });
  const counted = [rice, oil, pork, cheese];
  // It beats the store's 7.3% on some orders, so both ways of sharing a discount are tried.
  await addDiscount(store, {
    appliesTo: "product",
    targetIds: [rice.id, pork.id],
    value: 2100,
    minimumOrder: 1,
  });
  for (const { id } of counted)
    await merchant.send("PUT", `/api/admin/products/${id}/stock`, { seen: null, value: units });
  const combos = [
    await addProduct(store, "Combo 1", {
      price: 600,
      parts: [
        [oil, 1],
        [rice, 2],
        [bag, 1],
      ],
    }),
    await addProduct(store, "Combo 2", {
      price: 1111,
      parts: [
        [pork, 1.5],
        [cheese, 0.3],
        [rice, 1],
      ],
    }),
  ];
  return { counted, combos, all: [...combos, ...counted, bag] };
}

type Shelves = Awaited<ReturnType<typeof stockShelves>>;

/** What is wrong with the books, worked out in SQL with none of the code under test. */
async function faults({ counted }: Shelves): Promise<unknown[]> {
  return queryRows(
    store.db,
    sql`select 'stock is not its movements' as fault, id from products
        where ${inArray(
          products.id,
          counted.map(({ id }) => id),
        )}
          and (stock < 0 or stock <> (select sum(change) from stock_movements where product_id = products.id))
      union all select 'an order does not add up', id from orders
        where (subtotal, discount) <> (select sum(total), sum(discount) from order_lines where order_id = orders.id)
          or total <> subtotal - discount + shipping or waived not between waived_extra and total or waived_extra < 0
      union all select 'a line costs more than its price allows', id from order_lines
        where total < round(unit_price * quantity) or total > round((unit_price + 1) * quantity)
      union all select 'a line holds other than its goods', line.id
        from order_lines line join orders on orders.id = order_id, products
        where stock is not null
          and coalesce((select quantity from stock_reservations where order_line_id = line.id and product_id = products.id), 0)
            <> case when state = 'cancelled' then 0
              when line.parts = '[]' then (line.product_id = products.id)::int * quantity
              else quantity * (select coalesce(sum((part ->> 'quantity')::numeric), 0) / 1000
                from jsonb_array_elements(line.parts) part where (part ->> 'productId')::int = products.id) end`,
  );
}

async function place(lines: { product_id: number; quantity: number }[], currency = "USD") {
  return checkOut(store.visitor({ currency }), { lines });
}

const show = async (id: number): Promise<AdminOrder> =>
  (await merchant.get(`/api/admin/orders/${id}`)).body.data;

const choice = fc.nat(1000);
const anyChange = fc.record({
  kind: fc.constantFrom("quantity", "quantity", "add", "substitute", "part", "shipping"),
  line: choice,
  product: choice,
  size: fc.integer({ min: 0, max: 3999 }),
  restock: fc.boolean(),
  buyer_agreed: fc.boolean(),
});
const anyStep = fc.record({
  act: fc.constantFrom("order", "order", "amend", "amend", "amend", "amend", "pay", "cancel"),
  order: choice,
  changes: fc.array(anyChange, { minLength: 1, maxLength: 3 }),
  flag: fc.boolean(),
});
const pick = <Item>(items: Item[], number: number): Item => items[number % items.length] ?? expect.fail();

test("random orders, amendments and cancellations over shared parts keep stock and totals right", {
  tags: "drill",
}, async () => {
  const shelves = await stockShelves(40);
  const open: number[] = [];
  const done = new Map<string, number>();
  const sized = (unit: string | undefined, size: number) =>
    unit && unit !== "each" ? size / 1000 : Math.floor(size / 1000);

  for (const { act, changes, flag, ...step } of fc.sample(anyStep, { seed: 16, numRuns: 140 })) {
    const before = act === "order" || open.length === 0 ? undefined : await show(pick(open, step.order));
    const post = (what: string, body: object) =>
      merchant.post(`/api/admin/orders/${before?.id}/${what}`, body);
    let reply: Awaited<ReturnType<typeof post>>;
    let deeds: string[] = [before ? act : "order"];
    if (!before) {
      const lines = new Map(changes.map(({ product, size }) => [pick(shelves.all, product), (size % 4) + 1]));
      reply = await place(
        [...lines].map(([{ id, step }, steps]) => ({ product_id: id, quantity: (step * steps) / 1000 })),
        flag ? "CUP" : "USD",
      );
      if (reply.status === 200) open.push(reply.body.payform.transaction.id);
    } else if (act === "cancel") {
      reply = await post("state", { state: "cancelled" });
      open.splice(open.indexOf(before.id), 1);
    } else if (act === "pay") {
      reply = await post("payments", { amount: before.due, method: "cash" });
    } else {
      const asked = changes.map(({ kind, size, product: number, ...change }) => {
        const [line, product] = [pick(before.products, change.line), pick(shelves.all, number)];
        const isOfLine = kind === "quantity" || (kind === "part" && !line.parts);
        const quantity = sized(isOfLine ? line.unit : product.unit, size);
        return {
          ...change,
          kind: isOfLine ? "quantity" : kind,
          line_id: line.id,
          product_id: product.id,
          position: size % 3,
          quantity,
          amount: size,
        };
      });
      const chargesExtra = flag && step.order % 2 === 0;
      reply = await post("amendments", {
        version: before.version,
        changes: asked,
        charge_extra: chargesExtra,
      });
      deeds = asked.map(({ kind }) => kind);
      const after = await show(before.id);
      if (reply.status !== 200) expect(after).toEqual(before);
      if (before.paid > 0 && before.due === 0 && !chargesExtra) expect(after.due).toBe(0);
      expect(after.refundDue).toBe(Math.max(0, after.paid - after.total + after.waived));
      expect(after.discount?.amount ?? 0).toBeLessThanOrEqual(before.as_placed.discount);
      expect(after.as_placed).toEqual(before.as_placed);
    }
    expect([200, 422]).toContain(reply.status);
    if (reply.status === 200) for (const deed of deeds) done.set(deed, (done.get(deed) ?? 0) + 1);
    expect(await faults(shelves)).toEqual([]);
  }
  const deeds = ["order", "pay", "cancel", "quantity", "add", "substitute", "part", "shipping"];
  expect(deeds.filter((deed) => (done.get(deed) ?? 0) < 2)).toEqual([]);
});

test("a rush on combos and loose parts, with amendments, cancellations and new recipes, never oversells or deadlocks", async () => {
  const shelves = await stockShelves(12);
  const { counted, combos, all } = shelves;
  const [rice, oil, pork] = counted as [Shelves["all"][0], Shelves["all"][0], Shelves["all"][0]];
  const shop = async (number: number) => {
    const wanted = new Set([pick(combos, number), pick(all, number * 3), pick(counted, number >> 1)]);
    const lines = [...wanted].map(({ id }) => ({ product_id: id, quantity: 1 }));
    const placed = await place(number % 2 ? lines : lines.reverse());
    if (placed.status !== 200) return [placed.status];
    const { id, version } = await show(placed.body.payform.transaction.id);
    const changes = [{ kind: "add", product_id: pick(all, number).id, quantity: 1 }];
    const amended = await merchant.post(`/api/admin/orders/${id}/amendments`, { version, changes });
    const cancelled =
      number % 3 === 0 && (await merchant.post(`/api/admin/orders/${id}/state`, { state: "cancelled" }));
    return [200, amended.status, cancelled ? cancelled.status : 200];
  };
  const rewrite = async () => {
    for (let turn = 0; turn < 20; turn++)
      await changeProduct(store, pick(combos, 0), {
        parts:
          turn % 2
            ? [
                [oil, 1],
                [rice, 2],
              ]
            : [
                [pork, 0.5],
                [oil, 1],
              ],
      });
  };
  const [outcomes] = await Promise.all([
    Promise.all(Array.from({ length: 30 }, (_, number) => shop(number))),
    rewrite(),
  ]);

  expect(outcomes.map(([placed]) => placed).filter((status) => status !== 200 && status !== 422)).toEqual([]);
  expect(outcomes.flat().filter((status) => status >= 500)).toEqual([]);
  expect(new Set(outcomes.map(([placed]) => placed)).size).toBe(2);
  expect(await faults(shelves)).toEqual([]);
  for (const { id } of counted) {
    const [held] = await queryRows<{ units: number }>(
      store.db,
      sql`select coalesce(sum(quantity), 0) + (select stock from products where ${eq(products.id, id)}) as units
        from stock_reservations where product_id = ${id}`,
    );
    expect(Number(held?.units)).toBe(12);
  }
});
