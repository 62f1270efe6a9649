import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { eq } from "drizzle-orm";
import jsQR from "jsqr";
import sharp from "sharp";
import { describe, expect, onTestFinished, test } from "vitest";
import { GATEWAY_KINDS } from "#domain/payment-kinds.ts";
import { pollCharges } from "../charges/check.ts";
import { charges } from "../charges/tables.ts";
import { expireOrders } from "../orders/cancel.ts";
import { orders } from "../orders/tables.ts";
import { admitPlacer } from "../orders/unpaid-limit.ts";
import { hashToken } from "../platform/tokens.ts";
import { storeSettings } from "../settings/tables.ts";
import { signedIn, TEST_PASSWORD } from "../testing/accounts.ts";
import { addProduct, checkOut, putInCart, stockOf } from "../testing/fixtures.ts";
import { advanceOrder } from "../testing/orders.ts";
import {
  atGateway,
  choose,
  formId,
  gatewayPages,
  order,
  storeWithEveryForm,
  type TestOrder,
} from "../testing/payments.ts";
import { startTestStore } from "../testing/test-store.ts";

const MINUTE = 60_000;
const store = await startTestStore({ seed: storeWithEveryForm });
const merchant = await signedIn(store, { role: "owner" });
await merchant.post("/api/login", { email: merchant.user.email, password: TEST_PASSWORD, remember: true });
const rice = await addProduct(store, "Arroz");

const view = async ({ buyer, link }: TestOrder) => (await buyer.get(link)).body;
const books = async ({ id }: TestOrder) => (await merchant.get(`/api/admin/orders/${id}`)).body.data;
const states = async (placed: TestOrder) =>
  (await view(placed)).data.history.map(({ code }: { code: string }) => code);
const asMerchant = ({ id }: TestOrder, what: string, body: object) =>
  merchant.post(`/api/admin/orders/${id}/${what}`, body);
const retry = ({ buyer, link }: TestOrder, payment: number) => buyer.post(`${link}/payment`, { payment });

async function mails({ reference }: TestOrder, address: string) {
  return (await store.mailbox(address)).filter(({ subject }) => subject.includes(reference));
}

async function headlines(placed: TestOrder, address = placed.email) {
  return (await mails(placed, address)).map(({ subject }) => subject.split(": ")[1]);
}

async function scan(image: string) {
  const png = sharp(Buffer.from(image.split(",")[1] ?? "", "base64"));
  const { data, info } = await png.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}

async function passTime(minutes: number) {
  store.advance(minutes * MINUTE);
  await expireOrders(store);
}

describe.each(GATEWAY_KINDS)("%s", (kind) => {
  test("a payment told as the buyer returns, and twice more, is one payment, one history row and one mail", async () => {
    const placed = await order(store, kind, rice);
    expect(placed.reply.body.payform.type).toBe(kind === "transfermovil" ? "qr" : "redirect");
    await Promise.all([
      atGateway(store, placed, { outcome: "pay" }),
      placed.buyer.get(`${placed.link}/return`),
    ]);
    await Promise.all([
      atGateway(store, placed, { outcome: "renotify" }),
      atGateway(store, placed, { outcome: "renotify" }),
      placed.buyer.get(`${placed.link}/return`),
    ]);

    const { ledger, total } = await books(placed);
    expect(ledger).toMatchObject([{ kind: "payment", amount: total, method: kind, flag: null }]);
    expect(await states(placed)).toEqual(["pending", "confirmed"]);
    expect(await headlines(placed)).toEqual(["lo recibimos", "pago recibido"]);
    expect(await view(placed)).toMatchObject({
      data: { status: { paid: true } },
      payment: { status: "paid", next: null },
    });
  });

  test("returning proves nothing, and the poll finds a payment whose notice was lost", async () => {
    const placed = await order(store, kind, rice);
    const back = await placed.buyer.get(`${placed.link}/return?state=5&status=paid`);
    expect(back.headers.get("Location")).toBe(placed.reply.body.order_url);
    await atGateway(store, placed, { outcome: "pay", notify: "no" });
    expect((await placed.buyer.get(`${placed.link}/payment`)).body.status).toBe("waiting");

    store.advance(MINUTE);
    await pollCharges(store);
    expect((await placed.buyer.get(`${placed.link}/payment`)).body.status).toBe("paid");
  });

  test("a lost reply is repeated with the same payment details, and a failed payment can be retried", async () => {
    const placed = await order(store, kind, rice);
    const repeat = await checkOut(placed.buyer, { payment: formId(kind), email: placed.email }, "key");
    expect(repeat.body).toEqual(placed.reply.body);

    await atGateway(store, placed, { outcome: "fail" });
    await placed.buyer.get(`${placed.link}/return`);
    expect((await view(placed)).payment).toMatchObject({ status: "failed", next: null });
    await Promise.all([retry(placed, formId(kind)), retry(placed, formId(kind))]);
    expect(await gatewayPages(store, placed.id)).toHaveLength(2);
    await atGateway(store, placed, { outcome: "pay" });
    await placed.buyer.get(`${placed.link}/return`);
    expect((await view(placed)).payment.status).toBe("paid");
  });
});

