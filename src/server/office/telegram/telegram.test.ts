import { eq } from "drizzle-orm";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import type { TelegramSettings } from "#contract/admin/telegram.ts";
import { MINUTE, SECOND } from "#domain/time/durations.ts";
import { users } from "#server/people/accounts/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { order } from "#server/testing/payments.ts";
import { BOT_TOKEN, startCommand, startTelegramServer } from "#server/testing/telegram-server.ts";
import { runTelegramBot } from "./job.ts";
import { telegramAlerts, telegramChats } from "./tables.ts";

const { store, merchant, rice } = await startPayingStore();
const telegram = await startTelegramServer();
store.config.telegramUrl = telegram.url;
afterAll(() => telegram.close());

const API = "/api/admin/settings/telegram";
const settings = async (who = merchant): Promise<TelegramSettings> => (await who.get(API)).body.data;
const saveToken = (token = BOT_TOKEN, who = merchant) => who.send("PUT", API, { token });
const cashOrder = () => order(store, "cash", rice, 2);

/** Runs the job that much later, and gives what it sent. */
async function run(after = 0): Promise<{ chat_id: number; text: string }[]> {
  store.advance(after);
  await runTelegramBot(store);
  return telegram.sent.splice(0);
}

async function link(id: number, who = merchant): Promise<void> {
  telegram.receive(startCommand((await saveToken(BOT_TOKEN, who)).body.data.links.private), { id });
  await run();
}

beforeEach(async () => {
  await merchant.delete(API);
  telegram.tokens.add(BOT_TOKEN);
  for (const list of [telegram.calls, telegram.sent, telegram.faults]) list.length = 0;
});

describe("the token", () => {
  test("is checked, and is in no reply, entry of the log or line logged", async () => {
    const warn = vi.spyOn(store.log, "warn");
    const wrong = "7001:a-token-that-was-revoked";
    const refusals = [await saveToken("hola/../getMe"), await saveToken(wrong)];
    telegram.faults.push("drop");
    refusals.push(await saveToken());
    expect(refusals.map(({ status, body }) => [status, body.errors.token[0]])).toEqual([
      [422, expect.stringContaining("Pega solo el token")],
      [422, expect.stringContaining("no acepta el token")],
      [422, expect.stringContaining("no logra conectar")],
    ]);
    expect((await settings()).bot).toBeNull();

    const saved = await saveToken();
    expect(saved.body.data.links.private).toMatch(/^https:\/\/t\.me\/bodega_bot\?start=[\w-]{24}$/);
    const reads = ["admin/log", "admin/settings", "frame", "user/data"].map((path) =>
      merchant.get(`/api/${path}`),
    );
    const replies = [...refusals, saved, ...(await Promise.all(reads))].map(({ body }) => body);
    expect(warn).toHaveBeenCalledTimes(2);
    expect(JSON.stringify([replies, warn.mock.calls])).not.toContain("7001:");
  });

  test("keeps the chats when it is the same bot's, and drops them for another bot", async () => {
    await link(11);
    for (const [token, chat] of [
      ["7001:the-same-bots-new-token", "Telegram"],
      ["7002:the-token-of-another-bot", null],
    ] as const) {
      telegram.tokens.add(token);
      expect((await saveToken(token)).body.data.chat).toBe(chat);
    }
  });
});

describe("a link", () => {
  test("works once, from a group too, and the bot's messages are read only until then", async () => {
    const { links } = (await saveToken()).body.data;
    expect((await merchant.post(`${API}/link`)).body.data.links).toEqual(links);
    const command = startCommand(links.private);
    for (const text of [undefined, "/start", "/start aaaaaaaaaaaaaaaaaaaaaaaa"])
      telegram.receive(text, { id: 1 });
    telegram.receive(command.replace(" ", "@bodega_bot "), { id: -1_001_234_567_890, title: "Bodega" });
    telegram.receive(command, { id: 2, first_name: "Otro" });
    expect(await run()).toMatchObject([
      { chat_id: -1_001_234_567_890, text: expect.stringContaining("Listo") },
    ]);
    expect(await settings()).toMatchObject({ chat: "Bodega", links: null, problem: null });

    telegram.calls.length = 0;
    await run(MINUTE);
    expect(telegram.calls).toEqual([]);
  });

  test("expires, and the next one has another code", async () => {
    const { links } = (await saveToken()).body.data;
    store.advance(16 * MINUTE);
    expect((await settings()).links).toBeNull();
    expect((await merchant.post(`${API}/link`)).body.data.links.private).not.toBe(links.private);
    telegram.receive(startCommand(links.private), { id: 1 });
    expect([await run(), (await settings()).chat]).toEqual([[], null]);
  });

  test("says so when another program has the bot's messages", async () => {
    await saveToken();
    telegram.faults.push({ status: 409 });
    await run();
    expect((await settings()).problem).toMatchObject({ code: "conflict" });
    await run(5 * SECOND);
    expect((await settings()).problem).toBeNull();
  });
});

