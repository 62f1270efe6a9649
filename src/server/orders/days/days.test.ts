import { sql } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { formatDay } from "#domain/time/day-name.ts";
import { DAY, HOUR } from "#domain/time/durations.ts";
import { havanaInstant } from "#domain/time/havana-time.ts";
import { queryRows } from "#server/platform/database/database.ts";
import { deliverySchedules } from "#server/terms/schedules/tables.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import { goToMonday } from "#server/testing/clock.ts";
import { addProduct, apiLinkOf, checkOut, orderOf, putInCart, stockOf } from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { lockOrder } from "../records/write.ts";

const store = await startTestStore();
const rice = await addProduct(store, "Arroz", { price: 200 });

let owner = await signedIn(store, { role: "owner" });
/** By days after this test's Monday, at whose noon it starts. */
let day = goToMonday(store);
beforeEach(async () => {
  store.advance(21 * DAY);
  day = goToMonday(store);
  owner = await signedIn(store, { role: "owner" });
  await store.db.delete(deliverySchedules);
});

const put = (path: string, body: object) => owner.send("PUT", `/api/admin${path}`, body);
const schedule = (zone: string, fields: object) =>
  put(`/zones/${zone}/schedule`, { weekdays: [2, 4], lead_days: 1, ...fields });
const close = (date: string, zone?: string, is_closed = true) =>
  put(`/delivery-days/${date}/closure`, { zone, is_closed });
const move = (date: string, body = {}, key?: string) =>
  owner.post(`/api/admin/delivery-days/${date}/moves`, body, key ? { "Idempotency-Key": key } : {});
const asStaff = async (id: number) => (await owner.get(`/api/admin/orders/${id}`)).body.data;

const PLAYA = "province=La Habana&municipality=Playa";
const CERRO = "province=La Habana&municipality=Cerro";
const PICKUP = "shipping_method=local_pickup";
async function offered(query = PLAYA, most = 2) {
  const { body } = await store.visitor().get(`/api/delivery-days?${query}`);
  return body.data.slice(0, most).map((each: { day: string }) => each.day);
}

async function shopper(product = rice) {
  const buyer = store.visitor();
  await putInCart(buyer, product);
  return buyer;
}
async function order(fields = {}) {
  const buyer = await shopper();
  const placed = await checkOut(buyer, fields);
  return { ...(await orderOf(buyer, placed)), link: apiLinkOf(placed.body.order_url), buyer };
}
const tryToOrder = async (fields: object) => checkOut(await shopper(), fields);
const enter = (fields = {}) =>
  owner.post("/api/admin/orders", {
    lines: [{ product_id: rice.id, quantity: 1 }],
    ...{ shipping_method: "home_shipping", province: "La Habana", municipality: "Playa", address: "Calle 1" },
    ...{ name: "Ana", phone: "52223344", ...fields },
  });
async function allowPickup() {
  const { version } = (await owner.get("/api/admin/zones")).body.pickup;
  await put("/pickup", { address: "Calle 23", version });
}