test("a key used again for something else returns its order, and says so in a header", async () => {
  const { buyer, email, reply } = await order(store, "cash", rice);
  const mismatchOf = async (changes: object) => {
    const repeat = await checkOut(buyer, { email, ...changes }, "key");
    expect(repeat.body).toEqual(reply.body);
    return repeat.headers.get("Idempotency-Mismatch");
  };
  expect(await mismatchOf({})).toBeNull();
  expect(await mismatchOf({ address: "Otra calle" })).toBe("true");
  await putInCart(buyer, rice);
  expect(await mismatchOf({})).toBe("true");
  expect((await buyer.get("/api/checkout/placed?key=key")).body.order_url).toBe(reply.body.order_url);
  expect((await store.visitor().get("/api/checkout/placed?key=key")).body.order_url).toBeNull();
});

test("an unsigned notice pays nothing, even with the secret address", async () => {
  for (const kind of ["qvapay", "tropipay", "transfermovil"] as const) {
    const placed = await order(store, kind, rice);
    await store.db
      .update(charges)
      .set({ noticeKey: hashToken(kind) })
      .where(eq(charges.orderId, placed.id));
    const notice = await store
      .visitor()
      .post(`/notices/payments/${kind}`, { status: "paid", Status: 3, amount: "10" });
    expect(notice.status).toBe(kind === "transfermovil" ? 200 : 403);
    expect((await books(placed)).ledger).toEqual([]);
  }
  expect((await store.visitor().post("/notices/payments/unknown", {})).status).toBe(404);
});

test("Transfermóvil's code scans, and its link opens the app", async () => {
  const { data } = (await order(store, "transfermovil", rice)).reply.body.payform;
  expect(JSON.parse((await scan(data.qr_image)) ?? "")).toMatchObject({ importe: 4000, moneda: "CUP" });
  expect(data.url).toMatch(/^transfermovil:\/\/.*importe=4000/);
});

describe("a transfer", () => {
  test("has its instructions, takes the buyer's number, and is paid only on the merchant's word", async () => {
    const placed = await order(store, "transfer", rice);
    const { type, data } = placed.reply.body.payform;
    expect(type).toBe("info");
    expect(data.info).toMatchObject({
      amount: 400_000,
      currency: "CUP",
      transaction_id: placed.reference,
      merchant: "Jabita",
    });
    expect(await scan(data.info.qr_image)).toBe(
      "TRANSFERMOVIL_ETECSA,TRANSFERENCIA,9200000000000000,51234567,",
    );

    const report = await placed.buyer.post(`${placed.link}/transfer`, { transaction_number: "KW601ABC" });
    expect(report.body).toEqual({ status: "reported", paid: 0, currency: "CUP" });
    expect((await mails(placed, merchant.user.email)).at(-1)?.text).toContain(
      "Número de transacción: KW601ABC",
    );
    await passTime(25 * 60);
    const waiting = await merchant.get("/api/admin/orders?attention=transfer_reported");
    expect(waiting.body.data.data).toMatchObject([{ id: placed.id, status: { code: "pending" } }]);

    const payment = { amount: 400_000, method: "transfer", receipt: "kw601abc" };
    await asMerchant(placed, "payments", payment);
    expect((await asMerchant(placed, "payments", payment)).body.data.ledger).toHaveLength(1);
    expect(await states(placed)).toEqual(["pending", "confirmed"]);
    const reused = await asMerchant(await order(store, "transfer", rice), "payments", payment);
    expect([reused.status, reused.body.message]).toEqual([409, expect.stringContaining(placed.reference)]);
  });

  test("recorded by the merchant keeps an order whose QR then expires", async () => {
    const oil = await addProduct(store, "Aceite", { stock: 5 });
    const placed = await order(store, "transfermovil", oil);
    await asMerchant(placed, "payments", { amount: 400_000, method: "transfer" });
    await asMerchant(placed, "state", { state: "preparing" });
    await passTime(120);
    await pollCharges(store);
    expect(await states(placed)).toEqual(["pending", "confirmed", "preparing"]);
    expect(await stockOf(store, oil)).toBe(4);
  });
});

