import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { afterAll, describe, expect, test } from "vitest";
import { DAY, HOUR } from "#domain/time/durations.ts";
import { inPublic, listTables } from "#server/office/backup/schema.ts";
import { runTelegramBot } from "#server/office/telegram/job.ts";
import { onlyRow, queryRows } from "#server/platform/database/database.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import { claimedOrder } from "#server/testing/claims.ts";
import { addProduct } from "#server/testing/fixtures.ts";
import type { Reply } from "#server/testing/http-client.ts";
import type { Document } from "#server/testing/openapi-document.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { order } from "#server/testing/payments.ts";
import { plainPicture } from "#server/testing/pictures.ts";
import { startSmtpServer } from "#server/testing/smtp-server.ts";
import { BOT_TOKEN, startCommand, startTelegramServer } from "#server/testing/telegram-server.ts";
import { sweepAdminRequests } from "./repeats.ts";
import { adminRequests } from "./tables.ts";

const { store, merchant, rice, books, asMerchant } = await startPayingStore();
const smtp = await startSmtpServer();
afterAll(() => smtp.close());
const telegram = await startTelegramServer();
store.config.telegramUrl = telegram.url;
afterAll(() => telegram.close());

/** A form that is being filled in: everything that it sends has one key. */
function form(path: string, method = "POST"): (body?: object) => Promise<Reply> {
  const headers = { "Idempotency-Key": randomUUID() };
  return (body) => merchant.send(method, `/api/admin/${path}`, body, headers);
}

const read = async (path: string) => (await merchant.get(`/api/admin/${path}`)).body.data;
const named = (es: string) => ({ name: { es }, description: { es } });
const discount = { ...named("Rebaja"), applies_to: "cart", kind: "percent", value: 500, is_active: false };
const euro = {
  short_name: "EUR",
  name: { es: "Euro" },
  symbol: "€",
  position: "front",
  unit: "USD",
  rate: "0.9",
};

async function rowCounts(): Promise<Record<string, number>> {
  // A link cannot be shown twice, so an invitation's repeat is given another.
  const tables = (await listTables(store.db)).filter(({ name }) => name !== "password_resets");
  const counted = tables.map(({ name }) => sql`(select count(*)::int from ${inPublic(name)})`);
  const names = tables.map(({ name }) => name);
  const { sizes } = onlyRow(
    await queryRows<{ sizes: number[] }>(store.db, sql`select array[${sql.join(counted, sql`, `)}] as sizes`),
  );
  const counts = Object.fromEntries(names.map((name, at) => [name, sizes[at]]));
  return {
    ...counts,
    banners: (await read("settings")).banners.length,
    sent: smtp.received.length + telegram.sent.length,
  };
}

async function mailAccount(from: string): Promise<object> {
  const { version } = await read("settings/mail");
  const port = Number(new URL(smtp.url).port);
  return {
    host: "127.0.0.1",
    port,
    user: "tienda",
    password: "p@ss",
    from,
    allows_plain_text: true,
    version,
  };
}

interface Creation {
  id?: number;
  body?: object;
  /** Fields that the merchant then changes. */
  correction?: object;
}

const cashOrder = async (): Promise<number> => (await order(store, "cash", rice, 3)).id;
const otherAmount = { amount: 200 };

