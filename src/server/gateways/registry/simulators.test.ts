import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { GATEWAY_KINDS, type GatewayKind } from "#domain/orders/payment-kinds.ts";
import { DAY, MINUTE } from "#domain/time/durations.ts";
import { createApi } from "#server/app/api.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { type ChargeRequest, GatewayFailure, type Notice } from "../gateway.ts";
import { MAX_REMEMBERED } from "../simulation/charges.ts";
import {
  SIMULATED_MERCHANT,
  simulationOf,
  simulatorBaseUrl,
  simulatorPage,
} from "../simulation/simulation.ts";
import { simulatedCharges } from "../simulation/tables.ts";
import { openGateway } from "./adapters.ts";

const store = await startTestStore();
const setDemo = (isDemo: boolean) => store.db.update(storeSettings).set({ isDemo });
await setDemo(true);

// A second front on the same store, which also keeps the notices that it is sent.
const server = createServer().listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = server.address() as AddressInfo;
const origin = `http://127.0.0.1:${port}`;
let time = Date.parse("2027-03-06T02:00Z");
const services = {
  ...store,
  now: () => new Date(time),
  config: { ...store.config, port, publicUrl: origin },
};
const api = createApi(services);
const notices: (Notice & { url: string })[] = [];
async function answer({ url, method, headers, body }: Request) {
  const request = new Request(url, { method, headers, body, duplex: "half" } as RequestInit);
  if (!url.startsWith(`${origin}/notices/`)) return api.fetch(request);
  notices.push({ url, headers: request.headers, body: await request.text() });
  return Response.json({});
}
server.on("request", getRequestListener(answer, { overrideGlobalObjects: false }));
afterAll(() => void server.close().closeAllConnections());

const CURRENCIES = { transfermovil: "CUP", enzona: "CUP", tropipay: "USD", qvapay: "USD" };
const ORDER_PAGE = `${origin}/order/abc`;
let serial = 0;

async function startCharge(kind: GatewayKind, fields: Partial<ChargeRequest> = {}, settings?: object) {
  const given = settings
    ? { ...settings, base_url: simulatorBaseUrl(services.config, kind) }
    : { simulated: true };
  const gateway = openGateway(services, kind, given, true);
  if (!gateway) throw new Error("The settings are incomplete.");
  const externalId = String(++serial).padStart(12, "0");
  const request: ChargeRequest = {
    externalId,
    amount: 2550,
    currency: CURRENCIES[kind],
    description: "Pedido 7",
    language: "es",
    returnUrl: ORDER_PAGE,
    noticeUrl: `${origin}/notices/key-${externalId}`,
    expiresAt: new Date(time + 30 * MINUTE),
    ...fields,
  };
  const charge = { ...request, createdAt: new Date(time), ...(await gateway.start(request)) };
  const page =
    simulatorPage(services.config, kind, charge.gatewayId) +
    (kind === "transfermovil" ? "?back=/order/abc" : "");
  const received = () => notices.filter(({ url }) => url === request.noticeUrl);
  return {
    ...charge,
    page,
    received,
    notice: () => received().at(-1) as Notice,
    read: (notice: Notice) => gateway.readNotice(notice, charge),
    check: (mayCapture = true) => gateway.check(charge, { mayCapture }),
    view: async (language = "es") =>
      (await fetch(page, { headers: { Cookie: `language=${language}` } })).text(),
    choose: (form: string) =>
      fetch(page, { method: "POST", body: new URLSearchParams(form), redirect: "manual" }),
  };
}

const paid = (amount: number, currency: string) => ({
  state: "paid",
  receipts: [{ id: expect.stringMatching(/\w{12}/), amount, currency }],
});

