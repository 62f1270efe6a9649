import { inspect } from "node:util";
import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { toDecimal } from "#domain/money/money.ts";
import { GATEWAY_KINDS, type GatewayKind } from "#domain/orders/payment-kinds.ts";
import { DAY } from "#domain/time/durations.ts";
import { readConfig } from "#server/platform/config.ts";
import type { Services } from "#server/platform/services/services.ts";
import { GatewayFailure } from "../gateway.ts";
import { newCertificate } from "../testing/certificate.ts";
import { type MockAnswer, startMockGateway } from "../testing/mock-gateway.ts";
import { personToPersonQr } from "../transfermovil/person-to-person.ts";
import { decimalAmount, toJsonAmount } from "../wire-values.ts";
import { GATEWAY_SETTINGS, openGateway } from "./adapters.ts";

/** Still the fifth of March in Havana. */
const START = Date.parse("2027-03-06T02:00Z");
let time = START;
let services: Services;
beforeEach(() => {
  time = START;
  // An adapter needs no database.
  services = { config: readConfig({ PORT: "0" }), now: () => new Date(time) } as Services;
});

const CREDENTIALS = {
  transfermovil: { username: "tienda", seed: "semilla", source: "12345" },
  enzona: { consumer_key: "demo-id", consumer_secret: "demo-secret", merchant_uuid: "m-1" },
  tropipay: { client_id: "demo-id", client_secret: "demo-secret" },
  qvapay: { app_id: "demo-id", app_secret: "demo-secret" },
};
const TOKEN = { access_token: "demo-token", expires_in: 3600 };
const CHARGE = {
  externalId: "000000000042",
  gatewayId: "t-1",
  amount: 2550,
  currency: "USD",
  createdAt: new Date(START),
};
const REQUEST = {
  ...CHARGE,
  description: "Pedido 42",
  language: "es" as const,
  returnUrl: "https://tienda.example/order/abc",
  noticeUrl: "https://tienda.example/notices/notice-key",
  expiresAt: new Date(START + 1_800_000),
};

interface Options {
  settings?: object;
  timeoutMs?: number;
  tls?: { key: string; cert: string };
  token?: MockAnswer;
}

async function against(
  kind: GatewayKind,
  answer: MockAnswer,
  { settings, timeoutMs, tls, token = () => TOKEN }: Options = {},
) {
  const mock = await startMockGateway(
    (call, response) => (call.path.endsWith("/token") ? token : answer)(call, response),
    tls,
  );
  const open = () => {
    const gateway = openGateway(
      services,
      kind,
      { ...CREDENTIALS[kind], ...settings, base_url: mock.url },
      false,
      timeoutMs,
    );
    if (!gateway) throw new Error("The settings are incomplete.");
    return gateway;
  };
  return {
    ...mock,
    open,
    start: () => open().start(REQUEST),
    check: () => open().check(CHARGE, { mayCapture: true }),
  };
}

const paid = (id: string, currency = "USD") => ({
  state: "paid",
  receipts: [{ id, amount: 2550, currency }],
});
const ORDER_MADE = { PayOrderResult: { Success: true, OrderId: 77 } };

