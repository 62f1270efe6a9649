import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { GATEWAY_KINDS } from "#domain/orders/payment-kinds.ts";
import { HOUR } from "#domain/time/durations.ts";
import { hashPassword } from "#server/people/accounts/passwords.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import { addProduct, apiLinkOf, checkOut, putInCart, stockOf } from "#server/testing/fixtures.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { atGateway, formId, order, type TestOrder } from "#server/testing/payments.ts";
import { admitPlacer } from "../placing/hoarding.ts";
import { orders } from "../records/tables.ts";

const { store, merchant, rice, view, mails, books, states, headlines, asMerchant, retry, passTime } =
  await startPayingStore();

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

  test("is freed at each form's own deadline", async () => {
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

  test("is not held for ever by changing forms, and a change never shortens a deadline", async () => {
    const [stalling, waiting] = [await order(store, "qvapay", rice), await order(store, "transfer", rice)];
    const hoursLeft = async (placed: TestOrder) =>
      Math.round((Date.parse((await view(placed)).payment.expiresAt) - store.now().getTime()) / HOUR);
    await waiting.buyer.post(`${waiting.link}/transfer`, { transaction_number: "KW9" });
    await retry(waiting, formId("enzona"));
    expect(await hoursLeft(waiting)).toBe(72);
    store.advance(48 * HOUR);
    await retry(stalling, formId("tropipay"));
    expect(await hoursLeft(stalling)).toBeCloseTo(0);
  });

  test("waits up to 6 hours for a gateway that does not answer at the deadline", async () => {
    const [paid, unpaid] = [await order(store, "qvapay", rice), await order(store, "tropipay", rice)];
    await atGateway(store, paid, { outcome: "pay", notify: "no" });
    const reachable = (kind: "qvapay" | "tropipay", simulated: boolean) =>
      store.db
        .update(paymentForms)
        .set({ settings: { simulated } })
        .where(eq(paymentForms.id, formId(kind)));
    await reachable("qvapay", false);
    await reachable("tropipay", false);
    await passTime(6 * 60);
    expect([await states(paid), await states(unpaid)]).toEqual([["pending"], ["pending"]]);
    await reachable("qvapay", true);
    await passTime(61);
    await reachable("tropipay", true);
    expect([await states(paid), await states(unpaid)]).toEqual([
      ["pending", "confirmed"],
      ["pending", "cancelled"],
    ]);
  });

  test("is not freed if the order turns out to have been paid", async () => {
    const placed = await order(store, "qvapay", rice);
    await atGateway(store, placed, { outcome: "pay", notify: "no" });
    await passTime(120);
    expect(await states(placed)).toEqual(["pending", "confirmed"]);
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

describe("a guest's details", () => {
  const erase = ({ link }: TestOrder) => store.visitor().post(`${link}/erasure`);
  const ERASED = { buyer: null, beneficiary: null, notes: [], total: 1000, municipality: "Playa" };

  test("are erased from the link of a closed order, with the notes and the comments", async () => {
    const placed = await order(store, "cash", rice);
    expect([(await view(placed)).erasure, (await erase(placed)).status]).toEqual(["unavailable", 409]);
    await asMerchant(placed, "notes", { text: "Vive al lado de la bodega" });
    await asMerchant(placed, "payments", { amount: 1000, method: "cash" });
    await advanceOrder(store, placed.id, "delivered");
    await placed.buyer.post(`${placed.link}/ratings`, {
      product_id: rice.id,
      stars: 5,
      comment: "Soy Yanet",
    });

    for (const _ of ["lost", "again"]) expect((await erase(placed)).body.erasure).toBe("done");
    expect(await books(placed)).toMatchObject(ERASED);
    expect(JSON.stringify(await books(placed))).not.toMatch(/Pérez|Caridad|Calle 42|example\.com/);
    const { data } = (await placed.buyer.get("/api/products-for-store/arroz")).body;
    expect([data.rating.count, data.recent_comments]).toEqual([1, []]);
  });

  test("stay with the store while money is owed, and go when it is settled", async () => {
    const placed = await order(store, "cash", rice);
    await advanceOrder(store, placed.id, "delivered");
    expect((await erase(placed)).body).toMatchObject({ erasure: "waiting", data: { beneficiary: null } });
    expect(await books(placed)).toMatchObject({ erasure_requested: true, buyer: { name: "Yanet" } });
    await asMerchant(placed, "payments", { amount: 1000, method: "cash" });
    expect(await books(placed)).toMatchObject(ERASED);
  });

  test("are erased by the merchant for them, once the order is closed", async () => {
    const placed = await order(store, "cash", rice);
    expect((await asMerchant(placed, "erasure", {})).status).toBe(409);
    await advanceOrder(store, placed.id, "delivered");
    for (const _ of ["lost", "again"])
      expect((await asMerchant(placed, "erasure", {})).body.data).toMatchObject(ERASED);
    const log = JSON.stringify((await merchant.get("/api/admin/log")).body);
    expect(log.split(`Borró los datos personales del pedido ${placed.reference}`)).toHaveLength(2);
  });

  test("like a deleted account's, stay until the store has refunded what it owes", async () => {
    const buyer = await signedIn(store);
    await putInCart(buyer, rice);
    const placed = (await checkOut(buyer)).body.payform.transaction;
    await asMerchant(placed, "payments", { amount: 1000, method: "cash" });
    await buyer.delete("/api/user/account");
    await advanceOrder(store, placed.id, "cancelled");
    expect((await books(placed)).buyer).not.toBeNull();
    await asMerchant(placed, "refunds", { amount: 1000, method: "cash" });
    expect(await books(placed)).toMatchObject(ERASED);
  });

  test("are left out of the merchant's mail when a cancellation erases them, and that mail still goes", async () => {
    const buyer = await signedIn(store);
    await putInCart(buyer, rice);
    const { order_url, payform } = (await checkOut(buyer)).body;
    await buyer.delete("/api/user/account");
    await store.visitor().post(`${apiLinkOf(order_url)}/cancel`);
    const last = (await mails(payform.transaction, merchant.user.email)).at(-1);
    expect(last?.subject).toContain("cancelado");
    expect(last?.text).not.toMatch(/Yanet|Pérez|example\.com/);
  });

  test("are not an account's, which a link that was passed around cannot erase", async () => {
    const buyer = await signedIn(store);
    await putInCart(buyer, rice);
    const link = apiLinkOf((await checkOut(buyer)).body.order_url);
    await buyer.post(`${link}/cancel`);
    expect((await store.visitor().post(`${link}/erasure`)).status).toBe(403);
    expect((await store.visitor().get(link)).body.needs_login).toBe(true);
    expect((await buyer.post(`${link}/erasure`)).body.erasure).toBe("done");
  });
});

test("on the phone that its owner has logged out of, an order's link neither names its people nor cancels it", async () => {
  const asPage = { "Order-Links": "session" };
  const phone = await signedIn(store);
  await putInCart(phone, rice);
  const written = { courier_note: "Toca a Caridad", second_phone: "52223344", gift_message: "Para Caridad" };
  const link = apiLinkOf((await checkOut(phone, written)).body.order_url);
  const whole = { can_cancel: true, needs_login: false, data: { beneficiary: expect.any(Object) } };
  expect((await phone.get(link, asPage)).body).toMatchObject(whole);
  await phone.post("/api/logout");

  const { body } = await phone.get(link, asPage);
  expect(body).toMatchObject({ can_cancel: false, needs_login: true, data: { beneficiary: null } });
  expect(JSON.stringify(body)).not.toMatch(/Caridad|Calle 42|2223344/);
  expect((await phone.post(`${link}/cancel`, {}, asPage)).status).toBe(403);
  // A program still gets all of it, and so does a relative on their own phone.
  const relative = await signedIn(store, { passwordHash: await hashPassword(TEST_PASSWORD) });
  for (const reply of [await phone.get(link), await relative.get(link, asPage)]) {
    expect(reply.body).toMatchObject(whole);
    expect(JSON.stringify(reply.body)).toContain("Calle 42");
  }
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

  test("to 500 counted units for a visitor", async () => {
    const beer = await addProduct(store, "Cerveza", { stock: 5000 });
    const { buyer } = await order(store, "cash", beer, 499);
    await putInCart(buyer, beer, 2);
    const refused = await checkOut(buyer);
    expect([refused.status, refused.body.message]).toEqual([
      429,
      expect.stringContaining("hasta 500 unidades"),
    ]);
    await putInCart(buyer, beer, 1);
    expect((await checkOut(buyer)).status).toBe(200);
    expect(await stockOf(store, beer)).toBe(4500);
  });

  test("and so are cancellations, and the mail that they send to one address", {
    tags: "drill",
  }, async () => {
    const email = "victim@example.com";
    async function placeAndCancel(buyer = store.visitor()) {
      await putInCart(buyer, rice);
      const { body } = await checkOut(buyer, { email });
      return (await buyer.post(`${apiLinkOf(body.order_url)}/cancel`)).status;
    }
    const buyer = store.visitor();
    for (let count = 0; count < 15; count++) expect(await placeAndCancel(buyer)).toBe(200);
    expect(await placeAndCancel(buyer)).toBe(429);
    for (let count = 0; count < 6; count++) await placeAndCancel();
    expect(await store.mailbox(email)).toHaveLength(40);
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

test("the back office's screens are told no private link, and a program is", async () => {
  const [buyer, merchant] = [store.visitor(), await signedIn(store, { role: "owner" })];
  await putInCart(buyer, rice);
  const { order_url, payform } = (await checkOut(buyer)).body;
  const path = `/api/admin/orders/${payform.transaction.id}`;
  expect((await merchant.get(path)).body.data.order_url).toBe(order_url);
  expect((await merchant.get(path, { "Order-Links": "session" })).body.data.order_url).toBe("");
});
