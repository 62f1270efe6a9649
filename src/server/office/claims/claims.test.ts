import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eq } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { formatDay } from "#domain/time/day-name.ts";
import { DAY } from "#domain/time/durations.ts";
import { addDays } from "#domain/time/havana-time.ts";
import { sweepOrderPictures } from "#server/orders/pictures/sweep.ts";
import { orderClaims, orders } from "#server/orders/records/tables.ts";
import { ratings } from "#server/shopping/ratings/tables.ts";
import { discounts } from "#server/terms/discounts/tables.ts";
import { shippingZones } from "#server/terms/zones/tables.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import { goToNextNoon } from "#server/testing/clock.ts";
import {
  addDiscount,
  addProduct,
  apiLinkOf,
  changeProduct,
  putInCart,
  stockOf,
} from "#server/testing/fixtures.ts";
import type { HttpClient, Reply } from "#server/testing/http-client.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { orderOfLines, type TestOrder } from "#server/testing/payments.ts";
import { plainPicture } from "#server/testing/pictures.ts";
import { reportsOf } from "#server/testing/reports.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { restoreBackup } from "../backup/restore-backup.ts";
import { writeBackup } from "../backup/write-backup.ts";

const { store, merchant, books, view, asMerchant, mails, headlines } = await startPayingStore();
const restored = await startTestStore({ seed: async () => {} });
await addDiscount(store);
await store.db.update(shippingZones).set({ price: 300 });
const photo = await plainPicture("brown");

const statuses = (replies: Reply[]) => replies.map(({ status }) => status).sort();
const answer = (id: number, body: object) => merchant.post(`/api/admin/claims/${id}/answer`, body);
const shown = async (id: number, query = "") =>
  (await merchant.get(`/api/admin/claims/${id}${query}`)).body.data;
const refund = async (id: number, more: object = {}) =>
  answer(id, { kind: "refund", version: (await shown(id)).order.version, ...more });
const refuse = (id: number) => answer(id, { kind: "refusal", reason: "Llegó bien" });
const replace = (id: number) => answer(id, { kind: "replacement" });
const amend = async (placed: TestOrder, change: object) =>
  asMerchant(placed, "amendments", { version: (await books(placed)).version, changes: [change] });
const today = async () => (await merchant.get("/api/admin/today")).body.data;

/** Today's sales cover a month, and must have only the test's own. */
async function goToNextMonth(): Promise<string> {
  store.advance(30 * DAY);
  await merchant.post("/api/login", { email: merchant.user.email, password: TEST_PASSWORD, remember: true });
  return goToNextNoon(store);
}

/** 4 beers at 2.00 and 2.5 lb of pork at 9.60, with 10% off and 3.00 for the delivery: 31.80. */
async function deliver({
  isPaid = true,
  daysLate = 0,
  weighsOncePaid = 0,
  weighs = 0,
  buyer = store.visitor() as HttpClient,
} = {}) {
  const beer = await addProduct(store, "Cerveza", { price: 200, cost: 120, stock: 10 });
  const pork = await addProduct(store, "Cerdo", { price: 960, cost: 600, unit: "lb", step: 0.5, stock: 10 });
  const placed = await orderOfLines(
    store,
    [
      [beer, 4],
      [pork, 2.5],
    ],
    {},
    buyer,
  );
  const [beers, meat] = (await books(placed)).products.map(({ id }: { id: number }) => id);
  await advanceOrder(store, placed.id, "out_for_delivery");
  if (weighs) await amend(placed, { kind: "quantity", line_id: meat, quantity: weighs });
  if (isPaid) await asMerchant(placed, "payments", { amount: (await books(placed)).due, method: "cash" });
  if (weighsOncePaid) await amend(placed, { kind: "quantity", line_id: meat, quantity: weighsOncePaid });
  const happened_at = store.now();
  store.advance(daysLate * DAY);
  const atTheDoor = { kind: "delivered", happened_at, sent_at: store.now() };
  await merchant.post(`/api/admin/deliveries/${placed.id}/reports`, atTheDoor, { "Idempotency-Key": "door" });
  const path = `${placed.link}/claims`;
  const report = (line_id: number, quantity?: number, more: object = {}) =>
    buyer.post(path, { line_id, quantity, problem: "damaged", ...more });
  return {
    ...{ placed, beer, pork, beers, meat, path, report },
    claim: async (...asked: Parameters<typeof report>): Promise<number> =>
      (await report(...asked)).body.data.id,
    attach: (id: number, file: Uint8Array = photo) =>
      buyer.post(`${path}/${id}/pictures`, file, { "Content-Type": "image/*" }),
    giveBack: async (line_id: number, quantity: number) =>
      asMerchant(placed, "returns", {
        version: (await books(placed)).version,
        lines: [{ line_id, quantity }],
      }),
    stepBack: () => asMerchant(placed, "step-back", { expected_history: 5 }),
  };
}