describe("booking", () => {
  test("a zone with no schedule promises no day, whatever is asked for", async () => {
    await schedule("32", {});
    const { body } = await store.visitor().get(`/api/delivery-days?${PLAYA}`);
    expect(body).toEqual({ data: [], has_days: false });
    expect((await order({ delivery_day: day(1) })).delivery_day).toBeNull();
  });

  test("an order takes the first open day or the one that it names, and its mail says which", async () => {
    await schedule("23", {});
    expect(await offered(PLAYA, 3)).toEqual([day(1), day(3), day(8)]);
    expect((await order()).delivery_day).toBe(day(1));
    expect((await order({ delivery_day: day(3), email: "thursday@example.com" })).delivery_day).toBe(day(3));
    const [mail] = await store.mailbox("thursday@example.com");
    expect(mail?.text).toContain(`Día de entrega: ${formatDay(day(3), "es")}`);
    expect(await tryToOrder({ delivery_day: day(2) })).toMatchObject({
      status: 409,
      body: { next_day: day(3) },
    });
    expect(await tryToOrder({ delivery_day: day(400) })).toMatchObject({
      status: 409,
      body: { next_day: day(1) },
    });
  });

  test("booking the only place on Thursday closes Thursday alone, until the order is cancelled", async () => {
    await schedule("23", { capacity: 1 });
    const first = await order({ delivery_day: day(3) });
    expect(await offered()).toEqual([day(1), day(8)]);
    const { status, body } = await tryToOrder({ delivery_day: day(3) });
    expect([status, body.next_day]).toEqual([409, day(8)]);
    expect(body.message).toContain("ya está lleno");
    await first.buyer.post(`${first.link}/cancel`);
    expect(await offered()).toEqual([day(1), day(3)]);
  });

  test("municipalities share their province's places, unless they have their own", async () => {
    await schedule("23", { capacity: 1 });
    await order();
    expect(await offered(CERRO)).toEqual([day(3), day(8)]);
    await schedule("2301", { capacity: 2 });
    expect([await offered(PLAYA, 1), await offered(CERRO, 1)]).toEqual([[day(1)], [day(1)]]);
    await owner.send("DELETE", "/api/admin/zones/2301/schedule");
    expect(await offered(PLAYA, 1)).toEqual([day(3)]);
  });

  test("pickup has places of its own", async () => {
    await allowPickup();
    await schedule("pickup", { capacity: 1 });
    await schedule("23", { capacity: 1 });
    await order({ shipping_method: "local_pickup" });
    expect([await offered(PICKUP, 1), await offered(PLAYA, 1)]).toEqual([[day(3)], [day(1)]]);
  });

  test("a rush of shoppers and staff for the last three places fills three, and the rest keep their carts", async () => {
    await schedule("23", { capacity: 3 });
    // A product each, so that nothing but the day makes them take turns.
    const goods = [];
    for (let n = 0; n < 12; n++) goods.push(await addProduct(store, `Lata ${n}`, { price: 100, stock: 5 }));
    const buyers = await Promise.all(goods.slice(3).map((product) => shopper(product)));
    const wish = { delivery_day: day(1) };
    const replies = await Promise.all([
      ...buyers.map((buyer, n) => checkOut(buyer, { ...wish, municipality: n % 2 ? "Playa" : "Cerro" })),
      ...goods.slice(0, 3).map(({ id }) => enter({ ...wish, lines: [{ product_id: id, quantity: 1 }] })),
    ]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, ...Array(9).fill(409)]);
    const stocks = await Promise.all(goods.map((product) => stockOf(store, product)));
    expect(stocks.sort()).toEqual([4, 4, 4, ...Array(9).fill(5)]);

    const refused = buyers.filter((_, n) => replies[n]?.status === 409).slice(0, 6);
    const days = await Promise.all(
      refused.map(async (buyer) => (await orderOf(buyer, await checkOut(buyer))).delivery_day),
    );
    expect(days.sort()).toEqual([3, 3, 3, 8, 8, 8].map(day));
  });

  test("an order sent at 16:15 for a day whose cut-off was 16:00 is offered the next, and a repeat of an earlier one is not", async () => {
    await schedule("23", { cutoff: "16:00" });
    const early = await shopper();
    const placed = await checkOut(early, { delivery_day: day(1) }, "early");
    store.advance(4.25 * HOUR);
    expect(await tryToOrder({ delivery_day: day(1) })).toMatchObject({
      status: 409,
      body: { next_day: day(3) },
    });
    expect((await checkOut(early, { delivery_day: day(1) }, "early")).body.order_url).toBe(
      placed.body.order_url,
    );
  });

  test("a closed date is skipped in its zone alone, and pickup has its own days", async () => {
    await allowPickup();
    await schedule("23", {});
    await schedule("2301", {});
    await schedule("pickup", { weekdays: [1, 2], lead_days: 0 });
    await close(day(1), "23");
    await close(day(3), "2301");
    expect([await offered(PLAYA), await offered(CERRO)]).toEqual([
      [day(8), day(10)],
      [day(3), day(8)],
    ]);
    await close(day(0), "home");
    expect(await offered(PICKUP)).toEqual([day(0), day(1)]);
    await close(day(0));
    expect((await order({ shipping_method: "local_pickup" })).delivery_day).toBe(day(1));
    expect((await tryToOrder({ delivery_day: day(1) })).body.message).toContain("está cerrado");
    await close(day(1), "23", false);
    expect(await offered(PLAYA, 1)).toEqual([day(1)]);
    expect((await close(day(-1))).body.errors).toEqual({ day: ["Ese día ya pasó."] });
  });

  test("with every day closed nothing is ordered, and a place that is not served says so", async () => {
    await schedule("2310", { weekdays: [2] });
    for (let week = 0; week < 9; week++) await close(day(1 + 7 * week), "2310");
    expect((await store.visitor().get(`/api/delivery-days?${CERRO}`)).body).toEqual({
      data: [],
      has_days: true,
    });
    expect((await tryToOrder({ municipality: "Cerro" })).body.errors.delivery_day[0]).toContain(
      "ningún día libre",
    );
    for (let week = 0; week < 9; week++) await close(day(1 + 7 * week), "2310", false);
    await put("/zones/40/pause", { is_paused: true });
    const paused = await store.visitor().get("/api/delivery-days?province=La Isla&municipality=Gerona");
    expect(paused.body.message).toBe("Por ahora no hacemos entregas en Isla de la Juventud.");
  });

  test("staff get the first open day, may insist on any that is not past, and a counter sale has none", async () => {
    await schedule("23", { capacity: 1 });
    expect((await enter()).body.data.delivery_day).toBe(day(1));
    expect((await enter({ delivery_day: day(1) })).body.next_day).toBe(day(3));
    expect((await enter({ delivery_day: day(1), any_day: true })).body.data.delivery_day).toBe(day(1));
    expect((await enter({ delivery_day: day(-1), any_day: true })).status).toBe(422);
    expect(
      (await enter({ shipping_method: "counter", delivery_day: day(1), any_day: true })).body.data
        .delivery_day,
    ).toBeNull();
  });

  test("the note, the second phone and the gift message are kept, and erased with the people", async () => {
    const typed = {
      courier_note: "Puerta <b>verde</b>",
      second_phone: "78301234",
      gift_message: "Te quiero",
    };
    const placed = await order(typed);
    expect(await asStaff(placed.id)).toMatchObject({ ...typed, second_phone: "+53 7 8301234" });
    await placed.buyer.post(`${placed.link}/cancel`);
    const { body } = await placed.buyer.post(`${placed.link}/erasure`);
    expect(JSON.stringify(body)).not.toMatch(/verde|8301234|quiero/);
    expect(
      Object.keys((await tryToOrder({ second_phone: "12", gift_message: "x".repeat(301) })).body.errors),
    ).toEqual(["second_phone", "gift_message"]);
  });
});