describe("stock", () => {
  test("is held while its buyer waits at the QR", async () => {
    const last = await addProduct(store, "Café", { stock: 1 });
    const rival = store.visitor();
    await putInCart(rival, last);
    const placed = await order(store, "transfermovil", last);
    expect((await checkOut(rival)).body.unavailableProducts).toMatchObject([{ name: "Café" }]);
    await atGateway(store, placed, { outcome: "pay" });
    expect((await view(placed)).data).toMatchObject({
      status: { code: "confirmed" },
      products: [{ quantity: 1 }],
    });
  });

  test("comes back once when an order is cancelled from two tabs and by its buyer", async () => {
    const soap = await addProduct(store, "Jabón", { stock: 5 });
    const placed = await order(store, "cash", soap, 2);
    const cancel = () => asMerchant(placed, "state", { state: "cancelled" });
    const replies = await Promise.all([cancel(), cancel(), placed.buyer.post(`${placed.link}/cancel`)]);
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(await stockOf(store, soap)).toBe(5);
    expect(await headlines(placed)).toEqual(["lo recibimos", "cancelado"]);
  });

  test("is freed at each form's own deadline, and never for cash", async () => {
    const salt = await addProduct(store, "Sal", { stock: 6 });
    const placed = [];
    for (const kind of ["cash", "transfer", ...GATEWAY_KINDS] as const)
      placed.push(await order(store, kind, salt));
    await passTime(55);
    expect(await stockOf(store, salt)).toBe(0);
    await passTime(6);
    expect(await stockOf(store, salt)).toBe(4);
    await passTime(23 * 60);
    expect(await stockOf(store, salt)).toBe(5);
    const [cash, transfer] = placed as [TestOrder, TestOrder];
    expect(await states(cash)).toEqual(["pending"]);
    expect((await mails(transfer, transfer.email)).at(-1)?.text).toContain("El pago no llegó a tiempo");
  });

  test("is not freed if the order turns out to have been paid", async () => {
    const placed = await order(store, "qvapay", rice);
    await atGateway(store, placed, { outcome: "pay", notify: "no" });
    await passTime(120);
    expect(await states(placed)).toEqual(["pending", "confirmed"]);
  });
});

