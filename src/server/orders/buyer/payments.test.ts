import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { eq } from "drizzle-orm";
import jsQR from "jsqr";
import sharp from "sharp";
import { describe, expect, onTestFinished, test } from "vitest";
import { GATEWAY_KINDS, PAYMENT_KINDS, type PaymentKind } from "#domain/orders/payment-kinds.ts";
import { HOUR, MINUTE } from "#domain/time/durations.ts";
import { hashToken } from "#server/platform/tokens.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import {
  addProduct,
  apiLinkOf,
  CHECKOUT_FORM,
  checkOut,
  putInCart,
  stockOf,
} from "#server/testing/fixtures.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { atGateway, choose, formId, gatewayPages, order } from "#server/testing/payments.ts";
import { pollCharges } from "../charges/check.ts";
import { charges } from "../charges/tables.ts";

const { store, merchant, rice, view, mails, books, states, headlines, asMerchant, retry, passTime } =
  await startPayingStore();

async function scan(image: string) {
  const png = sharp(Buffer.from(image.split(",")[1] ?? "", "base64"));
  const { data, info } = await png.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}

describe("an account's order", () => {
  const AS_PAGES = { "Order-Links": "session" };

  async function orderSignedIn(kind: PaymentKind) {
    const buyer = await signedIn(store);
    const key = `secret-${buyer.user.email}`;
    await putInCart(buyer, rice);
    const form = { ...CHECKOUT_FORM, payment: formId(kind) };
    const reply = await buyer.post("/api/orders", form, { ...AS_PAGES, "Idempotency-Key": key });
    const { id } = reply.body.payform.transaction;
    const privatePage: string = (await buyer.get("/api/orders/my")).body.data.data[0].order_url;
    return { buyer, key, reply, id, privatePage, page: `/order/my-${id}` };
  }

  test.each(PAYMENT_KINDS)(
    "paid by %s, has its private link told to programs, and to no page",
    async (kind) => {
      const { buyer, key, reply, id, privatePage, page } = await orderSignedIn(kind);
      expect(privatePage).toMatch(/^\/order\/[\w-]{24}$/);
      const naming = [
        reply,
        await buyer.get(apiLinkOf(page), AS_PAGES),
        await buyer.get(apiLinkOf(privatePage), AS_PAGES),
        await buyer.post("/api/checkout/withdraw", { key }, AS_PAGES),
        // Its answer was lost, and the session has ended since.
        await store.visitor().get(`/api/checkout/placed?key=${key}`, AS_PAGES),
      ];
      expect(naming.map(({ body }) => body.order_url)).toEqual(naming.map(() => page));
      const others = [
        await buyer.post(`${apiLinkOf(page)}/payment`, { payment: formId(kind) }, AS_PAGES),
        await buyer.get("/api/orders/my", AS_PAGES),
        await merchant.get("/api/admin/orders", AS_PAGES),
        await merchant.get(`/api/admin/orders/${id}`, AS_PAGES),
        ...(await Promise.all(
          (await gatewayPages(store, id)).map((url) => buyer.get(new URL(url).pathname)),
        )),
      ];
      for (const { status, body } of [...naming, ...others]) {
        expect(status).toBe(200);
        expect(JSON.stringify(body)).not.toContain(privatePage.split("/").pop());
      }
      expect((await merchant.get(`/api/admin/orders/${id}`)).body.data.order_url).toBe(privatePage);
      expect((await store.visitor().get(apiLinkOf(privatePage), AS_PAGES)).body.order_url).toBe(privatePage);
    },
  );

  test("leads back from a gateway to the page that each browser may open", async () => {
    const { buyer, id, privatePage, page } = await orderSignedIn("qvapay");
    const [relative, stranger] = [store.visitor(), store.visitor({ "order-link": "a".repeat(24) })];
    await relative.get(apiLinkOf(privatePage));
    await choose(String((await gatewayPages(store, id))[0]), { outcome: "pay", notify: "no" });
    const landing = async (client: typeof relative) =>
      (await client.get(`${apiLinkOf(page)}/return`)).headers.get("Location");
    const status = async () => (await buyer.get(`${apiLinkOf(page)}/payment`)).body.status;

    expect([await landing(stranger), await status()]).toEqual([page, "waiting"]);
    expect([await landing(relative), await status()]).toEqual([privatePage, "paid"]);
    expect(await landing(buyer)).toBe(page);
  });
});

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

test("a well-formed notice with no valid signature pays nothing, even at the secret address", async () => {
  for (const kind of ["qvapay", "tropipay", "transfermovil"] as const) {
    const placed = await order(store, kind, rice);
    const [charge] = await store.db
      .update(charges)
      .set({ noticeKey: hashToken(kind) })
      .where(eq(charges.orderId, placed.id))
      .returning();
    const body = {
      qvapay: {
        transaction_uuid: charge?.gatewayId,
        remote_id: charge?.externalId,
        status: "paid",
        amount: "10",
      },
      tropipay: {
        status: "OK",
        data: {
          bankOrderCode: "1",
          originalCurrencyAmount: 1000,
          paymentcardId: charge?.gatewayId,
          signaturev3: "0",
        },
      },
      transfermovil: { ExternalId: charge?.externalId, Status: 3 },
    }[kind];
    const headers = {
      "x-qvapay-signature": "sha256=0",
      "x-qvapay-timestamp": String(Math.floor(store.now().getTime() / 1000)),
    };
    const notice = await store.visitor().post(`/notices/payments/${kind}`, body, headers);
    expect(notice.status).toBe(kind === "transfermovil" ? 200 : 403);
    expect((await books(placed)).ledger).toEqual([]);
  }
  expect((await store.visitor().post("/notices/payments/unknown", {})).status).toBe(404);
});

test.each(["tropipay", "qvapay", "transfermovil"] as const)(
  "%s's notice is enough, with no return and no poll",
  async (kind) => {
    const placed = await order(store, kind, rice);
    await atGateway(store, placed, { outcome: "pay" });
    expect((await view(placed)).payment.status).toBe("paid");
  },
);

test("a link that has expired is replaced when the buyer retries", async () => {
  const placed = await order(store, "tropipay", rice);
  await advanceOrder(store, placed.id, "confirmed");
  store.advance(25 * HOUR);
  const { payform } = (await retry(placed, formId("tropipay"))).body;
  expect(payform.data.url).not.toBe(placed.reply.body.payform.data.url);
  await atGateway(store, placed, { outcome: "pay" });
  expect((await view(placed)).payment.status).toBe("paid");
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
    expect(report.body).toEqual({
      status: "reported",
      paid: 0,
      currency: "CUP",
      version: expect.any(String),
    });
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
    const link = apiLinkOf(body.order_url);
    const seen = await buyer.get(link);
    expect(seen.body.payment.status).toBe("unavailable");
    expect(
      JSON.stringify([seen.body, await offered(), (await merchant.get("/api/admin/payment-forms")).body]),
    ).not.toContain("hush");

    expect((await buyer.post(`${link}/payment`, { payment: formId("cash") })).body.payform.type).toBe("none");
    expect((await buyer.get(link)).body.payment).toMatchObject({
      status: "on_delivery",
      expiresAt: expect.any(String),
    });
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