describe("a new order", () => {
  test("costs nothing with no bot", async () => {
    await cashOrder();
    await run();
    expect([await store.db.$count(telegramAlerts), telegram.calls]).toEqual([0, []]);
  });

  test("is told once, as plain text that names nobody, however many processes run", async () => {
    await link(11);
    const { id, reference } = await cashOrder();
    await merchant.post("/api/admin/orders", {
      lines: [{ product_id: rice.id, quantity: 1 }],
      shipping_method: "home_shipping",
      name: "Ana",
      phone: "51234567",
      province: "La Habana",
      municipality: "Playa",
      address: "Calle 1",
    });
    const { paymentMethod, totalFormatted } = (await merchant.get(`/api/admin/orders/${id}`)).body.data;
    await Promise.all([runTelegramBot(store), runTelegramBot(store)]);
    expect(await run(10 * MINUTE)).toEqual([
      {
        chat_id: 11,
        text: `Pedido nuevo\n${reference} · ${totalFormatted} · 1 producto · ${paymentMethod}\n${store.url}/admin/orders/${id}`,
        link_preview_options: { is_disabled: true },
      },
    ]);
  });

  test("waits out an outage and Telegram's pause, and then goes with the others that are still open", async () => {
    await link(11);
    const first = await cashOrder();
    telegram.faults.push("drop", { status: 429, parameters: { retry_after: 90 } });
    await run();
    expect(await settings()).toMatchObject({ problem: { code: "unreachable" }, waiting: 1 });
    expect((await merchant.get("/api/admin/today")).body.data.attention.telegram_failing).toBe(1);
    // Most come before the pause, since the real time that they take counts towards it.
    await advanceOrder(store, (await cashOrder()).id, "cancelled");
    for (let count = 0; count < 15; count++) await cashOrder();
    await run(5 * SECOND);
    await cashOrder();
    expect(await run(60 * SECOND)).toEqual([]);

    const [message, ...others] = await run(30 * SECOND);
    const lines = message?.text.split("\n");
    expect([lines?.length, others]).toEqual([18, []]);
    expect(lines?.slice(0, 2)).toEqual(["17 pedidos nuevos", expect.stringContaining(first.reference)]);
    expect(lines?.slice(-2)).toEqual(["y 2 más", `${store.url}/admin/orders`]);
    expect(await settings()).toMatchObject({ problem: null, waiting: 0 });
  });

  test("is sent by another process once the claim of one that died runs out", async () => {
    await link(11);
    await cashOrder();
    await store.db.update(telegramChats).set({ waitsUntil: new Date(store.now().getTime() + 2 * MINUTE) });
    expect([(await run()).length, (await run(2 * MINUTE)).length]).toEqual([0, 1]);
  });

  test("follows a group to its new id", async () => {
    await link(-5);
    telegram.faults.push({ status: 400, parameters: { migrate_to_chat_id: -1005 } });
    for (const _ of ["first", "next"]) {
      await cashOrder();
      expect(await run()).toMatchObject([{ chat_id: -1005 }]);
    }
  });

  test("is kept while the bot is blocked or its token revoked, which the screen and a test say", async () => {
    await link(11);
    await cashOrder();
    telegram.faults.push({ status: 403 }, { status: 403 });
    await run();
    expect((await settings()).problem?.code).toBe("blocked");
    expect(await merchant.post(`${API}/test`)).toMatchObject({
      status: 422,
      body: { message: expect.stringContaining("lo bloqueaste") },
    });
    telegram.tokens.clear();
    await run(MINUTE);
    expect((await settings()).problem?.code).toBe("revoked");

    telegram.tokens.add(BOT_TOKEN);
    expect((await merchant.post(`${API}/test`)).body.data.problem).toBeNull();
    expect((await run()).map(({ text }) => text.slice(0, 6))).toEqual(["Prueba", "Pedido"]);
  });

  test("reaches each chat once and in its owner's language, and not whoever unlinked or is no longer an owner", async () => {
    const [partner, sharer] = [
      await signedIn(store, { role: "owner", language: "en" }),
      await signedIn(store, { role: "owner" }),
    ];
    await link(11);
    await link(11, sharer);
    await link(22, partner);
    await cashOrder();
    const told = (await run()).map(({ chat_id, text }) => `${chat_id} ${text.split("\n")[0]}`);
    expect(told.sort()).toEqual(["11 Pedido nuevo", "22 New order"]);
    expect((await partner.get("/api/user/data")).body).toMatchObject({ telegram: { chat_id: 22 } });

    await cashOrder();
    await store.db.update(users).set({ role: "staff" }).where(eq(users.id, partner.user.id));
    for (const who of [merchant, sharer]) await who.delete(`${API}/link`);
    expect(await run()).toEqual([]);
    expect([await store.db.$count(telegramChats), await store.db.$count(telegramAlerts)]).toEqual([0, 0]);
  });
});
