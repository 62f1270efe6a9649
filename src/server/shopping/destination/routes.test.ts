import { expect, test } from "vitest";
import { PROVINCES } from "#domain/cuba/provinces.ts";
import { DAY, HOUR } from "#domain/time/durations.ts";
import { havanaInstant } from "#domain/time/havana-time.ts";
import { deliverySchedules } from "#server/terms/schedules/tables.ts";
import { shippingZones } from "#server/terms/zones/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { goToMonday } from "#server/testing/clock.ts";
import { addCurrency, addProduct, checkOut, orderOf, putInCart } from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
const rice = await addProduct(store, "Arroz", { price: 200 });
await addCurrency(store, "CUP", "400");
/** By days after a Monday, at whose noon the tests start. */
const day = goToMonday(store);
const owner = await signedIn(store, { role: "owner" });

const GIBARA = "Holguín|Gibara";
const TO_GIBARA = { province: "Holguín", municipality: "Gibara" };
const choose = (client: HttpClient, place?: string) => client.send("PUT", "/api/destination", { place });
const framed = async (client: HttpClient) => (await client.get("/api/frame")).body.data.destination;
const daysOf = (offer: { days: { day: string }[] }) => offer.days.map((each) => each.day);

async function setZones(rows: (typeof shippingZones.$inferInsert)[]) {
  await store.db.delete(shippingZones);
  await store.db.insert(shippingZones).values(rows);
}
async function order(fields: object) {
  const buyer = store.visitor();
  await putInCart(buyer, rice);
  return { buyer, reply: await checkOut(buyer, fields) };
}

test("a store asks for a place only once delivery depends on it", async () => {
  const everywhere = PROVINCES.map(({ code }) => ({ divisionCode: code, price: 500 }));
  const shopper = store.visitor();
  await choose(shopper, GIBARA);
  await setZones(everywhere);
  expect(await framed(shopper)).toBeUndefined();
  const start = (await shopper.get("/api/checkout/start")).body.data;
  expect([start.chosen_place, start.offers]).toEqual([undefined, undefined]);

  await setZones(everywhere.slice(1));
  expect(await framed(shopper)).toEqual({ place: GIBARA, price: 500 });
  await setZones([...everywhere, { divisionCode: "2301", price: 300 }]);
  expect(await framed(store.visitor())).toBeNull();
});

test("a place that is not served, is paused or has no pickup says so, and one that does not exist is refused", async () => {
  await setZones([
    { divisionCode: "23", price: 300 },
    { divisionCode: "32", price: 900 },
    { divisionCode: "2302", isPaused: true },
  ]);
  const shopper = store.visitor();
  const refusalFor = async (place: string) => (await choose(shopper, place)).body.data.refusal;
  expect(await refusalFor("Guantánamo|Baracoa")).toBe("No hacemos entregas en Baracoa.");
  expect(await refusalFor("habana|vedado")).toBe("Por ahora no hacemos entregas en Plaza de la Revolución.");
  expect(await refusalFor("local_pickup")).toMatch(/^La recogida en la tienda aún no está disponible/);

  const refused = await choose(shopper, "Holguín|Miami");
  expect([refused.status, refused.body.errors]).toEqual([
    422,
    { place: ["Elige un municipio de la lista."] },
  ]);
  expect((await framed(shopper)).place).toBe("local_pickup");
  await choose(shopper);
  expect(await framed(shopper)).toBeNull();
  expect(await framed(store.visitor({ place: "0:%E0|<b>" }))).toBeNull();
});

test("a user's place is not the next person's", async () => {
  const user = await signedIn(store);
  await choose(user, GIBARA);
  expect((await framed(user)).place).toBe(GIBARA);
  await user.post("/api/logout");
  expect(await framed(user)).toBeNull();
  const next = await signedIn(store);
  next.cookies.set("place", user.cookies.get("place") ?? "");
  expect(await framed(next)).toBeNull();
});

test("the frame and the checkout offer the days that an order would be given, each until its cut-off", async () => {
  const terms = { weekdays: [2, 4], leadDays: 1, cutoff: "16:00", capacity: 1, freeFrom: 8000 };
  await store.db.insert(deliverySchedules).values({ zone: "32", ...terms });
  await order({ ...TO_GIBARA, delivery_day: day(3) });
  await owner.send("PUT", `/api/admin/delivery-days/${day(8)}/closure`, { zone: "3201", is_closed: true });

  const shopper = store.visitor({ currency: "CUP" });
  await choose(shopper, GIBARA);
  const { offer, price, cart_rules } = await framed(shopper);
  expect([price, offer.free_from, cart_rules]).toEqual([360_000, 8000, []]);
  expect(daysOf(offer).slice(0, 2)).toEqual([day(1), day(10)]);
  expect(offer.days[0].until).toBe(havanaInstant(day(0), "16:00:00").toISOString());

  const { offers, chosen_place } = (await shopper.get("/api/checkout/start")).body.data;
  expect([chosen_place, Object.keys(offers)]).toEqual([GIBARA, ["Holguín", GIBARA]]);
  for (const [key, municipality] of Object.entries({ [GIBARA]: "Gibara", Holguín: "Banes" })) {
    const listed = await shopper.get(`/api/delivery-days?province=Holguín&municipality=${municipality}`);
    expect(daysOf(offers[key])).toEqual(daysOf({ days: listed.body.data }));
  }

  store.advance(4 * HOUR);
  expect(daysOf((await framed(shopper)).offer)[0]).toBe(day(10));
});

test("with exact_day an order gets no day but the one that it names, and its buyer learns when that has passed", async () => {
  const unseen = (await order({ ...TO_GIBARA, exact_day: 1 })).reply;
  expect([unseen.status, unseen.body.next_day]).toEqual([409, day(10)]);
  const unpromised = (await order({ delivery_day: day(10), exact_day: 1 })).reply;
  expect([unpromised.status, unpromised.body.next_day]).toEqual([409, null]);
  expect((await order({ exact_day: 1 })).reply.status).toBe(200);

  const { buyer, reply } = await order({ ...TO_GIBARA, delivery_day: day(10), exact_day: 1 });
  expect(reply.body.delivery_day).toBe(day(10));
  store.advance(10 * DAY);
  expect((await orderOf(buyer, reply)).is_overdue).toBeUndefined();
  store.advance(DAY);
  expect((await orderOf(buyer, reply)).is_overdue).toBe(true);
});