describe("odd money is recorded and flagged", () => {
  test("late: the last unit is sold again, and a refund is due", async () => {
    const last = await addProduct(store, "Ventilador", { stock: 1 });
    const placed = await order(store, "tropipay", last);
    await passTime(61);
    await order(store, "cash", last);
    await atGateway(store, placed, { outcome: "pay" });

    expect(await books(placed)).toMatchObject({
      status: { cancelled: true },
      refundDue: 1000,
      ledger: [{ flag: "late" }],
    });
    expect(await stockOf(store, last)).toBe(0);
    expect((await mails(placed, merchant.user.email)).at(-1)?.text).toContain(
      "Por devolver: $10.00\u00a0USD",
    );
    const owed = await merchant.get("/api/admin/orders?attention=refund_due");
    expect(owed.body.data.data).toMatchObject([{ id: placed.id }]);

    const tooMuch = await asMerchant(placed, "refunds", { amount: 1001, method: "cash" });
    expect(tooMuch.body.errors.amount).toEqual([
      "No se puede devolver más de lo cobrado, que son 10.00 USD.",
    ]);
    const refunded = await asMerchant(placed, "refunds", { amount: 1000, method: "cash" });
    expect(refunded.body.data).toMatchObject({ paid: 0, refundDue: 0, ledger: [{}, { kind: "refund" }] });
  });

  test("short: the order stays unpaid, and only the rest is asked for", async () => {
    const placed = await order(store, "qvapay", rice);
    await atGateway(store, placed, { outcome: "pay", amount: "600" });
    expect(await books(placed)).toMatchObject({
      status: { code: "pending", paid: false },
      due: 400,
      ledger: [{ flag: "short" }],
    });
    await retry(placed, formId("tropipay"));
    await atGateway(store, placed, { outcome: "pay" });
    expect(await books(placed)).toMatchObject({
      status: { code: "confirmed" },
      ledger: [{}, { amount: 400, flag: null }],
    });
    expect(await headlines(placed, merchant.user.email)).toEqual(["nuevo", "pago incompleto"]);
  });

  test("twice: through the page of a form that the buyer had left", async () => {
    const placed = await order(store, "qvapay", rice);
    await retry(placed, formId("tropipay"));
    for (const page of await gatewayPages(store, placed.id)) await choose(page, { outcome: "pay" });
    expect(await books(placed)).toMatchObject({
      refundDue: 1000,
      ledger: [{ flag: null }, { flag: "twice" }],
    });
    expect(await headlines(placed)).toEqual(["lo recibimos", "pago recibido"]);
  });

  test("in another currency: it pays nothing", async () => {
    const placed = await order(store, "cash", rice);
    const { body } = await asMerchant(placed, "payments", {
      amount: 400_000,
      currency: "CUP",
      method: "cash",
    });
    expect(body.data).toMatchObject({ paid: 0, due: 1000, ledger: [{ flag: "other_currency" }] });
  });

  test("but EnZona is not told to take the money of a cancelled order", async () => {
    const placed = await order(store, "enzona", rice);
    await placed.buyer.post(`${placed.link}/cancel`);
    await atGateway(store, placed, { outcome: "pay" });
    await placed.buyer.get(`${placed.link}/return`);
    expect((await books(placed)).ledger).toEqual([]);
  });
});

describe("an order's states", () => {
  test("follow the table, each with its history row and its mail", async () => {
    const placed = await order(store, "cash", rice, 2);
    const skip = await asMerchant(placed, "state", { state: "delivered" });
    expect([skip.status, skip.body.message]).toEqual([
      409,
      "El pedido está «Pendiente» y no puede pasar a «Entregado».",
    ]);
    await advanceOrder(store, placed.id, "delivered");
    await asMerchant(placed, "payments", { amount: 2000, method: "cash" });

    expect(await states(placed)).toEqual([
      "pending",
      "confirmed",
      "preparing",
      "out_for_delivery",
      "delivered",
    ]);
    expect(await headlines(placed)).toEqual(["lo recibimos", "va en camino", "entregado", "pago recibido"]);
    const [first] = await mails(placed, placed.email);
    expect(first?.text).toContain("2 × Arroz: $20.00\u00a0USD");
    expect(first?.links).toEqual([store.url + placed.reply.body.order_url]);
    expect((await asMerchant(placed, "state", { state: "cancelled" })).status).toBe(409);
  });

  test("let the buyer cancel until preparation starts", async () => {
    const [early, late] = [await order(store, "qvapay", rice), await order(store, "cash", rice)];
    await atGateway(store, early, { outcome: "pay" });
    expect((await early.buyer.post(`${early.link}/cancel`)).body.payment).toMatchObject({
      status: "cancelled",
      refundDue: 1000,
    });
    expect(await headlines(early, merchant.user.email)).toEqual(["nuevo", "cancelado"]);
    expect((await retry(early, formId("cash"))).status).toBe(409);

    await advanceOrder(store, late.id, "preparing");
    expect((await view(late)).can_cancel).toBe(false);
    expect((await late.buyer.post(`${late.link}/cancel`)).body.message).toContain("Ya empezamos a preparar");
  });
});

describe("unpaid orders are limited", () => {
  test("to 10 for a visitor, whose cart is kept", async () => {
    const { buyer, link } = await order(store, "cash", rice);
    const orderAgain = async () => (await putInCart(buyer, rice)) && checkOut(buyer);
    for (let count = 2; count <= 10; count++) expect((await orderAgain()).status).toBe(200);
    const refused = await orderAgain();
    expect([refused.status, refused.body.message]).toEqual([
      429,
      expect.stringContaining("10 pedidos pendientes sin pagar"),
    ]);
    await buyer.post(`${link}/cancel`);
    expect((await checkOut(buyer)).status).toBe(200);
  });

  test("to 200 for an address", async () => {
    const [{ id, ...model } = expect.fail()] = await store.db.select().from(orders).limit(1);
    const visitor = { owner: "guest:new", address: "192.0.2.7" };
    const placer = await admitPlacer(store.db, visitor);
    const copy = (n: number) => ({
      ...model,
      ...placer,
      placedBy: null,
      reference: `R${n}`,
      linkToken: `T${n}`,
      retryKey: null,
    });
    await store.db.insert(orders).values(Array.from({ length: 199 }, (_, n) => copy(n)));
    await admitPlacer(store.db, visitor);
    await store.db.insert(orders).values(copy(199));
    await expect(admitPlacer(store.db, visitor)).rejects.toThrow(
      "too many unpaid orders from this connection",
    );
  });
});

