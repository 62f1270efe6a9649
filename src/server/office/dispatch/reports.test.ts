import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import type { Delivery } from "#contract/admin/dispatch.ts";
import { DAY, HOUR, MINUTE } from "#domain/time/durations.ts";
import { addDays, havanaDay } from "#domain/time/havana-time.ts";
import { orders } from "#server/orders/records/tables.ts";
import { sweepAdminRequests } from "#server/people/admin-requests/repeats.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { goToNextNoon } from "#server/testing/clock.ts";
import { courierByLink } from "#server/testing/couriers.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { order, type TestOrder } from "#server/testing/payments.ts";

const { store, merchant, rice, books, asMerchant, headlines, mails } = await startPayingStore();
const setPesos = (exchangeRate: string, priceStep: number) =>
  store.db.update(currencies).set({ exchangeRate, priceStep }).where(eq(currencies.code, "CUP"));
const yoel = await courierByLink(store, merchant, "Yoel", "5 111 1111");
const dania = await courierByLink(store, merchant, "Dania", "5 222 2222");

beforeEach(async () => {
  goToNextNoon(store);
  await setPesos("490", 500);
});

const today = () => havanaDay(store.now());
const ago = (time: number) => store.now().getTime() - time;

async function sheetOf(who: HttpClient, query = ""): Promise<Delivery[]> {
  const { municipalities } = (await who.get(`/api/admin/deliveries${query}`)).body.data;
  return municipalities.flatMap(({ deliveries }: { deliveries: Delivery[] }) => deliveries);
}
const shown = async (who: HttpClient, { id }: TestOrder) =>
  (await sheetOf(who)).find((each) => each.id === id);

const assign = ({ id }: TestOrder, to: { id: number }, from?: { id: number }) =>
  merchant.post("/api/admin/couriers/assignments", {
    courier_id: to.id,
    orders: [{ id, expected_courier_id: from?.id ?? null }],
  });

/** A confirmed order of 10.00 USD in cash, as Yoel's phone has it. */
async function trip(quantity = 1): Promise<TestOrder & { seen?: Delivery }> {
  const placed = await order(store, "cash", rice, quantity);
  await asMerchant(placed, "state", { state: "confirmed" });
  await assign(placed, yoel);
  return { ...placed, seen: await shown(yoel, placed) };
}

/** Notes a report now, on a phone whose clock is years slow, and gives the way to send it. */
function tap(
  { id, seen }: TestOrder & { seen?: Delivery },
  kind: string,
  fields: object = {},
  who: HttpClient = yoel,
) {
  const clock = () => new Date(ago(2000 * DAY)).toISOString();
  const { version, due: expected_due, exchanges } = seen ?? {};
  const report = { kind, happened_at: clock(), version, expected_due, exchanges, ...fields };
  const headers = { "Idempotency-Key": randomUUID() };
  return () => who.post(`/api/admin/deliveries/${id}/reports`, { sent_at: clock(), ...report }, headers);
}
const outcomeOf = async (send: ReturnType<typeof tap>) => (await send()).body.data?.outcome;
const cash = (amount: number, more: object = {}) => ({ tenders: [{ amount, method: "cash", ...more }] });
const conflictsOf = async (placed: TestOrder): Promise<string[]> =>
  (await books(placed)).open_reports.flatMap(({ conflicts }: { conflicts: { code: string }[] }) =>
    conflicts.map(({ code }) => code),
  );
const minutesAgo = (instant: string) => Math.round((ago(0) - Date.parse(instant)) / MINUTE);

test("a trip sent hours later counts once, with its own times, however it is repeated", async () => {
  const placed = await trip();
  const left = tap(placed, "out_for_delivery");
  store.advance(HOUR);
  const reports = [
    left,
    tap(placed, "collected", cash(2000)),
    tap(placed, "delivered", { received_by: "Cuca" }),
  ];
  store.advance(2 * HOUR);
  for (const send of reports)
    expect(await Promise.all([outcomeOf(send), outcomeOf(send)])).toEqual(["recorded", "recorded"]);

  const done = await books(placed);
  expect(done).toMatchObject({ paid: 1000, received_by: "Cuca", flagged: false, open_reports: [] });
  expect(done.ledger).toMatchObject([{ amount: 2000, change: [{ amount: 1000 }], by: "Yoel" }]);
  expect(minutesAgo(done.ledger[0].createdAt)).toBe(120);
  expect(done.history.slice(-2).map(({ at }: { at: string }) => minutesAgo(at))).toEqual([180, 120]);
  expect(await headlines(placed)).toEqual(["lo recibimos", "pago recibido", "entregado"]);
  expect((await mails(placed, placed.email)).at(-1)?.text).toContain("Cuca");

  await asMerchant(placed, "step-back", { expected_history: done.history.length });
  store.advance(31 * DAY);
  await sweepAdminRequests(store);
  for (const send of reports) expect(await outcomeOf(send)).toBe("recorded");
  expect(await books(placed)).toMatchObject({
    paid: 1000,
    received_by: null,
    status: { code: "out_for_delivery" },
  });
});