describe("published vectors", () => {
  const V3 = "8932addc3347844c3bbfa3b7d68568de0f2f1d44b0e5ae3c91d5b5d61ae682a2";
  const V2 = "65246da229a85326ed9ea6f5f29d4867dff93818c8d7b32c722cafb0194f958a";

  test.each([
    [{ signaturev3: V3 }, paid("100200300400")],
    [{ signatureV3: V3 }, paid("100200300400")],
    [{ signaturev2: V2 }, paid("100200300400")],
    [{ signaturev3: V3, originalCurrencyAmount: 2550, amount: 9999, currency: "EUR" }, paid("100200300400")],
    [{ signaturev3: V3, paymentcardId: null, paymentcard: "t-1" }, paid("100200300400")],
    [{ signaturev3: V2, signaturev2: V3 }, "forged"],
    [{ signaturev3: V3, bankOrderCode: "100200300401" }, "forged"],
    [{ signaturev3: V3, paymentcardId: "t-2", reference: CHARGE.externalId }, "forged"],
  ])("TropiPay %#", async (fields, expected) => {
    const data = {
      bankOrderCode: "100200300400",
      originalCurrencyAmount: "2550",
      paymentcardId: "t-1",
      ...fields,
    };
    const notice = { body: JSON.stringify({ status: "OK", data }), headers: new Headers() };
    expect((await against("tropipay", () => ({}))).open().readNotice(notice, CHARGE)).toEqual(expected);
  });

  test("QvaPay, within 300 seconds either way", async () => {
    const gateway = (await against("qvapay", () => ({}))).open();
    const body = '{"transaction_uuid":"t-1","remote_id":"42","status":"paid","amount":"25.5"}';
    const read = (timestamp: number | string, externalId = "42") => {
      const headers = new Headers({
        "x-qvapay-signature": "sha256=aa5dc8a7fb54e74a8c8026a85673960a01b46e2f5e3fee1bc20358931db591f1",
        "x-qvapay-timestamp": String(timestamp),
      });
      return gateway.readNotice({ body, headers }, { ...CHARGE, externalId });
    };
    const now = START / 1000;
    for (const timestamp of [now - 300, now, now + 300]) expect(read(timestamp)).toEqual(paid("t-1"));
    for (const timestamp of [now - 301, now + 301, "", "soon"]) expect(read(timestamp)).toBe("forged");
    expect(read(now, "43")).toBe("forged");
  });

  test("Transfermóvil's password, code and link", async () => {
    const { open, calls } = await against("transfermovil", () => ORDER_MADE);
    expect(await open().start({ ...REQUEST, amount: 1250, currency: "CUP" })).toEqual({
      gatewayId: "77",
      next: {
        qr: '{"id_transaccion":"000000000042","importe":12.5,"moneda":"CUP","numero_proveedor":12345,"version":""}',
        appUrl:
          "transfermovil://tm_compra_en_linea/action?id_transaccion=000000000042&importe=12.50&moneda=CUP&numero_proveedor=12345",
      },
    });
    expect(calls[0]?.headers).toMatchObject({
      username: "tienda",
      source: "12345",
      password: "LPvX0tyjT9OkyRn73kVsDA3Fi8HnbybYJeHAODU42Ek3Sxag9QI9vv8bEiG9WfwTvQpMj2N8bylscJVR8qLwYw==",
    });
    expect(JSON.parse(calls[0]?.body ?? "").request).toMatchObject({ Amount: 12.5, ValidTime: 1800 });
  });

  test("a transfer between people", () => {
    expect(personToPersonQr("9200 0000 0000 0001", "+53 5 123 4567")).toBe(
      "TRANSFERMOVIL_ETECSA,TRANSFERENCIA,9200000000000001,51234567,",
    );
  });
});

test("no cent is lost on the wire, and none is made up", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e14 }), (amount) => {
      for (const written of [toJsonAmount(amount), toDecimal(amount), `${toDecimal(amount)}99`]) {
        expect(decimalAmount.parse(JSON.parse(JSON.stringify(written)))).toBe(amount);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
  for (const bad of ["", "0.00", "-1", "1,5", "1e3", null])
    expect(decimalAmount.safeParse(bad).success).toBe(false);
});