describe("payment forms", () => {
  const texts = { name: { es: "Otra" }, description: { es: "Otra forma" } };
  const offered = async () => (await store.visitor().get("/api/payforms/active")).body.data;

  test("take only their gateway's currencies, and an order keeps its own", async () => {
    expect((await offered()).map(({ currencies }: { currencies: string[] }) => currencies.join())).toEqual([
      "USD,CUP",
      "CUP",
      "CUP",
      "CUP",
      "USD",
      "USD",
    ]);
    const placed = await order(store, "qvapay", rice);
    expect((await retry(placed, formId("enzona"))).body.errors.payment[0]).toContain(
      "El pedido se hizo en USD",
    );
    await expect(order(store, "tropipay", await addProduct(store, "Ajo", { price: 99 }))).rejects.toThrow(
      "$1.00\u00a0USD como mínimo",
    );
  });

  test("keep the order when their gateway is down, and show no secret", async () => {
    const gateway = createServer((_, response) => response.writeHead(500).end()).listen(0, "127.0.0.1");
    onTestFinished(() => void gateway.close());
    await once(gateway, "listening");
    const base_url = `http://127.0.0.1:${(gateway.address() as AddressInfo).port}`;
    const form = { ...texts, kind: "qvapay", settings: { app_id: "id", app_secret: "hush-hush", base_url } };
    const { id } = (await merchant.post("/api/admin/payment-forms", form)).body.data;

    const buyer = store.visitor();
    await putInCart(buyer, rice);
    const { body } = await checkOut(buyer, { payment: id });
    expect(body.payform).toMatchObject({ type: "redirect", data: { url: store.url + body.order_url } });
    expect(body.payform.message).toContain("Tu pedido está guardado, pero Otra no responde");
    const link = body.order_url.replace("/order/", "/api/order-links/");
    const seen = await buyer.get(link);
    expect(seen.body.payment.status).toBe("unavailable");
    expect(
      JSON.stringify([seen.body, await offered(), (await merchant.get("/api/admin/payment-forms")).body]),
    ).not.toContain("hush");

    expect((await buyer.post(`${link}/payment`, { payment: formId("cash") })).body.payform.type).toBe("none");
    expect((await buyer.get(link)).body.payment).toMatchObject({ status: "on_delivery", expiresAt: null });
    await merchant.send("PUT", `/api/admin/payment-forms/${id}`, {
      ...texts,
      kind: "qvapay",
      is_active: false,
    });
  });

  test("are offered only when configured, and simulated only in a demo", async () => {
    const blank = await merchant.post("/api/admin/payment-forms", { ...texts, kind: "tropipay" });
    expect(Object.keys(blank.body.errors)).toEqual(["settings.client_id", "settings.client_secret"]);
    await store.db.update(storeSettings).set({ isDemo: false });
    onTestFinished(async () => void (await store.db.update(storeSettings).set({ isDemo: true })));
    expect(await offered()).toMatchObject([{ id: formId("cash") }, { id: formId("transfer") }]);
  });
});

test("every merchant's route is closed to guests and shoppers", async () => {
  const shopper = await signedIn(store);
  const { paths } = (await shopper.get("/api/openapi.json")).body;
  const routes = Object.keys(paths)
    .filter((path) => path.startsWith("/api/admin"))
    .flatMap((path) =>
      Object.keys(paths[path]).map((method) => [method.toUpperCase(), path.replace("{id}", "1")] as const),
    );
  expect(routes.length).toBeGreaterThanOrEqual(8);
  for (const [method, path] of routes) {
    expect([
      path,
      (await store.visitor().send(method, path)).status,
      (await shopper.send(method, path)).status,
    ]).toEqual([path, 401, 403]);
  }
});