test("a sheet names its reader's reports that it includes, and nobody else's", async () => {
  const { id } = await trip();
  const [now, key] = [store.now().toISOString(), randomUUID()];
  const report = { kind: "collected", happened_at: now, sent_at: now, ...cash(1000) };
  const keysOf = async (who: HttpClient) => (await who.get("/api/admin/deliveries")).body.data.report_keys;
  await yoel.post(`/api/admin/deliveries/${id}/reports`, report, { "Idempotency-Key": key });
  expect((await keysOf(yoel))[0]).toBe(key);
  expect([...(await keysOf(dania)), ...(await keysOf(merchant))]).not.toContain(key);
});

test("a time that cannot be true becomes the time of arrival", async () => {
  for (const happened_at of ["1970-01-01T00:00:00Z", "2999-01-01T00:00:00-05:00"]) {
    const placed = await trip();
    store.advance(HOUR);
    await tap(placed, "delivered", { happened_at })();
    expect(minutesAgo((await books(placed)).history.at(-1).at)).toBe(0);
  }
});

describe("what changed meanwhile", () => {
  test("a cancelled order keeps the money as it was taken, and the office is told once", async () => {
    const placed = await trip();
    const paid = tap(placed, "collected", cash(500_000, { currency: "CUP" }));
    const delivered = tap(placed, "delivered", { received_by: "Cuca" });
    await asMerchant(placed, "state", { state: "cancelled" });
    await setPesos("600", 500);
    expect((await paid()).body.data).toMatchObject({
      outcome: "office_told",
      message: expect.stringContaining("cancelado"),
    });
    const [first] = (await books(placed)).open_reports;
    expect(first.text).toBe("Yoel cobró 4900.00 CUP");
    await delivered();

    expect(await books(placed)).toMatchObject({
      status: { code: "cancelled" },
      ledger: [{ value: 1000, rate: "490", change: [{ amount: 10_000 }], flag: "late", by: "Yoel" }],
      notes: [{ text: "Lo recibió: Cuca" }],
    });
    expect(await headlines(placed)).toEqual(["lo recibimos", "cancelado"]);
    expect(await headlines(placed, merchant.user.email)).toEqual(["nuevo", "aviso del mensajero"]);

    const waiting = async () => (await merchant.get("/api/admin/today")).body.data.attention.open_report;
    const close = (through: number) =>
      merchant.delete(`/api/admin/orders/${placed.id}/open-reports?through=${through}`);
    const [unseen] = (await close(first.id)).body.data.open_reports;
    expect([unseen.text, await waiting()]).toEqual(["Yoel entregó el pedido", 1]);
    await close(unseen.id);
    expect(await waiting()).toBe(0);
  });

  test("two couriers who both deliver and collect each answer for their cash", async () => {
    const placed = await trip();
    await assign(placed, dania, yoel);
    for (const who of [dania, yoel]) {
      await tap(placed, "collected", cash(1000), who)();
      await tap(placed, "delivered", { received_by: who === yoel ? "Cuca" : "Pepe" }, who)();
    }
    expect(await books(placed)).toMatchObject({
      refundDue: 1000,
      received_by: "Pepe",
      ledger: [
        { by: "Dania", flag: null },
        { by: "Yoel", flag: "twice" },
      ],
    });
    expect(await conflictsOf(placed)).toEqual(["reassigned", "reassigned", "delivered_by_other"]);
    expect(await shown(yoel, placed)).toBeUndefined();
  });

  test("an order that was reduced and moved is paid as the courier saw it", async () => {
    const placed = await trip(2);
    await asMerchant(placed, "reductions", {
      line_id: (await books(placed)).products[0].id,
      quantity: 1,
      expected_quantity: 2,
    });
    await store.db
      .update(orders)
      .set({ deliveryDay: addDays(today(), 2) })
      .where(eq(orders.id, placed.id));
    expect(await outcomeOf(tap(placed, "out_for_delivery"))).toBe("office_told");
    await tap(placed, "collected", cash(5000))();
    expect(await books(placed)).toMatchObject({
      status: { code: "confirmed" },
      ledger: [{ value: 2000, change: [{ amount: 3000 }], flag: "excess" }],
    });
    expect(await conflictsOf(placed)).toEqual(["moved", "moved", "amended"]);
  });

  test("a transfer that the ledger has counts once, and a rate of the courier's own is pointed out", async () => {
    const [first, second] = [await trip(), await trip()];
    const transfer = { amount: 500, method: "transfer", receipt: "MM123" };
    await asMerchant(first, "payments", transfer);
    const both = { tenders: [transfer, { amount: 500, method: "cash" }] };
    expect(await outcomeOf(tap(first, "collected", both))).toBe("recorded");
    expect(JSON.stringify((await tap(second, "collected", both)()).body)).not.toContain(first.reference);
    expect([(await books(first)).paid, (await books(second)).paid]).toEqual([1000, 500]);

    await tap(second, "collected", {
      ...cash(50_000, { currency: "CUP", rate: "100" }),
      expected_due: 500,
    })();
    expect((await books(second)).paid).toBe(1000);
    expect(await conflictsOf(second)).toEqual(["receipt_taken", "odd_rate"]);
  });
});