describe.each(GATEWAY_KINDS)("%s", (kind) => {
  test("a buyer pays once, and is sent back to the order", async () => {
    const charge = await startCharge(kind);
    if (kind !== "transfermovil") expect(charge.next).toEqual({ url: charge.page });
    const reply = await charge.choose("outcome=pay");
    expect([reply.status, reply.headers.get("Location")]).toEqual([303, ORDER_PAGE]);
    expect(charge.received()).toHaveLength(kind === "enzona" ? 0 : 1);
    const status = await charge.check();
    expect(status).toEqual(paid(2550, charge.currency));

    await charge.choose("outcome=pay&amount=1");
    await charge.choose("outcome=fail");
    expect(await charge.check()).toEqual(status);
    expect(await charge.view()).toContain("ya se pagó");
  });

  test("a payment fails", async () => {
    const charge = await startCharge(kind);
    expect((await charge.choose("outcome=fail")).headers.get("Location")).toBe(ORDER_PAGE);
    expect(await charge.check()).toEqual({ state: "failed" });
  });

  test("a buyer reads the page in their language and walks away", async () => {
    const charge = await startCharge(kind, { description: `<b>"Café"</b> ${"🍌".repeat(200)}` });
    const page = await charge.view();
    expect(page).toMatch(/simulación.*&lt;b&gt;&quot;Café.*25\.50.*>Pagar<.*>Simular un fallo</s);
    expect(page).toContain(`<a href="${ORDER_PAGE}">Volver sin pagar</a>`);
    expect(page).not.toMatch(/<b>|<script|notices|\ufffd/);
    expect(await charge.view("en")).toMatch(
      /simulation.*>Pay<.*>Simulate a failure<.*>Go back without paying</s,
    );
    expect(await charge.check()).toEqual({ state: "pending" });
  });

  test.each([100, 1999, 100_010, 9_999_999])(
    "a payment of %i whose notice is lost is found by asking",
    async (amount) => {
      const charge = await startCharge(kind, { amount });
      await charge.choose("outcome=pay&notify=no");
      expect(charge.received()).toEqual([]);
      expect(await charge.check()).toEqual(paid(amount, charge.currency));
    },
  );

  test("wrong credentials are refused", async () => {
    const { id, number, secret } = SIMULATED_MERCHANT;
    const withSecret = (given: string) =>
      ({
        transfermovil: { username: id, seed: given, source: number },
        enzona: { consumer_key: id, consumer_secret: given, merchant_uuid: number },
        tropipay: { client_id: id, client_secret: given },
        qvapay: { app_id: id, app_secret: given },
      })[kind];
    await startCharge(kind, {}, withSecret(secret));
    await expect(startCharge(kind, {}, withSecret("wrong"))).rejects.toThrow(/HTTP 401|refused/);
  });

  test("a charge that names an address outside the store is refused", async () => {
    const outside = `${store.url}/elsewhere`;
    await expect(startCharge(kind, { noticeUrl: outside, returnUrl: outside })).rejects.toThrow(
      /HTTP 400|refused/,
    );
  });

  test("a forgotten charge has failed, and its page says so", async () => {
    const charge = await startCharge(kind);
    const filler = {
      id: "",
      externalId: "",
      description: "",
      amount: 1,
      currency: "",
      state: "open" as const,
    };
    await store.db.insert(simulatedCharges).values(
      Array.from({ length: MAX_REMEMBERED - 1 }, (_, count) => ({
        kind,
        gatewayId: `${count}`,
        charge: filler,
      })),
    );
    expect(await charge.view()).not.toContain("ya no recuerda");
    await startCharge(kind);
    expect(await charge.view()).toContain("ya no recuerda");
    expect((await charge.choose("outcome=pay")).status).toBe(404);
    expect(await charge.check()).toEqual({ state: "failed" });
  });

  test("only a demo store has a simulator", async () => {
    const charge = await startCharge(kind);
    await setDemo(false);
    onTestFinished(async () => void (await setDemo(true)));
    expect(openGateway(services, kind, { simulated: true }, false)).toBeNull();
    expect((await fetch(charge.page)).status).toBe(404);
    expect((await charge.choose("outcome=pay")).status).toBe(404);
    await expect(charge.check()).rejects.toThrow("HTTP 404");
  });
});

test.each(["enzona", "tropipay", "qvapay"] as const)(
  "%s reports the amount that was really paid",
  async (kind) => {
    const charge = await startCharge(kind);
    await charge.choose("outcome=pay&amount=1000");
    expect(await charge.check()).toEqual(paid(1000, charge.currency));
  },
);

describe.each(["tropipay", "qvapay"] as const)("a notice from %s", (kind) => {
  test("gives the same receipt as a query, however often it comes", async () => {
    const charge = await startCharge(kind);
    await charge.choose("outcome=pay&amount=1990");
    await charge.choose("outcome=renotify");
    const status = await charge.check();
    expect(status).toEqual(paid(1990, "USD"));
    expect(charge.received().map(charge.read)).toEqual([status, status]);
  });

  test("is forged if it is altered, unsigned, garbage or another charge's", async () => {
    const [charge, other] = [await startCharge(kind), await startCharge(kind)];
    await charge.choose("outcome=pay");
    const { body, headers } = charge.notice();
    const forgeries = [
      { body: body.replace(/"25\.?50?"/, '"9999"'), headers },
      { body: body.replace(/"signaturev(\d)"/g, '"other$1"'), headers: new Headers() },
      ...["", "null", "{}", "<html>"].map((garbage) => ({ body: garbage, headers })),
    ];
    for (const forgery of forgeries) expect(charge.read(forgery)).toBe("forged");
    expect(other.read({ body, headers })).toBe("forged");
    expect(await other.check()).toEqual({ state: "pending" });
  });
});

test("a stale QvaPay notice is forged until it is sent again", async () => {
  const charge = await startCharge("qvapay");
  await charge.choose("outcome=pay");
  time += 6 * MINUTE;
  expect(charge.read(charge.notice())).toBe("forged");
  await charge.choose("outcome=renotify");
  expect(charge.read(charge.notice())).toEqual(paid(2550, "USD"));
});