describe("reporting", () => {
  test("makes one claim however often it is sent, and the office hears of it", async () => {
    const { placed, beers, meat, path, report, attach } = await deliver();
    const before = await today();
    const replies = await Promise.all([1, 2, 3].map(() => report(beers, 2, { text: "<b>Rotas</b>" })));
    const { id } = replies[0]?.body.data ?? {};
    expect(replies.map(({ body }) => body.data.id)).toEqual([id, id, id]);
    const after = await today();
    expect(after.attention.open_claims).toBe(before.attention.open_claims + 1);
    expect(after.pulse.stamp).not.toBe(before.pulse.stamp);
    const told = (await mails(placed, merchant.user.email)).filter(({ subject }) =>
      /reclamación/.test(subject),
    );
    expect(told.map(({ links }) => links)).toEqual([[`${store.url}/admin/claims/${id}`]]);
    expect(told[0]?.html).not.toContain("<b>Rotas");
    expect((await merchant.get("/api/admin/claims")).body.data).toMatchObject([
      { id, summary: "2 × Cerveza: llegó dañado o en mal estado", order: { id: placed.id } },
    ]);

    expect((await report(beers, 1)).status).toBe(409);
    expect((await report(meat, 2.6)).body.errors.quantity[0]).toContain("como máximo 2.5 lb");
    expect((await report(meat, 1, { problem: "other" })).body.errors).toHaveProperty("text");
    const other = await deliver();
    expect((await other.report(other.beers, 0.5)).body.errors).toHaveProperty("quantity");
    expect((await other.report(beers)).body.errors).toHaveProperty("line_id");
    expect((await other.attach(id)).status).toBe(404);

    expect((await attach(id, Buffer.from("%PDF-1.7"))).body.errors).toHaveProperty("picture");
    const photos = [photo, photo, ...(await Promise.all(["red", "blue", "white"].map(plainPicture)))];
    for (const [place, file] of photos.entries())
      expect((await attach(id, file)).status).toBe(place < 4 ? 200 : 422);
    const { data, lines } = (await placed.buyer.get(path)).body;
    expect([data[0].pictures.length, lines]).toEqual([
      3,
      [{ id: meat, name: "Cerdo", quantity: 2.5, unit: "lb" }],
    ]);
    expect((await placed.buyer.get(data[0].pictures[0])).status).toBe(200);

    await refuse(id);
    expect((await view(placed)).claims).toMatchObject([{ outcome: "No aceptada: Llegó bien" }]);
    expect(statuses([await report(beers, 2, { text: "<b>Rotas</b>" }), await attach(id)])).toEqual([
      409, 409,
    ]);
    const chat = (await merchant.get(`/api/admin/claims/${id}/whatsapp`)).headers.get("Location");
    expect(decodeURIComponent(chat ?? "")).toMatch(/wa\.me\/13055550123.*Llegó bien.*\/order\//s);
  });

  test("lasts for the store's days from when the delivery was recorded, as the mail and the returns page say", async () => {
    const delivered = goToNextNoon(store);
    const last = addDays(delivered, 2 + 3);
    const { placed, beers, meat, report } = await deliver({ daysLate: 2 });
    expect((await books(placed)).history.at(-1).at).toContain(delivered);
    const mail = (await mails(placed, placed.email)).find(({ subject }) => subject.endsWith("entregado"));
    expect(mail?.text.replace(/\s+/g, " ")).toContain(`hasta el ${formatDay(last, "es")}`);
    for (const _ of [1, 2, 3]) goToNextNoon(store);
    expect([(await view(placed)).claim_until, (await report(beers)).status]).toEqual([last, 200]);
    goToNextNoon(store);
    expect((await report(meat)).body.message).toContain("terminó el");

    const policy = async () => JSON.stringify((await merchant.get("/api/pages/returns")).body);
    async function setDays(days: number) {
      const { version } = (await merchant.get("/api/admin/settings")).body.data.claims;
      await merchant.send("PUT", "/api/admin/settings/claims", { days, version });
    }
    expect(await policy()).toContain("Hasta 3 días");
    const recent = await deliver();
    await setDays(0);
    onTestFinished(() => setDays(3));
    expect(await policy()).not.toContain("reclamar");
    expect([(await view(recent.placed)).claim_until, (await recent.report(recent.beers)).status]).toEqual([
      undefined,
      409,
    ]);
  });

  test("an account's order needs its session in a browser that its owner has left", async () => {
    const buyer = await signedIn(store);
    const { placed, beers, meat, path, claim } = await deliver({ buyer });
    const { replacement } = (await replace(await claim(beers))).body.data;
    const asPage = { "Order-Links": "session" };
    expect((await buyer.get(path, asPage)).body.data[0].replacement.order_url).toBe(
      `/order/my-${replacement.id}`,
    );
    await buyer.post("/api/logout");
    expect((await buyer.get(placed.link, asPage)).body).not.toHaveProperty("claims");
    const replies = [
      await buyer.get(path, asPage),
      await buyer.post(path, { line_id: meat, problem: "wrong" }, asPage),
    ];
    expect(statuses(replies)).toEqual([403, 403]);
  });
});

describe("a refund", () => {
  test("gives back what was paid for the goods, leaves the order delivered, and every figure agrees", async () => {
    const reports = reportsOf(store, merchant, await goToNextMonth());
    const { placed, beer, pork, beers, meat, claim } = await deliver();
    const before = await headlines(placed);
    const first = await claim(beers, undefined, { problem: "missing" });
    expect((await shown(first)).refund).toEqual({ amount: 720, due: 0, refundDue: 720 });
    expect((await refund(first, { tenders: [{ amount: 721, method: "cash" }] })).status).toBe(422);
    await refund(first, { restock: true, tenders: [{ amount: 720, method: "cash" }] });
    expect(await headlines(placed)).toEqual([...before, "respuesta a tu reclamación"]);
    expect((await mails(placed, placed.email)).at(-1)?.text).toMatch(/Te devolvimos: .7\.20/);

    await refund(await claim(meat));
    expect(await books(placed)).toMatchObject({
      ...{ status: { code: "delivered" }, total: 300, paid: 2460, refundDue: 2160, previous_state: null },
      claims: [{ amount: 720 }, { amount: 2160 }],
      changes: [{ text: "No se cobra, por reclamación: 4 × Cerveza" }, {}],
    });
    expect([await stockOf(store, beer), await stockOf(store, pork)]).toEqual([10, 7.5]);
    expect((await placed.buyer.get(`${placed.link}/claims`)).body.lines).toEqual([]);
    const { totals, received } = await reports.expectAllToAgree();
    expect(totals).toMatchObject({ orders: 1, total: 300, goods: 0, cost: 0, spoiled: 1500, margin: -1500 });
    expect(received).toMatchObject([{ net: 2460 }]);
  });

  test("lowers what an unpaid order owes, and can be one that was already made", async () => {
    const unpaid = await deliver({ isPaid: false });
    await refund(await unpaid.claim(unpaid.meat, 0.3));
    expect(await books(unpaid.placed)).toMatchObject({ due: 3180 - 259, refundDue: 0 });

    const { placed, beers, claim } = await deliver();
    const id = await claim(beers, 1);
    const { version } = await books(placed);
    await asMerchant(placed, "refunds", { amount: 180, method: "cash" });
    expect((await refund(id, { version })).status).toBe(409);
    expect((await shown(id, "?already_refunded=true")).refund).toEqual({ amount: 180, due: 0, refundDue: 0 });
    await refund(id, { already_refunded: true });
    expect(await books(placed)).toMatchObject({ total: 3000, paid: 3000, waived: 0 });
  });

  test("is not eaten by what another line weighed over, and leaves out that line's own waived weight", async () => {
    const { placed, beers, meat, claim } = await deliver({ weighsOncePaid: 2.7 });
    expect(await books(placed)).toMatchObject({ paid: 3180, waived: 192 });
    const pork = await claim(meat);
    for (const query of ["", "?already_refunded=true"])
      expect((await shown(pork, query)).refund.amount).toBe(2160);
    await refuse(pork);

    expect((await refund(await claim(beers, 1))).body.data.amount).toBe(180);
    expect((await refund(await claim(beers, 1, { problem: "missing" }))).body.data.amount).toBe(180);
    expect((await refund(await claim(meat, 2.7, { problem: "wrong" }))).body.data.amount).toBe(2160);
    expect((await refund(await claim(beers, 2, { problem: "wrong" }))).body.data.amount).toBe(360);
    expect(await books(placed)).toMatchObject({ total: 300, waived: 0, refundDue: 2880 });
  });

  test("is the goods' share of what was paid when a heavier weight was charged, and so is a return", async () => {
    // 3.20 off 33.92 leaves 1.81 of each beer, and 23.48 of the pork.
    const { placed, beers, meat, claim, giveBack } = await deliver({ weighs: 2.7 });
    expect(await books(placed)).toMatchObject({ paid: 3372, waived: 0 });
    expect((await refund(await claim(beers, 1))).body.data.amount).toBe(181);
    await giveBack(beers, 1);
    expect((await books(placed)).refundDue).toBe(2 * 181);
    expect((await refund(await claim(meat))).body.data.amount).toBe(2348);
    await refund(await claim(beers, 2, { problem: "wrong" }));
    expect(await books(placed)).toMatchObject({ total: 300, refundDue: 3072 });
  });
});

describe("a voucher", () => {
  const give = (id: number, more: object = {}) => answer(id, { kind: "voucher", ...more });
  const withdraw = (id: number, code: string, who = merchant) =>
    who.delete(`/api/admin/claims/${id}/vouchers/${code}`);

  test("is made once, for what the goods cost, and they are not made up for again", async () => {
    const { placed, beers, claim, report, giveBack } = await deliver();
    const id = await claim(beers, 2);
    expect((await shown(id)).proposed_voucher).toEqual({ amount: 360, currency: "USD" });
    const before = await store.db.$count(discounts);
    const send = () =>
      merchant.post(`/api/admin/claims/${id}/answer`, { kind: "voucher" }, { "Idempotency-Key": "tap" });
    const taps = await Promise.all([send(), send()]);
    const { voucher, outcome } = taps[0].body.data;
    expect(taps[1].body.data.voucher).toEqual(voucher);
    expect(statuses([await give(id), await refund(id), await replace(id)])).toEqual([409, 409, 409]);
    expect(await store.db.$count(discounts)).toBe(before + 1);

    expect(voucher.code).toMatch(/^VALE(-\w{4}){3}$/);
    expect(outcome).toMatch(new RegExp(`3\\.60.*${voucher.code}.*la diferencia se pierde`));
    expect((await view(placed)).claims).toMatchObject([{ outcome, voucher }]);
    const told = (await mails(placed, placed.email)).filter(({ text }) => text.includes(voucher.code));
    expect(told.map(({ links }) => links)).toEqual([[`${store.url}/code/${voucher.code}`]]);
    expect(await books(placed)).toMatchObject({ total: 3180, refundDue: 0 });

    expect((await report(beers, 3, { problem: "wrong" })).body.errors.quantity[0]).toContain("como máximo 2");
    expect((await giveBack(beers, 3)).status).toBe(422);
  });

  test("comes off one order's goods, and comes back if that order is cancelled", async () => {
    const { placed, beer, beers, claim } = await deliver();
    const id = await claim(beers, 2);
    const { code } = (await give(id)).body.data.voucher;
    const shopper = store.visitor();
    await putInCart(shopper, beer);
    const { discount } = (await shopper.get(`/api/checkout/quote?coupon=${code}`)).body.data;
    expect(discount.coupon.message).toMatch(/le sobran \$?1\.60/);
    const smaller = await orderOfLines(store, [[beer, 1]], { coupon: code.toLowerCase() });
    expect(await books(smaller)).toMatchObject({ coupon: code, discount: { amount: 200 }, total: 300 });
    const [used] = (await view(placed)).claims;
    expect([used.outcome, used.voucher]).toEqual([expect.stringContaining("ya se usó"), undefined]);
    expect((await withdraw(id, code)).status).toBe(409);
    await advanceOrder(store, smaller.id, "cancelled");
    expect((await shown(id)).voucher.code).toBe(code);
  });

  test("of an account's order is not shown to whoever else has the link", async () => {
    const { placed, beers, claim } = await deliver({ buyer: await signedIn(store) });
    const { code } = (await give(await claim(beers))).body.data.voucher;
    expect((await view(placed)).claims[0].voucher.code).toBe(code);
    for (const path of [placed.link, `${placed.link}/claims`]) {
      const text = JSON.stringify((await store.visitor().get(path)).body);
      expect([text.includes("Aceptada con un vale"), text.includes(code)]).toEqual([true, false]);
    }
  });

  test("keeps its worth when its order shrinks, and is given again if its goods fail", async () => {
    const { beer, beers, claim } = await deliver();
    const { code } = (await give(await claim(beers, 2), { amount: 500 })).body.data.voucher;
    const placed = await orderOfLines(store, [[beer, 6]], { coupon: code });
    const line_id = (await books(placed)).products[0].id;
    const shrunk = await amend(placed, { kind: "quantity", line_id, quantity: 3 });
    expect(shrunk.body.data).toMatchObject({ subtotal: 600, discount: { amount: 500 }, total: 400 });

    await asMerchant(placed, "payments", { amount: 400, method: "cash" });
    await advanceOrder(store, placed.id, "delivered");
    const report = { line_id, quantity: 2, problem: "missing" };
    const { id } = (await placed.buyer.post(`${placed.link}/claims`, report)).body.data;
    // Of the 4.00 that are missing, 1.00 was paid in cash.
    expect(await shown(id)).toMatchObject({ refund: { amount: 100 }, proposed_voucher: { amount: 400 } });
  });

  test("is worth no less than an order in pesos paid for the goods", async () => {
    const salt = await addProduct(store, "Sal", { price: 100 });
    const lines = [{ product_id: salt.id, quantity: 1, unit_price: 1001_00 }];
    const person = { name: "Caridad", phone: "51234567", shipping_method: "local_pickup" };
    const { id: orderId } = (await merchant.post("/api/admin/orders", { lines, currency: "CUP", ...person }))
      .body.data;
    await advanceOrder(store, orderId, "delivered");
    const { order_url, products, total } = (await merchant.get(`/api/admin/orders/${orderId}`)).body.data;
    const report = { line_id: products[0].id, problem: "missing" };
    const { id } = (await store.visitor().post(`${apiLinkOf(order_url)}/claims`, report)).body.data;
    // 961.00 CUP at 400 are 2.4025 USD.
    expect([total, (await shown(id)).proposed_voucher]).toEqual([961_00, { amount: 241, currency: "USD" }]);
    expect((await give(id)).body.data.outcome).toMatch(/2\.41.*USD \(hoy, .*964.*CUP\)/);
  });

  test("is neither listed nor edited among the discounts", async () => {
    const { beers, claim } = await deliver();
    const { voucher } = (await give(await claim(beers))).body.data;
    const [row] = await store.db.select().from(discounts).where(eq(discounts.code, voucher.code));
    expect((await merchant.get("/api/admin/discounts")).body.data).toMatchObject([{ code: null }]);
    expect((await merchant.delete(`/api/admin/discounts/${row?.id}`)).status).toBe(404);
  });

  test("for more than the goods cost takes an owner, who can also withdraw it", async () => {
    const staff = await signedIn(store, { role: "staff" });
    const { placed, beers, claim } = await deliver();
    const id = await claim(beers, 1);
    const asStaff = (amount: number) =>
      staff.post(`/api/admin/claims/${id}/answer`, { kind: "voucher", amount });
    expect((await asStaff(181)).body.errors.amount[0]).toContain("hasta 1.80");
    expect((await give(id, { amount: 0 })).body.errors).toHaveProperty("amount");
    expect((await give(id, { amount: 720_00, currency: "CUP" })).status).toBe(409);
    const { code } = (await give(id, { amount: 180_00 })).body.data.voucher;

    expect((await withdraw(id, code, staff)).status).toBe(403);
    expect((await withdraw(id, code)).body.data.answer).toBeNull();
    expect(await store.db.$count(discounts, eq(discounts.code, code))).toBe(0);
    expect((await mails(placed, placed.email)).map(({ text }) => text).join()).toContain("anuló el vale");
    const { voucher } = (await asStaff(180)).body.data;
    expect((await withdraw(id, code)).body.data.voucher).toEqual(voucher);
  });
});

describe("a replacement", () => {
  test("is a free order for the same people, which takes stock and a day, and costs margin", async () => {
    const day = await goToNextMonth();
    const { placed, pork, meat, claim } = await deliver();
    const schedule = "/api/admin/zones/23/schedule";
    await merchant.send("PUT", schedule, {
      weekdays: [1, 2, 3, 4, 5, 6, 7],
      lead_days: 1,
      minimum_order: 2000,
    });
    onTestFinished(async () => void (await merchant.delete(schedule)));
    const id = await claim(meat, 1.3);
    await changeProduct(store, pork, { stock: 1 });
    expect((await replace(id)).body.message).toMatch(/^No se puede reponer.*Cerdo/);
    await changeProduct(store, pork, { stock: 2 });
    const { replacement, order } = (await replace(id)).body.data;
    expect(await books(replacement)).toMatchObject({
      ...{
        total: 0,
        due: 0,
        status: { code: "confirmed" },
        delivery_day: addDays(day, 1),
        replaces: { id: placed.id },
      },
      ...{ buyer: order.buyer, beneficiary: order.beneficiary, destination: order.destination },
      products: [{ quantity: 1.3 }],
    });
    expect(await stockOf(store, pork)).toBe(0.7);
    expect(
      (await store.mailbox(placed.email)).filter(({ text }) => text.includes(replacement.reference)),
    ).toHaveLength(1);
    const { totals } = await reportsOf(store, merchant, day).expectAllToAgree();
    expect(totals).toMatchObject({ total: 3180, cost: 480 + 1500 + 780 });

    const link = apiLinkOf((await view(placed)).claims[0].replacement.order_url);
    await advanceOrder(store, replacement.id, "delivered");
    const { lines } = (await placed.buyer.get(`${link}/claims`)).body;
    const again = await placed.buyer.post(`${link}/claims`, { line_id: lines[0].id, problem: "damaged" });
    expect((await refund(again.body.data.id)).body.message).toContain("no pagó nada");
  });

  test("that is cancelled opens its claim again", async () => {
    const { beer, beers, claim } = await deliver();
    const id = await claim(beers, 1);
    await advanceOrder(store, (await replace(id)).body.data.replacement.id, "cancelled");
    expect([await shown(id), await stockOf(store, beer)]).toMatchObject([
      { answer: null, is_reopened: true },
      6,
    ]);
    expect((await refund(id)).body.data.order.refundDue).toBe(180);
  });

  test("that is cancelled beside a later claim on its line leaves both to be answered", async () => {
    const { placed, beers, claim } = await deliver();
    const first = await claim(beers, 1);
    const { replacement } = (await replace(first)).body.data;
    const second = await claim(beers, 3, { problem: "wrong" });
    await advanceOrder(store, replacement.id, "cancelled");
    expect((await merchant.get(`/api/admin/claims/${second}`)).status).toBe(200);
    expect(statuses([await refund(second), await refund(first)])).toEqual([200, 200]);
    expect((await books(placed)).refundDue).toBe(720);
  });

  test("cannot go out short, and opens its claim again if it all comes back", async () => {
    const { beers, claim } = await deliver();
    const id = await claim(beers, 2);
    const { replacement } = (await replace(id)).body.data;
    const line_id = (await books(replacement)).products[0].id;
    const short = await amend(replacement, { kind: "quantity", line_id, quantity: 1, restock: false });
    expect([short.status, short.body.message]).toEqual([409, expect.stringContaining("cancél")]);

    await advanceOrder(store, replacement.id, "delivered");
    const { version } = await books(replacement);
    await asMerchant(replacement, "returns", { version, lines: [{ line_id, quantity: 2 }] });
    expect(await shown(id)).toMatchObject({ is_reopened: true, refund: { amount: 360 } });
  });

  test("keeps an erasure waiting until it is delivered, since the store may yet owe the money", async () => {
    const { placed, beers, claim } = await deliver();
    const id = await claim(beers, 1);
    const { replacement } = (await replace(id)).body.data;
    await placed.buyer.post(`${placed.link}/erasure`);
    await advanceOrder(store, replacement.id, "cancelled");
    expect(await shown(id)).toMatchObject({ answer: null, order: { buyer: { name: "Yanet" } } });
  });

  test("loses the words of its ratings when its order is erased", async () => {
    const { placed, beer, beers, claim } = await deliver();
    const { replacement } = (await replace(await claim(beers))).body.data;
    await advanceOrder(store, replacement.id, "delivered");
    const link = apiLinkOf((await view(placed)).claims[0].replacement.order_url);
    await placed.buyer.post(`${link}/ratings`, { product_id: beer.id, stars: 4, comment: "Soy Yanet" });
    const given = () => store.db.select().from(ratings).where(eq(ratings.orderId, replacement.id));
    expect(await given()).toMatchObject([{ comment: "Soy Yanet" }]);
    await placed.buyer.post(`${placed.link}/erasure`);
    expect(await given()).toMatchObject([{ comment: null }]);
  });
});

describe("goods are made up for once", () => {
  test("by staff who answer at the same moment", async () => {
    const { placed, beers, claim } = await deliver();
    const id = await claim(beers, 1);
    const { version } = await books(placed);
    const answers = [{ kind: "replacement" }, { kind: "refund", version }];
    const replies = await Promise.all([...answers, ...answers, ...answers].map((body) => answer(id, body)));
    expect(statuses(replies)).toEqual([200, 409, 409, 409, 409, 409]);
    const replacements = await store.db.$count(orders, eq(orders.replacesId, placed.id));
    expect((await books(placed)).refundDue / 180 + replacements).toBe(1);
  });

  test("among claims, a return and a step back that cross", async () => {
    const { placed, beers, report } = await deliver();
    const goods = { version: (await books(placed)).version, lines: [{ line_id: beers, quantity: 4 }] };
    const claims = ["missing", "wrong", "damaged"].map((problem) => report(beers, 4, { problem }));
    const replies = await Promise.all([...claims, asMerchant(placed, "returns", goods)]);
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);

    const other = await deliver();
    expect(statuses(await Promise.all([other.report(other.beers), other.stepBack()]))).toEqual([200, 409]);
  });

  test("through a return, a refund, a replacement and another return of one line", async () => {
    const { placed, beers, report, claim, giveBack, stepBack } = await deliver();
    await giveBack(beers, 1);
    expect((await report(beers, 4)).status).toBe(422);
    const first = await claim(beers, 1);
    expect((await giveBack(beers, 1)).body.message).toContain("reclamación abierta");
    expect((await stepBack()).status).toBe(409);
    await refund(first);
    await replace(await claim(beers, 1, { problem: "wrong" }));
    expect((await report(beers, 2, { problem: "missing" })).status).toBe(422);
    expect((await giveBack(beers, 2)).body.message).toContain("ya se compensó");
    expect(
      statuses([await giveBack(beers, 1), await report(beers, 1, { problem: "missing" }), await stepBack()]),
    ).toEqual([200, 409, 409]);
    expect((await books(placed)).refundDue).toBe(3 * 180);
  });

  test("and a refused claim holds nothing back", async () => {
    const { beers, claim, giveBack, stepBack } = await deliver();
    await refuse(await claim(beers));
    expect(statuses([await giveBack(beers, 4), await stepBack()])).toEqual([200, 200]);
  });
});

