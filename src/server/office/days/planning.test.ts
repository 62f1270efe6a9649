import { beforeEach, expect, test } from "vitest";
import type { DayChoices, DayZone } from "#contract/admin/day-planning.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { DAY } from "#domain/time/durations.ts";
import { deliverySchedules } from "#server/terms/schedules/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { goToMonday } from "#server/testing/clock.ts";
import { addProduct, checkOut, putInCart } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
const rice = await addProduct(store, "Arroz", { price: 200 });
const pork = await addProduct(store, "Cerdo", { price: 300, unit: "lb" });
const combo = await addProduct(store, "Combo", {
  parts: [
    [rice, 2],
    [pork, 1.1],
  ],
});

let owner = await signedIn(store, { role: "owner" });
/** By days after this test's Monday, at whose noon it starts. */
let day = goToMonday(store);
beforeEach(async () => {
  await store.db.delete(deliverySchedules);
  store.advance(21 * DAY);
  day = goToMonday(store);
  owner = await signedIn(store, { role: "owner" });
  for (const { id } of (await read("/orders")).data) await setState(id, "cancelled");
});

const read = async (path: string) => (await owner.get(`/api/admin${path}`)).body.data;
const put = (path: string, body: object) => owner.send("PUT", `/api/admin${path}`, body);
const setState = (id: number, state: string) => owner.post(`/api/admin/orders/${id}/state`, { state });
const schedule = (fields = {}) => put("/zones/23/schedule", { weekdays: [1, 2, 4], lead_days: 1, ...fields });
const on = (days: number) => ({ delivery_day: day(days), any_day: true });

async function enter(fields = {}, lines: [{ id: number }, number][] = [[rice, 1]]): Promise<number> {
  const { body } = await owner.post("/api/admin/orders", {
    lines: lines.map(([{ id }, quantity]) => ({ product_id: id, quantity })),
    ...{ shipping_method: "home_shipping", province: "La Habana", municipality: "Playa", address: "Calle 1" },
    ...{ name: "Ana", phone: "52223344", ...fields },
  });
  return body.data.id;
}

test("the total to pack opens combos, and counts only confirmed orders that are still in the store", async () => {
  await enter(on(1), [
    [combo, 3],
    [pork, 0.2],
  ]);
  await enter({ ...on(1), shipping_method: "local_pickup" }, [[pork, 2.5]]);
  await setState(await enter(on(1), [[rice, 4]]), "preparing");
  await setState(await enter(on(1), [[rice, 100]]), "cancelled");
  const gone = await enter(on(1), [[rice, 100]]);
  for (const state of ["preparing", "out_for_delivery"]) await setState(gone, state);
  await enter(on(3), [[rice, 20]]);
  await enter({}, [[rice, 7]]);
  const buyer = store.visitor();
  await putInCart(buyer, rice);
  await checkOut(buyer);

  expect(await read(`/goods-to-pack?day=${day(1)}`)).toEqual({
    ...{ today: day(0), days: [day(1), day(3), null], deliveries: 2, pickups: 1, unconfirmed: 0 },
    products: [
      { name: "Arroz", quantity: 10, for_pickup: 0, packed: 4 },
      { name: "Cerdo", unit: "lb", quantity: 6, for_pickup: 2.5, packed: 0 },
    ],
  });
  expect(await read("/goods-to-pack?day=none")).toMatchObject({
    unconfirmed: 1,
    products: [{ quantity: 7 }],
  });
  expect((await read("/goods-to-pack")).products[0].quantity).toBe(37);
  expect((await owner.get("/api/admin/goods-to-pack?day=viernes")).status).toBe(422);
});

test("staff see why each day is not on offer, and notice does not bind a move", async () => {
  const obstacles = ({ days }: DayChoices) => days.slice(0, 8).map(({ obstacle }) => obstacle ?? "open");
  const forSale = "/selling/days?province=La Habana&municipality=Cerro";
  expect((await read(forSale)).has_days).toBe(false);
  await schedule({ capacity: 1 });
  const id = await enter();
  await put(`/delivery-days/${day(3)}/closure`, { zone: "home", is_closed: true });
  const rest = ["full", "unserved", "closed", "unserved", "unserved", "unserved", "open"];
  expect(obstacles(await read(forSale))).toEqual(["late", ...rest]);
  expect(obstacles(await read(`/orders/${id}/days`))).toEqual(["open", ...rest]);

  await schedule({ lead_days: 28 });
  expect((await read(forSale)).days[14]).toEqual({ day: day(28) });
});

test("each zone of a day counts the orders inside it, and is closed by what holds it", async () => {
  await schedule();
  await enter();
  await enter({ municipality: "Cerro" });
  await enter({ ...on(1), shipping_method: "local_pickup" });
  await put(`/delivery-days/${day(1)}/closure`, { zone: "home", is_closed: true });
  const zones: DayZone[] = await read(`/delivery-days/${day(1)}/zones`);
  expect(zones.slice(0, 6).map(({ code, open_orders, is_closed }) => [code, open_orders, is_closed])).toEqual(
    [
      ["all", 3, false],
      ["pickup", 1, false],
      ["home", 2, true],
      ["23", 2, true],
      ["2301", 1, true],
      ["2302", 0, true],
    ],
  );
});

test("the menu, the queue, Today and the export follow the orders' days", async () => {
  const undated = await enter();
  expect((await read("/pulse")).has_days).toBeUndefined();
  const later = await enter({ ...on(3), gift_message: "=Felicidades", second_phone: "53334455" });
  const tomorrow = await enter(on(1));
  const today = await enter(on(0));
  expect((await read("/pulse")).has_days).toBe(true);
  const queued = async (query: string) =>
    (await read(`/queue?${query}`)).orders.data.map(({ id }: { id: number }) => id);
  expect(await queued("tab=pack")).toEqual([undated, today, tomorrow, later]);
  expect(await queued(`delivery_day=${day(3)}`)).toEqual([later]);
  expect((await read("/today")).attention).toMatchObject({ due_today: 1, needs_day: 0 });
  const csv = await owner.get(`/api/admin/exports/orders?delivery_day=${day(3)}`);
  expect(csv.body).toContain(`,${day(3)},'+5353334455,,'=Felicidades`);

  store.advance(2 * DAY);
  owner = await signedIn(store, { role: "owner" });
  expect((await read("/today")).attention).toMatchObject({ due_today: 0, needs_day: 2 });
});

test("WhatsApp says an order's day while it holds, and why it changed", async () => {
  const id = await enter({ ...on(1), beneficiary_name: "Luis", beneficiary_phone: "54445566" });
  const draft = async (query = "") => {
    const { headers } = await owner.get(`/api/admin/orders/${id}/whatsapp?${query}`);
    return new URL(headers.get("location") ?? "").searchParams.get("text");
  };
  const promise = `La entrega es el ${formatDay(day(1), "es")}.`;
  expect(await draft()).toContain(`está confirmado. ${promise}`);
  expect(await draft("to=recipient")).toContain(promise);
  const move = (to: string, reason: string) =>
    owner.send("PUT", `/api/admin/orders/${id}/delivery-day`, { day: to, reason });
  await move(day(2), "Llueve");
  await move(day(1), "No hay *combustible*");
  expect(await draft("about=day")).toContain(`tiene nueva fecha. ${promise} Motivo: No hay ＊combustible＊`);

  store.advance(2 * DAY);
  owner = await signedIn(store, { role: "owner" });
  expect(await draft()).not.toContain("La entrega es");
});