test("a QvaPay invoice can be paid for 30 days", async () => {
  const [early, late] = [await startCharge("qvapay"), await startCharge("qvapay")];
  time += 30 * DAY - MINUTE;
  await early.choose("outcome=pay");
  time += MINUTE;
  await late.choose("outcome=pay");
  expect([await early.check(), await late.check()]).toEqual([paid(2550, "USD"), { state: "pending" }]);
});

test("a TropiPay link can be paid after a failure", async () => {
  const charge = await startCharge("tropipay");
  await charge.choose("outcome=fail");
  await charge.choose("outcome=pay");
  expect(charge.received().map(charge.read)).toEqual([{ state: "failed" }, paid(2550, "USD")]);
  expect(await charge.check()).toEqual(paid(2550, "USD"));
});

test("TropiPay makes sixty links a minute, and a payment is found behind fifty newer ones", async () => {
  time += MINUTE;
  const first = await startCharge("tropipay");
  await first.choose("outcome=pay&notify=no");
  for (let count = 1; count < 60; count++)
    await (await startCharge("tropipay")).choose("outcome=pay&notify=no&amount=100");
  await expect(startCharge("tropipay")).rejects.toThrow("HTTP 429");
  expect(await first.check()).toEqual(paid(2550, "USD"));
  time += MINUTE;
});

test("EnZona moves no money until the store may capture it, and two checks at once agree", async () => {
  const charge = await startCharge("enzona");
  await charge.choose("outcome=pay");
  expect(await charge.check(false)).toEqual({ state: "pending" });
  expect(await charge.check(false)).toEqual({ state: "pending" });
  const [first, second] = await Promise.all([charge.check(), charge.check()]);
  expect(first).toEqual(paid(2550, "CUP"));
  expect([second, await charge.check(false)]).toEqual([first, first]);
});

test.each([
  ["10.00", "1.00", "11.00", undefined],
  ["10.0", "1.00", "11.00", 4082],
  ["10.00", "2.00", "12.00", 4083],
  ["10.00", "1.00", "11.01", 4084],
])(
  "EnZona's simulator answers a price of %s, tax of %s and total of %s with %s",
  async (price, tax, total, code) => {
    const reply = await fetch(`${simulatorBaseUrl(services.config, "enzona")}/payment/v1.0.0/payments`, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        Authorization: `Bearer ${simulationOf(services, "enzona").issueToken()}`,
      },
      body: JSON.stringify({
        merchant_uuid: SIMULATED_MERCHANT.number,
        merchant_op_id: "000000000001",
        invoice_number: 1,
        terminal_id: 1,
        description: "",
        currency: "CUP",
        return_url: ORDER_PAGE,
        cancel_url: ORDER_PAGE,
        amount: { total, details: { shipping: "0.00", tax, discount: "0.00", tip: "0.00" } },
        items: [{ name: "Arroz", description: "", quantity: 1, price, tax: "1.00" }],
      }),
    });
    expect(await reply.json()).toMatchObject(code ? { code } : { status_code: "1113" });
  },
);

test("a Transfermóvil notice proves nothing, and an order that expired cannot be paid", async () => {
  const [early, late] = [await startCharge("transfermovil"), await startCharge("transfermovil")];
  await early.choose("outcome=pay");
  expect(early.read(early.notice())).toBe("unsigned");
  time += 31 * MINUTE;
  await late.choose("outcome=pay");
  expect([await early.check(), await late.check()]).toEqual([paid(2550, "CUP"), { state: "failed" }]);
});

test.each([
  ["tropipay", { amount: 99 }],
  ["tropipay", { currency: "CUP" }],
  ["qvapay", { amount: 10_000_001 }],
  ["enzona", { externalId: "7" }],
  ["transfermovil", { externalId: "1234567890123" }],
  ["transfermovil", { currency: "USD" }],
] as const)("%s refuses %j", (kind, fields) =>
  expect(startCharge(kind, fields)).rejects.toThrow(GatewayFailure),
);

test("the way back stays within the store, and a bad form changes nothing", async () => {
  const charge = await startCharge("transfermovil");
  for (const back of [store.url, store.url.slice(5), `@${store.url.slice(7)}`, '/"\n']) {
    const page = charge.page.replace("/order/abc", encodeURIComponent(back));
    const reply = await fetch(page, { method: "POST", body: "outcome=renotify", redirect: "manual" });
    expect(new URL(reply.headers.get("Location") ?? "").origin).toBe(origin);
  }
  for (const form of ["", "outcome=maybe", "outcome=pay&amount=1.5"])
    expect((await charge.choose(form)).status).toBe(422);
  expect((await charge.choose(`outcome=pay&filler=${"a".repeat(70_000)}`)).status).toBe(413);
  expect([await charge.check(), charge.received()]).toEqual([{ state: "pending" }, []]);
});