describe("a claim's words and photos", () => {
  test("are in backups, and a guest's erasure waits for the answer and reaches the replacement", async () => {
    const { placed, beers, meat, claim, attach } = await deliver();
    const { replacement } = (await replace(await claim(meat))).body.data;
    const id = await claim(beers, 1, { text: "Dice Caridad que llegó rota" });
    await attach(id);
    const folder = await mkdtemp(join(tmpdir(), "jabita-claims-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    await writeBackup(store, join(folder, "backup"));
    await restoreBackup(restored, join(folder, "backup"));
    const copy = (await restored.visitor().get(`${placed.link}/claims`)).body.data[1];
    expect([copy.text, copy.pictures.length]).toEqual(["Dice Caridad que llegó rota", 1]);

    expect((await placed.buyer.post(`${placed.link}/erasure`)).body.erasure).toBe("waiting");
    expect((await shown(id)).pictures).toHaveLength(1);
    await advanceOrder(store, replacement.id, "delivered");
    expect((await books(replacement)).buyer).toBeNull();
    expect((await refuse(id)).body.data).toMatchObject({
      text: null,
      outcome: "No aceptada.",
      pictures: [],
      order: { buyer: null },
    });
  });

  test("are in an account's download, and outlast the account and their time only while it is open", async () => {
    const buyer = await signedIn(store);
    const { placed, beers, claim, attach } = await deliver({ buyer });
    const id = await claim(beers, 1, { text: "Rota" });
    await attach(id);
    const download = JSON.stringify((await buyer.get("/api/user/data")).body);
    expect(download).toMatch(/"text":"Rota".*data:image\/webp/);
    await buyer.delete("/api/user/account", { password: TEST_PASSWORD });
    await sweepOrderPictures({ ...store, now: () => new Date(store.now().getTime() + 200 * DAY) });
    expect(await shown(id)).toMatchObject({
      text: "Rota",
      pictures: [expect.any(String)],
      order: { erasure_requested: true },
    });

    const { replacement } = (await replace(id)).body.data;
    expect(await books(replacement)).toMatchObject({
      erasure_requested: true,
      beneficiary: { name: "Caridad" },
    });
    await advanceOrder(store, replacement.id, "delivered");
    expect(await store.db.select().from(orderClaims).where(eq(orderClaims.id, id))).toMatchObject([
      { text: null },
    ]);
    expect([await books(placed), await books(replacement)]).toMatchObject([{ buyer: null }, { buyer: null }]);
  });
});