describe.each(GATEWAY_KINDS)("%s", (kind) => {
  const FAULTS: [string, MockAnswer, RegExp, number?][] = [
    ["hangs", () => undefined, /in time/, 50],
    ["hangs in its body", (_, response) => void response.write("{"), /in time/, 50],
    ["hangs up", (_, response) => void response.destroy(), /ECONNRESET/],
    ["answers 500 and echoes the call", (call, response) => response.writeHead(500) && call, /HTTP 500/],
    ["answers 200 and echoes the call", (call) => call, /unexpected/],
    ["answers a page", (_, response) => void response.end("<html>demo-secret"), /unexpected body/],
    ["answers a proxy's 404", (_, response) => void response.writeHead(404).end("Not found"), /HTTP 404/],
    ["answers too much", (_, response) => void response.end(Buffer.alloc(2 ** 21)), /too long/],
    ["redirects", (_, response) => void response.writeHead(307, { Location: "/moved" }).end(), /HTTP 307/],
  ];

  test.each(FAULTS)("fails without telling a secret when it %s", async (_name, answer, cause, timeoutMs) => {
    for (const token of [answer, undefined]) {
      const { start, check, calls } = await against(kind, answer, { timeoutMs, token });
      for (const call of [start, check]) {
        const error = await call().catch((thrown) => thrown);
        expect(error).toBeInstanceOf(GatewayFailure);
        expect(error.message).toMatch(cause);
        expect(inspect(error)).not.toMatch(/demo-secret|demo-token|semilla|LPvX0|ZGVtby|notice-key/);
      }
      expect(calls.map(({ path }) => path)).not.toContain("/moved");
    }
  });

  test("needs every credential, and https unless it is on this machine", () => {
    const complete = { ...CREDENTIALS[kind], base_url: "http://127.0.0.1:0" };
    expect(openGateway(services, kind, complete, false)).not.toBeNull();
    for (const field of Object.keys(CREDENTIALS[kind])) {
      for (const value of [undefined, " ", "a\nb"]) {
        expect(openGateway(services, kind, { ...complete, [field]: value }, true)).toBeNull();
      }
    }
    const accepts = (base_url?: string) =>
      GATEWAY_SETTINGS[kind].safeParse({ ...complete, base_url }).success;
    expect(["https://pay.example/v2/", "http://localhost:1", "http://[::1]:1"].map(accepts)).not.toContain(
      false,
    );
    const bad = [
      "http://pay.example",
      "http://127.0.0.1.example",
      "https://a:b@pay.example",
      "https://pay.example?a",
      "pay",
    ];
    expect(bad.filter(accepts)).toEqual([]);
    expect(accepts(undefined)).toBe(kind !== "transfermovil");
  });
});

const linkTo = (url: string) => ({
  id: "t-1",
  transaction_uuid: "t-1",
  url,
  shortUrl: url,
  links: [{ rel: "confirm", href: url }],
});

test.each(["enzona", "tropipay", "qvapay"] as const)(
  "%s may send a buyer only to a web page",
  async (kind) => {
    const startWith = async (url: string) => (await against(kind, () => linkTo(url))).start();
    expect((await startWith("https://pay.example/ñ")).next).toEqual({ url: "https://pay.example/%C3%B1" });
    for (const url of ["javascript:alert(1)", "/pay", ""])
      await expect(startWith(url)).rejects.toThrow(GatewayFailure);
  },
);

test.each([
  ["enzona", "3600"],
  ["tropipay", 3600],
  ["tropipay", START / 1000 + 3600],
] as const)(
  "%s keeps a token whose expires_in is %j until it expires or is refused",
  async (kind, expires_in) => {
    let issued = 0;
    let oldestValid = 1;
    const { start } = await against(
      kind,
      ({ headers }, response) => {
        if (Number(headers.authorization?.slice("Bearer ".length)) < oldestValid) response.writeHead(401);
        return linkTo("https://pay.example/");
      },
      { token: () => ({ access_token: String(++issued), expires_in }) },
    );
    await start();
    time += 3_000_000;
    await start();
    expect(issued).toBe(1);
    oldestValid = 2;
    await start();
    expect(issued).toBe(2);
    time += 3_600_000;
    await start();
    expect(issued).toBe(3);
    oldestValid = Infinity;
    await expect(start()).rejects.toThrow("HTTP 401");
    expect(issued).toBe(4);
  },
);

test.each([
  [{}, paid("555")],
  [{ paymentcardId: null, paymentcard: { id: "t-1" } }, paid("555")],
  [{ paymentcardId: "t-2" }, { state: "pending" }],
  [{ paymentcardId: null }, { state: "pending" }],
  [{ bankOrderCode: null }, { state: "pending" }],
  [{ paymentcardId: null, paymentcard: "t-1" }, paid("555")],
  [{ paymentcardId: null, paymentcard: "t-2" }, { state: "pending" }],
  [{ state: 3 }, paid("555")],
  [{ state: 5 }, paid("555")],
  [{ state: 1 }, { state: "pending" }],
  [{ state: 6 }, { state: "failed" }],
  [{ amount: -2550 }, { state: "pending" }],
  [{ bankOrderCode: "DEV555" }, { state: "pending" }],
  [{ state: "cancelled" }, { state: "failed" }],
])("a TropiPay movement with %j", async (fields, expected) => {
  const own = {
    bankOrderCode: "555",
    originalCurrencyAmount: 2550,
    paymentcardId: "t-1",
    reference: CHARGE.externalId,
  };
  const rows = ["noise", { ...own, state: "completed", ...fields }];
  const { check } = await against("tropipay", ({ path }) =>
    path.startsWith("/movements") ? { rows } : { id: "t-1", state: 0 },
  );
  expect(await check()).toEqual(expected);
});