test("cash that arrives after its day was closed leaves the close alone, and reopens that day", async () => {
  const placed = await trip();
  const [day, paid] = [today(), tap(placed, "collected", cash(1000))];
  const till = async (which: string) => (await merchant.get(`/api/admin/till?day=${which}`)).body.data;
  const close = async (amount: number) =>
    merchant.post("/api/admin/till/closes", {
      day,
      version: (await till(day)).version,
      counted: [{ currency: "USD", amount }],
    });
  store.advance(HOUR);
  const { closes } = (await close(0)).body.data;
  store.advance(5 * DAY);
  await paid();

  expect(await till(day)).toMatchObject({ closes, since_close: [{ method: "cash", amount: 1000 }] });
  expect(await till(today())).toMatchObject({ open_days: [day], takings: [] });
  expect(await conflictsOf(placed)).toEqual(["till_closed"]);
  expect((await close(1000)).body.data.closes[1].counts).toMatchObject([{ difference: 0 }]);
  expect((await till(today())).open_days).toEqual([]);
});

describe("nobody home", () => {
  test("frees the day and leaves the courier's sheet, until the order goes out again", async () => {
    const made = await trip();
    await store.db.update(orders).set({ deliveryDay: today() }).where(eq(orders.id, made.id));
    const placed = { ...made, seen: await shown(yoel, made) };
    await tap(placed, "out_for_delivery")();
    const stale = tap(placed, "out_for_delivery");
    store.advance(HOUR);
    expect(await outcomeOf(tap(placed, "missed", { note: "La vecina no sabe" }))).toBe("recorded");
    expect(await outcomeOf(stale)).toBe("outdated");

    expect(await books(placed)).toMatchObject({
      status: { code: "preparing" },
      delivery_day: null,
      notes: [{ text: "Nadie en casa: La vecina no sabe", by: "Yoel" }],
    });
    expect(await headlines(placed)).toEqual(["lo recibimos", "va en camino", "no había nadie en casa"]);
    expect(await shown(yoel, placed)).toBeUndefined();
    expect((await shown(merchant, placed))?.missed_at).toEqual(expect.any(String));

    await asMerchant(placed, "state", { state: "out_for_delivery" });
    expect(await shown(yoel, placed)).toMatchObject({ missed_at: null });
  });

  test("undoes neither a later trip nor a delivery", async () => {
    const placed = await trip();
    const [first, second] = [tap(placed, "missed"), tap(placed, "missed")];
    store.advance(HOUR);
    await tap(placed, "out_for_delivery")();
    expect(await outcomeOf(first)).toBe("outdated");
    await tap(placed, "delivered")();
    expect(await outcomeOf(second)).toBe("outdated");
    expect(await headlines(placed)).toEqual(["lo recibimos", "va en camino", "entregado"]);
    expect((await books(placed)).missed_at).toBeUndefined();
  });
});

test("another's order is one that does not exist, and bad input records nothing", async () => {
  const placed = await trip();
  const unconfirmed = await order(store, "cash", rice);
  await assign(unconfirmed, dania);
  const refusals = [placed, unconfirmed, { ...placed, id: 999_999 }].map((each) =>
    tap(each, "delivered", {}, dania)(),
  );
  const [unknown, ...others] = (await Promise.all(refusals))
    .map(({ status, body }) => [status, body])
    .reverse();
  expect(others).toEqual([unknown, unknown]);
  expect(unknown?.[0]).toBe(404);

  for (const bad of [
    cash(100, { currency: "XYZ", rate: "1" }),
    cash(100, { method: "transfer" }),
    { ...cash(100), happened_at: "ayer" },
  ])
    expect((await tap(placed, "collected", bad)()).status).toBe(422);
  const now = store.now().toISOString();
  const keyless = { kind: "delivered", happened_at: now, sent_at: now };
  expect((await yoel.post(`/api/admin/deliveries/${placed.id}/reports`, keyless)).status).toBe(422);
  expect(await books(placed)).toMatchObject({ ledger: [], status: { code: "confirmed" } });
});

test("today's sheet keeps what is overdue or has no day, and another day's has only its own", async () => {
  const ids: number[] = [];
  for (const deliveryDay of [addDays(today(), 1), today(), addDays(today(), -1), null]) {
    const { id } = await trip();
    await store.db.update(orders).set({ deliveryDay }).where(eq(orders.id, id));
    ids.unshift(id);
  }
  const listed = async (query: string) =>
    (await sheetOf(yoel, query)).map(({ id }) => id).filter((id) => ids.includes(id));
  expect(await listed("")).toEqual(ids);
  expect(await listed(`?day=${today()}`)).toEqual(ids.slice(0, 3));
  expect(await listed(`?day=${addDays(today(), 1)}`)).toEqual(ids.slice(3));
});
