import { beforeEach, describe, expect, test } from "vitest";
import type { Queue, QueuedOrder } from "#contract/admin/queue.ts";
import { nextStepOf, type QueueAction } from "#domain/orders/queue.ts";
import { orders } from "#server/orders/records/tables.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addProduct, stockOf } from "#server/testing/fixtures.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { atGateway, order, orderOfLines } from "#server/testing/payments.ts";

const { store, merchant, rice, books, asMerchant, states } = await startPayingStore();
const courier = await signedIn(store, { role: "courier" });
await store.db.update(storeSettings).set({ pickupAddress: "Calle 23 #456" });
beforeEach(() => store.db.update(orders).set({ state: "cancelled", reportedTransfer: null }));

const queue = async (query = ""): Promise<Queue> =>
  (await merchant.get(`/api/admin/queue?${query}`)).body.data;
const rows = async (tab: string): Promise<QueuedOrder[]> => (await queue(`tab=${tab}`)).orders.data;
const steps = async (tab: string) => (await rows(tab)).map((row) => [row.id, nextStepOf(row)]);
const act = async (action: QueueAction, chosen: object[], more = {}) =>
  (await merchant.post("/api/admin/queue/actions", { action, orders: chosen, ...more })).body.data;
const cashOrder = () => order(store, "cash", rice);

describe("the tabs", () => {
  test("take an unpaid order from new to owing, oldest first, with its next step", async () => {
    const [home, pickup] = [
      await cashOrder(),
      await orderOfLines(store, [[rice, 1]], { shipping_method: "local_pickup" }),
    ];
    expect(await queue()).toMatchObject({ tab: "new", counts: { new: 2, pack: 0, deliver: 0, owing: 0 } });
    expect(await steps("new")).toEqual([
      [home.id, "confirm"],
      [pickup.id, "confirm"],
    ]);

    await act("confirm", await rows("new"));
    expect(await queue()).toMatchObject({ tab: "pack", counts: { new: 0, pack: 2 } });
    await act("pack", await rows("pack"));
    expect(await steps("deliver")).toEqual([
      [home.id, "send"],
      [pickup.id, "deliver"],
    ]);
    expect(await act("send", await rows("deliver"))).toEqual({ done: 1, skipped: [pickup.reference] });
    expect(await act("deliver", await rows("deliver"))).toEqual({ done: 2, skipped: [] });
    expect(await steps("owing")).toEqual([
      [home.id, "collect"],
      [pickup.id, "collect"],
    ]);

    await asMerchant(home, "payments", { amount: 1000, method: "cash" });
    expect((await queue()).counts).toEqual({ new: 0, pack: 0, deliver: 0, owing: 1 });
  });

  test("keep an order that was paid with nobody watching among the new, until it is packed", async () => {
    const [atNight, byStaff] = [await order(store, "tropipay", rice), await cashOrder()];
    await atGateway(store, atNight, { outcome: "pay" });
    await asMerchant(byStaff, "payments", { amount: 1000, method: "cash" });
    expect(await queue()).toMatchObject({
      tab: "new",
      counts: { new: 1, pack: 1 },
      pulse: { new_orders: 1 },
    });
    expect([await steps("new"), await steps("pack")]).toEqual([
      [[atNight.id, "pack"]],
      [[byStaff.id, "pack"]],
    ]);

    await act("pack", await rows("new"));
    await asMerchant(atNight, "step-back", { expected_history: 3 });
    expect(await queue()).toMatchObject({ counts: { new: 0, pack: 2 }, pulse: { new_orders: 0 } });
  });

  test("keep an order among those to pack until it is weighed", async () => {
    const pork = await addProduct(store, "Cerdo", { price: 240, unit: "lb", step: 1 });
    const placed = await orderOfLines(store, [[pork, 4]]);
    await advanceOrder(store, placed.id, "preparing");
    expect(await steps("pack")).toEqual([[placed.id, "pack"]]);
    expect(await act("send", await rows("pack"))).toEqual({ done: 0, skipped: [placed.reference] });

    const { version, products } = await books(placed);
    const changes = [{ kind: "quantity", line_id: products[0].id, quantity: 4.2 }];
    await asMerchant(placed, "amendments", { version, changes });
    expect([await steps("pack"), await steps("deliver")]).toEqual([[], [[placed.id, "send"]]]);
  });

  test("hold a counter sale with no people, and a filter or a page means all of them", async () => {
    const sale = { lines: [{ product_id: rice.id, quantity: 1 }], shipping_method: "counter" };
    const { id, reference } = (await merchant.post("/api/admin/orders", sale)).body.data;
    expect(await rows("owing")).toMatchObject([{ id, channel: "counter", recipient_name: null, due: 1000 }]);
    expect(await queue(`search=${reference}`)).toMatchObject({ tab: "all", orders: { total: 1 } });
    expect(await queue("page=1&per_page=1")).toMatchObject({
      tab: "all",
      orders: { data: [{ id }], total: await store.db.$count(orders) },
    });
  });
});