describe("TropiPay", () => {
  /** An account with full pages of other movements for ever, each page that many days older than the last. */
  const busyAccount = (daysAPage: number, pageOfPayment?: number) =>
    against("tropipay", ({ path }) => {
      if (!path.startsWith("/movements")) return { id: "t-1" };
      const page = Number(/offset=(\d+)/.exec(path)?.[1]) / 50;
      const createdAt = new Date(START + (3 - page * daysAPage) * DAY);
      const rows = Array(50).fill({ createdAt });
      if (page === pageOfPayment)
        rows[7] = { bankOrderCode: "555", originalCurrencyAmount: 2550, paymentcardId: "t-1", state: 3 };
      return { rows };
    });

  test("is searched back to the day before the link was made, and no further", async () => {
    expect(await (await busyAccount(0.1, 20)).check()).toEqual(paid("555"));
    const { check, calls } = await busyAccount(3);
    expect(await check()).toEqual({ state: "pending" });
    expect(calls.filter(({ path }) => path.startsWith("/movements"))).toHaveLength(3);
  });

  test("has not answered if its list never gets that far", async () => {
    await expect((await busyAccount(0)).check()).rejects.toThrow(GatewayFailure);
  });

  test.each([401, 403])("names the permission when its list answers %i", async (status) => {
    const { check } = await against("tropipay", (_, response) => response.writeHead(status) && { error: {} });
    await expect(check()).rejects.toThrow("ALLOW_GET_MOVEMENT_LIST");
  });

  test("is told that the money is for a purchase", async () => {
    const { start, calls } = await against("tropipay", () => linkTo("https://pay.example/"));
    await start();
    expect(JSON.parse(calls.at(-1)?.body ?? "")).toMatchObject({
      reasonId: 9,
      reasonDes: "Compra en una tienda en línea",
    });
  });
});

describe("EnZona's query", () => {
  const payment = { transaction_uuid: "t-1", status_code: 1111, currency: "CUP", amount: { total: 25.5 } };

  test.each([
    [1111, "paid"],
    [1113, "pending"],
    [1116, "pending"],
    ...[1112, 1114, 1115, 1117].map((code) => [code, "failed"]),
  ])("says %i, which is %s whatever completing answered", async (status_code, state) => {
    const { check } = await against("enzona", ({ path }) =>
      path.endsWith("/complete") ? payment : { ...payment, status_code },
    );
    expect((await check()).state).toBe(state);
  });

  test("is not believed about another payment", async () => {
    const { check } = await against("enzona", () => ({ ...payment, transaction_uuid: "t-2" }));
    await expect(check()).rejects.toThrow("unexpected transaction_uuid");
  });
});

test("Transfermóvil's statuses, which must be this order's", async () => {
  const result = { Success: true, Status: 0, ExternalId: 42 };
  const { check } = await against("transfermovil", () => ({ GetStatusOrderResult: result }));
  const states = [];
  for (result.Status = 2; result.Status <= 9; result.Status++) states.push((await check()).state);
  expect(states).toEqual(["pending", "paid", "paid", ...Array(5).fill("failed")]);
  result.ExternalId = 43;
  await expect(check()).rejects.toThrow("unexpected ExternalId");
});

test.each(["gateway", "a private authority"])(
  "a certificate issued by %s is trusted only if pinned",
  async (issuer) => {
    const tls = newCertificate(issuer);
    const pinning = (certificate?: string) =>
      against("transfermovil", () => ORDER_MADE, { tls, settings: { certificate } });
    expect((await (await pinning(tls.cert)).start()).gatewayId).toBe("77");
    for (const certificate of [undefined, newCertificate(issuer).cert]) {
      const { start, calls } = await pinning(certificate);
      await expect(start()).rejects.toThrow("could not be reached");
      expect(calls).toEqual([]);
    }
    expect((await pinning("not a certificate")).check).toThrow("incomplete");
  },
);
