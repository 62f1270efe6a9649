import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { HOUR, MINUTE } from "#domain/time/durations.ts";
import { addDays, havanaDay, havanaInstant } from "#domain/time/havana-time.ts";
import { users } from "#server/people/accounts/tables.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addProduct } from "#server/testing/fixtures.ts";
import { storeWithEveryForm } from "#server/testing/payments.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore({ seed: storeWithEveryForm });
await store.db
  .update(currencies)
  .set({ exchangeRate: "490", priceStep: 500 })
  .where(eq(currencies.code, "CUP"));
const ham = await addProduct(store, "Jamón", { price: 3200 });

type Member = Awaited<ReturnType<typeof signedIn>>;
const TILL = "/api/admin/till";
const usd = (amount: number) => ({ currency: "USD", amount });
const cup = (amount: number) => ({ currency: "CUP", amount });
const goTo = (day: string, time: string) =>
  store.advance(havanaInstant(day, time).getTime() - store.now().getTime());

let day: string;
let owner: Member;
let staff: Member;

async function startDay(which: string, time = "09:00:00"): Promise<void> {
  day = which;
  goTo(day, time);
  owner = await signedIn(store, { role: "owner", name: "Marta", language: "en" });
  staff = await signedIn(store, { role: "staff", name: "Odalys", language: "en" });
}
beforeEach(() => startDay(addDays(havanaDay(store.now()), 5)));

const read = async (which = day, who = owner) => (await who.get(`${TILL}?day=${which}`)).body.data;
const note = (who: Member, entry: object) => who.post(`${TILL}/entries`, entry);
const setFloat = (who: Member, ...amounts: object[]) => who.send("PUT", `${TILL}/float`, { amounts });
const voidEntry = (who: Member, id: number) => who.send("DELETE", `${TILL}/entries/${id}`);
const close = async (who: Member, counted: object[], more: object = {}) =>
  who.post(`${TILL}/closes`, { day, version: (await read()).version, counted, ...more });

/** A ham, at 32.00 USD. */
async function sell(who: Member, ...given: object[]): Promise<number> {
  const tenders = (given.length > 0 ? given : [usd(3200)]).map((tender) => ({ method: "cash", ...tender }));
  const sale = { lines: [{ product_id: ham.id, quantity: 1 }], shipping_method: "counter", tenders };
  const { status, body } = await who.post("/api/admin/orders", sale);
  expect(status, body.message).toBe(200);
  return body.data.id;
}

async function refund(who: Member, id: number, money: object): Promise<void> {
  const { status, body } = await who.post(`/api/admin/orders/${id}/refunds`, { method: "cash", ...money });
  expect(status, body.message).toBe(200);
}

test("a day adds up by person, currency and method, and its close stores the difference", async () => {
  await setFloat(staff, cup(100_000), usd(0));
  await sell(staff, usd(2000), cup(600_000));
  await refund(owner, await sell(staff), usd(500));
  await refund(owner, await sell(staff), { ...usd(3200), still_owed: true });
  await sell(owner, { ...usd(3200), method: "transfer" });
  await note(staff, { kind: "out", ...cup(30_000), reason: "Pan" });
  await note(staff, { kind: "in", ...cup(5000), reason: "Menudo" });

  const { data } = (await close(staff, [usd(4700), cup(660_000)])).body;
  const [odalys, marta] = [{ name: "Odalys", role: "staff" }, { name: "Marta" }];
  expect(data.closes).toMatchObject([
    {
      closed_by: odalys,
      drawers: [
        { currency: "USD", float: 0, collected: 5200, refunded: 500, expected: 4700 },
        { currency: "CUP", float: 100_000, collected: 600_000, change: 12_000, expected: 663_000 },
      ],
      takings: [
        { person: odalys, method: "cash", ...usd(5200) },
        { person: odalys, method: "cash", ...cup(588_000) },
        { person: marta, method: "cash", ...usd(-500) },
        { person: marta, method: "transfer", ...usd(3200) },
      ],
      counts: [{ difference: 0 }, { counted: 660_000, difference: -3000 }],
    },
  ]);
  const log = (await owner.get("/api/admin/log?area=till")).body.data.data;
  expect(log).toHaveLength(4);
  expect(log[0].fields).toContainEqual({ field: "Difference", from: null, to: "30.00 CUP short" });
  expect((await owner.get(`${TILL}/closes`)).body.data.data).toEqual(data.closes);
});