const CREATIONS: Record<string, () => Promise<Creation> | Creation> = {
  products: () => ({
    body: { name: { es: "Malanga" }, price: 500, stock: 4 },
    correction: named("Corregido"),
  }),
  "products/{id}/stock-movements": async () => ({
    id: (await addProduct(store, "Sal", { stock: 5 })).id,
    body: { change: 5, reason: "received" },
    correction: { change: 6 },
  }),
  "products/{id}/variants": async () => ({
    id: (await addProduct(store, "Jabón", { family: "Jabón", options: [{ name: "Aroma", value: "Rosa" }] }))
      .id,
    body: { options: [{ name: "Aroma", value: "Coco" }] },
    correction: { price: 6 },
  }),
  "products/price-changes": async () => {
    const change = { search: "Malta", direction: "up", kind: "percent", value: "1000" };
    await addProduct(store, "Malta");
    const { version } = await read(`products/price-changes/preview?${new URLSearchParams(change)}`);
    return { body: { ...change, version }, correction: { value: 2000 } };
  },
  orders: () => ({
    body: { lines: [{ product_id: rice.id, quantity: 1 }], shipping_method: "counter" },
    correction: { discount: 1 },
  }),
  ...Object.fromEntries(
    ["orders", "deliveries"].map((base) => [
      `${base}/{id}/collections`,
      async () => ({
        id: (await order(store, "cash", rice)).id,
        body: { tenders: [{ amount: 500, method: "cash" }], expected_paid: 0 },
        correction: { expected_paid: 500 },
      }),
    ]),
  ),
  categories: () => ({ body: named("Viandas"), correction: named("Corregido") }),
  discounts: () => ({ body: discount, correction: named("Corregido") }),
  "payment-forms": () => ({
    body: { ...named("En mano"), kind: "cash" },
    correction: named("Corregido"),
  }),
  currencies: () => ({ body: euro, correction: { rate: "0.9512" } }),
  "settings/banners": async () => {
    const picture = await store.media.save(Buffer.from(await plainPicture("#c84")));
    return {
      body: { picture, title: { es: "Oferta" }, text: { es: "Hoy" }, link: "/shop" },
      correction: { title: { es: "Corregido" } },
    };
  },
  synonyms: () => ({
    body: { words: ["chirimoya", "anoncito"] },
    correction: { words: ["chirimoya", "corregido"] },
  }),
  imports: () => ({ body: { file_name: "lista.csv", size: 10 }, correction: { size: 11 } }),
  people: () => ({
    body: { name: "Yoel", email: "yoel@example.com", role: "staff" },
    correction: { name: "Corregido" },
  }),
  "people/{id}/link": async () => ({ id: (await signedIn(store, { role: "staff" })).user.id }),
  "orders/{id}/notes": async () => {
    const id = await cashOrder();
    return { id, body: { text: "Llamar" }, correction: { text: "Corregido" } };
  },
  "orders/{id}/payments": async () => ({
    id: await cashOrder(),
    body: { amount: 100, method: "cash" },
    correction: otherAmount,
  }),
  "orders/{id}/refunds": async () => {
    const placed = await order(store, "cash", rice);
    await asMerchant(placed, "payments", { amount: 1000, method: "cash" });
    return { id: placed.id, body: { amount: 100, method: "cash" }, correction: otherAmount };
  },
  "orders/{id}/returns": async () => {
    const sale = { lines: [{ product_id: rice.id, quantity: 3 }], shipping_method: "counter" };
    const { id, version, products } = (await merchant.post("/api/admin/orders", sale)).body.data;
    const lines = [{ line_id: products[0].id, quantity: 1 }];
    return { id, body: { version, lines }, correction: { already_refunded: true } };
  },
  "claims/{id}/answer": async () => ({
    id: (await claimedOrder(store, rice)).claim_id,
    body: { kind: "replacement" },
    correction: { kind: "refusal", reason: "No" },
  }),
  "orders/{id}/reductions": async () => {
    const placed = await order(store, "cash", rice, 3);
    const body = { line_id: (await books(placed)).products[0].id, quantity: 2, expected_quantity: 3 };
    return { id: placed.id, body, correction: { quantity: 1, expected_quantity: 2 } };
  },
  "orders/{id}/amendments": async () => {
    const placed = await order(store, "cash", rice);
    const changes = [{ kind: "add", product_id: rice.id, quantity: 1 }];
    return {
      id: placed.id,
      body: { version: (await books(placed)).version, changes },
      correction: { charge_extra: true },
    };
  },
  "deliveries/{id}/cash": async () => ({
    id: await cashOrder(),
    body: { amount: 100, expected_paid: 0 },
    correction: { expected_paid: 100 },
  }),
  "deliveries/{id}/reports": async () => {
    const id = await cashOrder();
    await merchant.post(`/api/admin/orders/${id}/state`, { state: "confirmed" });
    const at = store.now().toISOString();
    const body = {
      kind: "collected",
      happened_at: at,
      sent_at: at,
      tenders: [{ amount: 100, method: "cash" }],
    };
    return { id, body, correction: { kind: "delivered" } };
  },
  "till/entries": () => ({
    body: { kind: "out", currency: "USD", amount: 100, reason: "Pan" },
    correction: otherAmount,
  }),
  "till/closes": async () => {
    const { day, version, drawers } = await read("till");
    const counted = drawers.map(({ currency }: { currency: string }) => ({ currency, amount: 0 }));
    return { body: { day, version, counted }, correction: { note: "Corregido" } };
  },
  "delivery-days/{day}/moves": () => ({ body: {}, correction: { reason: "Corregido" } }),
  backups: () => ({}),
  "settings/telegram/test": async () => {
    const { links } = (await form("settings/telegram", "PUT")({ token: BOT_TOKEN })).body.data;
    telegram.receive(startCommand(links.private), { id: 1 });
    await runTelegramBot(store);
    return {};
  },
  "settings/mail/test": async () => {
    await form("settings/mail", "PUT")(await mailAccount("tienda@example.com"));
    return {};
  },
};