describe("an action on several orders", () => {
  test("skips and names those that changed, and its repeat changes nothing", async () => {
    const oil = await addProduct(store, "Aceite", { stock: 9 });
    const [kept, paid] = [await order(store, "cash", oil), await order(store, "cash", oil)];
    const reported = await order(store, "transfer", oil);
    const shown = await rows("new");
    await asMerchant(paid, "payments", { amount: 100, method: "cash" });
    await reported.buyer.post(`${reported.link}/transfer`, { transaction_number: "KW700ABC" });

    const outcome = { done: 1, skipped: [paid.reference, reported.reference] };
    expect(await Promise.all([act("cancel", shown), act("cancel", shown)])).toEqual([outcome, outcome]);
    expect([await stockOf(store, oil), await states(kept)]).toEqual([7, ["pending", "cancelled"]]);
    expect(await steps("new")).toEqual([
      [paid.id, "confirm"],
      [reported.id, "check"],
    ]);
  });

  test("does not redo a step that was taken back", async () => {
    const placed = await cashOrder();
    const shown = await rows("new");
    await act("confirm", shown);
    await asMerchant(placed, "step-back", { expected_history: 2 });
    expect(await act("confirm", shown)).toEqual({ done: 0, skipped: [placed.reference] });
  });

  test("assigns a courier, but not over someone else's choice", async () => {
    const other = await signedIn(store, { role: "courier" });
    const [first, second] = [await cashOrder(), await cashOrder()];
    const shown = await rows("new");
    await act("assign", shown.slice(1), { courier_id: other.user.id });
    for (const _ of ["first", "repeat"])
      expect(await act("assign", shown, { courier_id: courier.user.id })).toEqual({
        done: 1,
        skipped: [second.reference],
      });
    expect((await books(first)).courier.id).toBe(courier.user.id);

    await act("assign", await rows("new"));
    expect((await rows("new")).map((row) => row.courier)).toEqual([null, null]);
  });

  test("does nothing when one of them does not exist", async () => {
    await cashOrder();
    const chosen = [...(await rows("new")), { id: 999_999, version: "a" }];
    const { status } = await merchant.post("/api/admin/queue/actions", { action: "confirm", orders: chosen });
    expect([status, (await queue()).counts.new]).toEqual([404, 1]);
  });
});

describe("the pulse", () => {
  const pulse = async (who = merchant) => (await who.get("/api/admin/pulse")).body.data;

  test("stays while nothing happens, and moves with whatever happens to an order", async () => {
    const before = await pulse();
    expect([
      await pulse(),
      (await queue()).pulse,
      (await merchant.get("/api/admin/today")).body.data.pulse,
    ]).toEqual([before, before, before]);

    const placed = await order(store, "transfer", rice);
    expect((await pulse()).new_orders).toBe(1);
    const report = (transaction_number: string) =>
      placed.buyer.post(`${placed.link}/transfer`, { transaction_number });
    const stamps = [before.stamp, (await pulse()).stamp];
    for (const change of [
      () => store.db.update(orders).set({ isWarned: true }),
      () => report("KW701ABC"),
      () => advanceOrder(store, placed.id, "delivered"),
      () => merchant.delete(`/api/admin/orders/${placed.id}/reported-transfer`),
      () => asMerchant(placed, "payments", { amount: 100, method: "cash" }),
      () =>
        merchant.post("/api/admin/orders", {
          lines: [{ product_id: rice.id, quantity: 1 }],
          shipping_method: "counter",
        }),
    ]) {
      await change();
      stamps.push((await pulse()).stamp);
    }
    expect(new Set(stamps).size).toBe(stamps.length);
  });

  test("tells a courier only of their own orders", async () => {
    const before = await pulse(courier);
    await cashOrder();
    await act("confirm", await rows("new"));
    await cashOrder();
    expect(await pulse(courier)).toEqual({ stamp: before.stamp, new_orders: 0 });

    await act("assign", await rows("pack"), { courier_id: courier.user.id });
    const after = await pulse(courier);
    expect(after.stamp).not.toBe(before.stamp);
    expect((await courier.get("/api/admin/deliveries")).body.data.pulse).toEqual(after);
  });
});