test("a close outlives a new name, role and rate, a deleted person and currency, and an undone payment", async () => {
  await store.db
    .insert(currencies)
    .values({ code: "CAD", name: { es: "CAD" }, symbol: "C$", position: "front", exchangeRate: "1.4" });
  const id = await sell(staff);
  await setFloat(staff, { currency: "CAD", amount: 700 });
  const { closes } = (await close(staff, [usd(3200), { currency: "CAD", amount: 700 }])).body.data;
  await store.db.update(users).set({ name: "Otra", role: "courier" }).where(eq(users.id, staff.user.id));
  await store.db.update(currencies).set({ exchangeRate: "2" }).where(eq(currencies.code, "CAD"));
  expect((await read()).closes).toEqual(closes);
  await store.db.delete(users).where(eq(users.id, staff.user.id));
  await store.db.delete(currencies).where(eq(currencies.code, "CAD"));
  expect(await read()).toMatchObject({ closes, since_close: [], takings: [{ person: null, amount: 3200 }] });
  await refund(owner, id, { ...usd(3200), still_owed: true });
  expect(await read()).toMatchObject({ closes, since_close: [{ method: "cash", ...usd(-3200) }] });
  expect((await close(owner, [usd(0), { currency: "CAD", amount: 700 }])).status).toBe(200);
});