/** Why each of the others needs no key. */
const HARMLESS = {
  "orders/{id}/amendments/preview": "It stores nothing.",
  "checklist/{step}": "A step is accepted once.",
  "couriers/assignments": "It names the courier that it saw.",
  "currencies/{id}/make-main": "The main currency stays the main one.",
  "currencies/{id}/refresh": "It sets the source's rate.",
  "deliveries/{id}/photo": "A delivery keeps one photo.",
  "deliveries/{id}/state": "It names the state to reach.",
  "deliveries/{id}/step-back": "It names the step to take back.",
  "imports/{id}/confirm": "An import is confirmed once.",
  "imports/{id}/preview": "It only reads the file.",
  "orders/cancellations": "A cancelled order stays so.",
  "orders/quote": "It stores nothing.",
  "selling/readings": "It only reads the message.",
  "orders/sms-matches": "It only reads.",
  "orders/{id}/closed-flags": "A closed flag stays so.",
  "orders/{id}/erasure": "Erased people stay so.",
  "orders/{id}/returns/quote": "It stores nothing.",
  "orders/{id}/undoings": "An undone payment stays so.",
  "orders/{id}/state": "It names the state to reach.",
  "orders/{id}/step-back": "It names the step to take back.",
  "queue/actions": "It names what to reach, and the version of each order.",
  "settings/telegram/link": "A link that still works is kept.",
  pictures: "A picture's id is a hash of its content.",
};

test("every POST of the back office takes a key and is tried here, or is known to need none", async () => {
  const { paths }: Document = (await merchant.get("/api/openapi.json")).body;
  const posts = (takesKey: boolean): string[] =>
    Object.entries(paths)
      .filter(([path, { post }]) => path.startsWith("/api/admin/") && post)
      .filter(
        ([, { post }]) =>
          takesKey === (post?.parameters ?? []).some(({ name }) => name === "idempotency-key"),
      )
      .map(([path]) => path.slice("/api/admin/".length))
      .sort();
  expect(posts(true)).toEqual(Object.keys(CREATIONS).sort());
  expect(posts(false)).toEqual(Object.keys(HARMLESS).sort());
});

test.each(Object.entries(CREATIONS))(
  "%s counts once, and other data under its key changes nothing",
  async (path, prepare) => {
    const { id, body, correction } = await prepare();
    const send = form(path.replace("{id}", String(id)).replace("{day}", "2199-01-01"));
    const before = await rowCounts();
    const first = await send(body);
    expect(first.status, first.body.message).toBeLessThan(300);
    const after = await rowCounts();
    expect({ ...after, admin_requests: 0 }).not.toEqual({ ...before, admin_requests: 0 });

    expect((await send(body)).status).toBe(first.status);
    expect(await rowCounts()).toEqual(after);
    if (!correction) return;

    expect(await send({ ...body, ...correction })).toMatchObject({ status: 409, body: { key_spent: true } });
    expect(await rowCounts()).toEqual(after);
  },
);