describe("moving", () => {
  test("with no fuel, a day's deliveries go to the next days with room, each buyer is told once, and the day closes", async () => {
    await allowPickup();
    await schedule("23", { capacity: 3 });
    await schedule("pickup", {});
    await order({ delivery_day: day(3) });
    const first = await order({ email: "first@example.com" });
    const byChat = (await enter()).body.data;
    await advanceOrder(store, byChat.id, "out_for_delivery");
    const english = store.visitor({ language: "en" });
    await putInCart(english, rice);
    const last = await orderOf(english, await checkOut(english, { email: "last@example.com" }));
    const pickup = await order({ shipping_method: "local_pickup" });

    // The demo counts as sending mail, which it writes to files.
    await store.db.update(storeSettings).set({ isDemo: true });
    const body = { zone: "home", reason: "No hay combustible" };
    const [moved, repeat] = await Promise.all([move(day(1), body, "fuel"), move(day(1), body, "fuel")]);
    await store.db.update(storeSettings).set({ isDemo: false });
    expect(moved.body.data).toMatchObject([
      { id: first.id, day: day(3), is_told: true },
      { id: byChat.id, day: day(3), is_told: false },
      { id: last.id, day: day(8), is_told: true },
    ]);
    expect(repeat.body).toEqual(moved.body);
    expect((await asStaff(byChat.id)).status.code).toBe("preparing");
    expect((await asStaff(pickup.id)).delivery_day).toBe(day(1));
    expect([await offered(PLAYA, 1), await offered(PICKUP, 1)]).toEqual([[day(8)], [day(1)]]);

    const [, news, ...more] = await store.mailbox("first@example.com");
    expect(more).toEqual([]);
    expect(news?.subject).toContain("cambia de día");
    for (const text of [
      `Día de entrega: ${formatDay(day(3), "es")}`,
      `Antes era: ${formatDay(day(1), "es")}`,
      "Motivo: No hay combustible",
    ])
      expect(news?.text).toContain(text);
    expect((await store.mailbox("last@example.com"))[1]?.text).toContain(
      `Delivery day: ${formatDay(day(8), "en")}`,
    );
  });

  test("a named day without room for all moves none, unless staff insist", async () => {
    await schedule("23", { capacity: 2 });
    const [, kept] = [await order({ delivery_day: day(3) }), await order(), await order()];
    expect((await move(day(1), { to: day(3) })).body.message).toContain("no tiene cupo");
    expect((await asStaff(kept.id)).delivery_day).toBe(day(1));
    expect((await move(day(1), { to: day(1) })).status).toBe(422);
    expect((await move(day(1), { to: day(3), any_day: true, keep_open: true })).body.data).toHaveLength(2);
    expect(await offered()).toEqual([day(1), day(8)]);
    const { days } = (await owner.get("/api/admin/delivery-days")).body.data;
    expect(days.find((each: { day: string }) => each.day === day(3))).toMatchObject({
      open_orders: 3,
      zones: [{ code: "23", name: "La Habana", is_served: true, taken: 3, capacity: 2 }],
    });
  });

  test("no order is left on a day that is moved while shoppers book it", async () => {
    await schedule("23", {});
    const goods = [];
    for (let n = 0; n < 8; n++) goods.push(await addProduct(store, `Pomo ${n}`, { price: 100 }));
    const buyers = await Promise.all(goods.map((product) => shopper(product)));
    const book = (buyer: HttpClient) => checkOut(buyer, { delivery_day: day(1) });
    await order();
    const replies = await Promise.all([
      ...buyers.slice(0, 4).map(book),
      move(day(1)),
      ...buyers.slice(4).map(book),
    ]);
    const [moved] = replies.splice(4, 1);
    expect(replies.filter(({ status }) => status !== 200 && status !== 409)).toEqual([]);
    expect(moved?.body.data).toHaveLength(1 + replies.filter(({ status }) => status === 200).length);
    const { days } = (await owner.get("/api/admin/delivery-days")).body.data;
    expect(days.find((each: { day: string }) => each.day === day(1))).toMatchObject({
      open_orders: 0,
      closed: [{ code: "all" }],
    });
  });

  // The embedded database has one connection, and so no deadlocks.
  test.runIf(process.env.TEST_DATABASE_URL)(
    "a day moves while a buyer with two of its orders deletes their account",
    async () => {
      await schedule("23", {});
      const buyer = await signedIn(store);
      async function own() {
        await putInCart(buyer, rice);
        return orderOf(buyer, await checkOut(buyer));
      }
      const [first, between] = [await own(), await order(), await own()];
      // Written again, the first is found last.
      await advanceOrder(store, first.id, "confirmed");
      const waiting = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
      const untilWaiting = (count: number) =>
        expect.poll(() => queryRows(store.db, waiting), { timeout: 10_000 }).toHaveLength(count);
      const replies = await store.db.transaction(async (tx) => {
        await lockOrder(tx, between.id);
        const moved = move(day(1));
        await untilWaiting(1);
        const deleted = buyer.delete("/api/user/account", { password: TEST_PASSWORD });
        await untilWaiting(2);
        return [moved, deleted];
      });
      expect(await Promise.all(replies)).toMatchObject([{ status: 200 }, { status: 200 }]);
    },
  );

  test("one order moves to any weekday and frees its place; a repeat mails nobody, and a stale screen is refused", async () => {
    await schedule("23", { capacity: 1 });
    const { id } = await order({ email: "one@example.com" });
    const to = (date: string) => put(`/orders/${id}/delivery-day`, { day: date, expected_day: day(1) });
    expect([(await to(day(5))).status, (await to(day(5))).status, (await to(day(6))).status]).toEqual([
      200, 200, 409,
    ]);
    expect(await store.mailbox("one@example.com")).toHaveLength(2);
    expect(await offered(PLAYA, 1)).toEqual([day(1)]);
    await advanceOrder(store, id, "delivered");
    expect((await put(`/orders/${id}/delivery-day`, { day: day(6) })).status).toBe(409);
  });

  test("in a store that sends no mail, each move is on its buyer's page, and on the list to tell until someone has", async () => {
    await schedule("23", {});
    const { id, buyer, link } = await order();
    const isListed = async () =>
      (await owner.get("/api/admin/orders?attention=untold_move")).body.data.data[0]?.id === id;
    const told = async (date: string) => (await put(`/orders/${id}/told-day`, { day: date })).status;
    expect((await move(day(1), { reason: "Llueve" })).body.data).toMatchObject([{ is_told: false }]);
    expect((await buyer.get(link)).body.data.moved).toEqual({ from: day(1), reason: "Llueve" });
    await move(day(3));
    expect([await told(day(3)), await isListed()]).toEqual([409, true]);
    expect([await told(day(8)), await told(day(8)), await isListed()]).toEqual([200, 200, false]);
  });

  test("an open order needs a day once its own has ended in Havana", async () => {
    await schedule("23", {});
    const { id } = (await enter()).body.data;
    const isListed = async () =>
      (await owner.get("/api/admin/orders?attention=needs_day&per_page=100")).body.data.data.some(
        (each: { id: number }) => each.id === id,
      );
    store.advance(havanaInstant(day(1), "23:59:00").getTime() - store.now().getTime());
    owner = await signedIn(store, { role: "owner" });
    expect(await isListed()).toBe(false);
    store.advance(HOUR);
    expect(await isListed()).toBe(true);
    await move(day(1));
    expect([await isListed(), (await asStaff(id)).delivery_day]).toEqual([false, day(3)]);
  });
});