describe("closing", () => {
  test("is refused when money came during the count, or a currency is not counted", async () => {
    const { version } = await read();
    await sell(staff, cup(1_568_000));
    const stale = await close(owner, [usd(0)], { version });
    expect(stale).toMatchObject({ status: 409, body: { message: expect.stringContaining("Money moved") } });
    expect((await close(owner, [usd(0)])).body.errors.counted).toEqual(["Say how much you counted in CUP."]);
    expect((await close(owner, [cup(1), cup(2)])).body.errors.counted).toEqual(["CUP is there twice."]);
    expect((await read()).closes).toEqual([]);
  });

  test("counts once when two people do it together", async () => {
    const { version } = await read();
    const replies = await Promise.all([owner, staff].map((who) => close(who, [usd(0)], { version })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    const { closes } = await read();
    expect(closes).toHaveLength(1);
    expect(replies.find(({ status }) => status === 409)?.body.message).toContain(closes[0].closed_by.name);
  });

  test("again keeps a shortfall, which staff cannot explain away unseen", async () => {
    await setFloat(staff, usd(1000));
    const put = (await note(staff, { kind: "in", ...usd(500), reason: "Menudo" })).body.data.entries[1];
    await close(staff, [usd(1000)]);
    store.advance(MINUTE);
    expect([(await setFloat(staff, usd(500))).status, (await voidEntry(staff, put.id)).status]).toEqual([
      403, 403,
    ]);
    await sell(staff);
    await note(staff, { kind: "out", ...usd(500), reason: "Pan" });
    expect(await read()).toMatchObject({
      since_close: [usd(2700)],
      entries: [{ is_after_close: false }, { is_after_close: false }, { is_after_close: true }],
    });
    expect((await close(staff, [usd(4200)])).body.errors.note).toHaveLength(1);
    expect((await close(staff, [usd(4200)], { note: "Era el pan" })).body.data).toMatchObject({
      since_close: [],
      closes: [{ counts: [{ difference: -500 }] }, { counts: [{ difference: 0 }], note: "Era el pan" }],
    });
    expect((await voidEntry(owner, put.id)).body.data.since_close).toMatchObject([usd(-500)]);
  });

  test("after midnight is offered, leaves out the new day's cash, and proposes its float", async () => {
    const yesterday = day;
    await sell(staff);
    await startDay(addDays(day, 1), "00:10:00");
    await sell(staff, cup(1_568_000));
    expect(await read()).toMatchObject({ open_days: [yesterday] });
    const { version, since_midnight } = await read(yesterday);
    expect(since_midnight).toEqual([cup(1_568_000)]);
    await close(staff, [usd(3100)], { day: yesterday, version });
    expect(await read()).toMatchObject({ open_days: [], has_float: false, proposed_float: [usd(3100)] });
  });
});

test("a voided entry and a replaced float stay in the list, and count no more", async () => {
  for (const amount of [1000, 2000, 2000]) await setFloat(staff, usd(amount));
  expect((await note(staff, { kind: "out", ...usd(300) })).body.errors.reason).toEqual(["Enter the reason."]);
  expect((await note(staff, { kind: "in", currency: "XXX", amount: 1, reason: "?" })).status).toBe(422);
  const { id } = (await note(staff, { kind: "out", ...usd(300), reason: "Hielo" })).body.data.entries[2];
  await voidEntry(staff, id);
  expect((await voidEntry(owner, id)).body.data).toMatchObject({
    drawers: [{ float: 2000, taken_out: 0, expected: 2000 }],
    entries: [
      { amount: 1000, voided_by: "Odalys" },
      { voided_by: null },
      { reason: "Hielo", voided_by: "Odalys" },
    ],
  });
});

test("someone else can count one person's cash, which changes nothing of what the till should hold", async () => {
  await sell(staff);
  const handIn = (who: Member, money: object) =>
    note(who, { kind: "hand_in", person_id: staff.user.id, ...money });
  expect([(await handIn(staff, usd(3200))).status, (await handIn(owner, cup(1))).status]).toEqual([422, 422]);
  await handIn(owner, usd(2000));
  expect((await handIn(owner, usd(1000))).body.data).toMatchObject({
    drawers: [{ expected: 3200 }],
    takings: [{ amount: 3200, handed_in: 3000 }],
  });
});

test("staff reach three days back and owners any day, but nobody a day to come", async () => {
  const closedOn = day;
  const { id } = (await note(staff, { kind: "in", ...usd(1), reason: "Menudo" })).body.data.entries[0];
  await close(staff, [usd(1)]);
  await startDay(addDays(day, 4));
  const statusOf = async (who: Member, days: number) =>
    (await who.get(`${TILL}?day=${addDays(day, days)}`)).status;
  expect(
    await Promise.all([statusOf(staff, -3), statusOf(staff, -4), statusOf(owner, -4), statusOf(owner, 1)]),
  ).toEqual([200, 403, 200, 422]);
  expect([
    (await close(staff, [usd(1)], { day: closedOn })).status,
    (await voidEntry(staff, id)).status,
  ]).toEqual([403, 403]);
  expect((await close(owner, [usd(0)], { day: addDays(day, 1) })).status).toBe(422);
  expect((await staff.get(`${TILL}/closes`)).body.data.total).toBe(0);
});

test.each([
  ["2040-03-11", 23],
  ["2040-11-04", 25],
])("%s has %i hours of sales", async (which, hours) => {
  await startDay(addDays(which, -1), "23:59:00");
  for (const wait of [0, 2 * MINUTE, hours * HOUR - 2 * MINUTE, 2 * MINUTE]) {
    store.advance(wait);
    owner = await signedIn(store, { role: "owner" });
    await sell(owner);
  }
  const days = await Promise.all([-1, 0, 1].map((shift) => read(addDays(which, shift))));
  expect(days.map(({ drawers }) => drawers[0].expected)).toEqual([3200, 6400, 3200]);
});