describe("a key", () => {
  test("makes one record when its repeats arrive together", async () => {
    const send = form("discounts");
    const replies = await Promise.all([send(discount), send(discount), send(discount)]);
    expect(new Set(replies.map(({ body }) => body.data.id)).size).toBe(1);
  });

  test("is not used up by a refusal, and belongs to one person", async () => {
    const other = await signedIn(store, { role: "owner" });
    const headers = { "Idempotency-Key": "1" };
    expect((await merchant.post("/api/admin/discounts", { ...discount, value: 0 }, headers)).status).toBe(
      422,
    );
    const mine = await merchant.post("/api/admin/discounts", discount, headers);
    const theirs = await other.post("/api/admin/discounts", discount, headers);
    expect(theirs.body.data.id).toBe(mine.body.data.id + 1);
  });
});

test("an edit that is sent again is told that it was saved, and no other edit is", async () => {
  const { id, version } = (await form("discounts")(discount)).body.data;
  const [mine, theirs] = [form(`discounts/${id}`, "PUT"), form(`discounts/${id}`, "PUT")];
  const edit = { ...discount, version, value: 700 };
  expect((await mine({ ...edit, value: 0 })).status).toBe(422);
  const together = await Promise.all([mine(edit), mine(edit)]);
  expect(together.map(({ status, body }) => [status, body.already_saved]).sort()).toEqual([
    [200, undefined],
    [409, true],
  ]);
  expect((await mine({ ...edit, value: 900 })).body).toMatchObject({
    message: expect.stringContaining("anterior sí se guardó"),
    already_saved: false,
    current: { value: 700 },
  });
  for (const _ of [1, 2]) {
    const { status, body } = await theirs({ ...edit, value: 800 });
    expect([status, body.already_saved, body.current.value]).toEqual([409, undefined, 700]);
  }

  const details = (await read("settings")).store;
  const rename = form("settings/store", "PUT");
  expect((await rename({ ...details, name: "La Esquina" })).status).toBe(200);
  expect((await rename({ ...details, name: "La Esquina" })).body.already_saved).toBe(true);
});

test("saving the mail account again sends no second test, and a correction is tried and saved", async () => {
  const send = form("settings/mail", "PUT");
  const account = await mailAccount("ventas@example.com");
  const before = smtp.received.length;
  const replies = await Promise.all([send(account), send(account)]);
  expect([...replies, await send(account)].map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(smtp.received).toHaveLength(before + 1);
  expect((await send({ ...account, from: "pedidos@example.com" })).body.data.account.from).toBe(
    "pedidos@example.com",
  );
  expect(smtp.received).toHaveLength(before + 2);
});

describe("an invitation", () => {
  const use = async ({ body }: Reply): Promise<number> => {
    const token = body.data.url.split("/").pop();
    const passwords = { password: TEST_PASSWORD, password_confirmation: TEST_PASSWORD };
    return (await store.visitor().post("/api/reset-password", { token, ...passwords })).status;
  };

  test.each(["mailed", "repeated"] as const)(
    "works by its %s link, once, and then gives no other",
    async (which) => {
      const send = form("people");
      const person = { name: "Dania", email: `${which}@example.com`, role: "courier" };
      const links = { mailed: await send(person), repeated: await send(person) };
      expect(await use(links[which])).toBe(200);
      expect([await use(links.mailed), await use(links.repeated)]).toEqual([422, 422]);
      expect((await send(person)).status).toBe(409);
    },
  );
});

test("an old key still counts once, asks for a new backup, and is forgotten in the end", async () => {
  const [send, backUp] = [form("discounts"), form("backups")];
  const { id } = (await send(discount)).body.data;
  const { name } = (await backUp()).body.data;
  store.advance(2 * HOUR);
  expect((await send(discount)).body.data.id).toBe(id);
  expect((await backUp()).body.data.name).not.toBe(name);
  store.advance(31 * DAY);
  await sweepAdminRequests(store);
  expect(await store.db.$count(adminRequests)).toBe(0);
});
