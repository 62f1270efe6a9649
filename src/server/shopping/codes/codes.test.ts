import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { HOUR } from "#domain/time/durations.ts";
import { orders } from "#server/orders/records/tables.ts";
import { rateLimits } from "#server/platform/http/tables.ts";
import { discounts } from "#server/terms/discounts/tables.ts";
import { deliverySchedules } from "#server/terms/schedules/tables.ts";
import { shippingZones } from "#server/terms/zones/tables.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import { addDiscount, addProduct, checkOut, orderOf, putInCart, stockOf } from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { formId, orderOfLines } from "#server/testing/payments.ts";

const { store, merchant, rice, view, mails, books, asMerchant, passTime } = await startPayingStore();
await store.db.delete(shippingZones);
await store.db.insert(shippingZones).values({ divisionCode: "23", price: 300 });

beforeEach(async () => {
  for (const table of [discounts, deliverySchedules, rateLimits]) await store.db.delete(table);
});

const HOME = { shipping_method: "home_shipping", province: "La Habana", municipality: "Playa" };
const quote = (client: HttpClient, query = {}) =>
  client.get(`/api/checkout/quote?${new URLSearchParams({ ...HOME, ...query })}`);
const hold = (client: HttpClient, coupon: string, headers = {}) =>
  client.send("PUT", "/api/cart-code", { coupon }, headers);
const frameOf = async (client: HttpClient) => (await client.get("/api/frame")).body.data;
const usesOf = ({ id }: { id: number }) => store.db.$count(orders, eq(orders.couponId, id));

/** With 20.00 of rice, which costs 3.00 to deliver. */
async function shopper(client: HttpClient = store.visitor()): Promise<HttpClient> {
  await putInCart(client, rice, 2);
  return client;
}

let strangers = 0;
const stranger = () => ({ email: `s${++strangers}@example.com`, phone: `+53 5${2_000_000 + strangers}` });

describe("pricing", () => {
  test("a code ignores case and spaces, and the mail names it, but not the link that may be passed around", async () => {
    await addDiscount(store, { code: "MAMA10" });
    const { data } = (await quote(await shopper(), { coupon: " mamá 10" })).body;
    expect(data).toMatchObject({
      total: 2100,
      discount: { amount: 200, coupon: { code: "MAMA10", is_applied: true } },
    });
    const placed = await orderOfLines(store, [[rice, 2]], { coupon: "Mama 10", expected_total: 2100 });
    expect(await books(placed)).toMatchObject({ coupon: "MAMA10", discount: { amount: 200 } });
    expect(JSON.stringify(await view(placed))).not.toContain("MAMA10");
    expect((await mails(placed, placed.email))[0]?.text).toContain("Código: MAMA10");
  });

  test.each([
    ["a larger code", { value: 2000 }, 1900, "Te ahorra más que «Rebaja»"],
    ["a smaller code", { value: 500 }, 2100, "Aplicamos «Rebaja»"],
    ["an equal code", { value: 1000 }, 2100, "Aplicamos «Rebaja»"],
    ["free delivery alone", { value: 0, freeDelivery: true }, 2000, "El envío es gratis"],
  ])("%s against an automatic 10 percent", async (_, fields, total, told) => {
    await addDiscount(store);
    const code = await addDiscount(store, { code: "RIVAL", maxUses: 1, ...fields });
    const buyer = await shopper();
    const { data } = (await quote(buyer, { coupon: "RIVAL" })).body;
    expect([data.total, data.discount.coupon.message]).toEqual([total, expect.stringContaining(told)]);
    expect((await orderOf(buyer, await checkOut(buyer, { coupon: "RIVAL" }))).total).toBe(total);
    expect(await usesOf(code)).toBe(total < 2100 ? 1 : 0);
  });

  test("a code that would cost the zone's free delivery more than it saves is kept", async () => {
    await addDiscount(store, { code: "POCO", value: 500 });
    const schedule = { weekdays: [1, 2, 3, 4, 5, 6, 7], lead_days: 1, free_from: 2000 };
    expect((await merchant.send("PUT", "/api/admin/zones/23/schedule", schedule)).status).toBe(200);
    const { data } = (await quote(await shopper(), { coupon: "POCO" })).body;
    expect(data).toMatchObject({ total: 2000, shipping: 0, discount: { coupon: { is_applied: false } } });
  });

  test("below its minimum a code says what is missing, in the shopper's currency", async () => {
    await addDiscount(store, { code: "DESDE", minimumOrder: 2500 });
    const buyer = await shopper(store.visitor({ currency: "CUP" }));
    const { discount, total } = (await quote(buyer, { coupon: "DESDE" })).body.data;
    expect(discount.coupon.message).toMatch(/^Te faltan 2,000\.00\sCUP/);
    expect((await checkOut(buyer, { coupon: "DESDE" })).body.errors.coupon).toEqual([
      discount.coupon.message,
    ]);
    const order = await orderOf(buyer, await checkOut(buyer, { coupon: "DESDE", expected_total: total }));
    expect([order.total, order.coupon]).toEqual([920_000, undefined]);
  });

  test.each([
    [{ isActive: false }, "Ese código no existe"],
    [{ endsAt: new Date(0) }, "ya venció"],
    [{ startsAt: new Date("2100-01-01") }, "todavía no"],
  ])("a code with %j is refused by the cart, the quote and the order", async (fields, text) => {
    await addDiscount(store, { code: "MALO", ...fields });
    const [buyer, coupon] = [await shopper(), "MALO"];
    for (const reply of [
      await hold(buyer, coupon),
      await quote(buyer, { coupon }),
      await checkOut(buyer, { coupon }),
    ])
      expect([reply.status, reply.body.errors.coupon]).toEqual([422, [expect.stringContaining(text)]]);
    expect((await frameOf(buyer)).takes_codes).toBeUndefined();
  });

  test("a code for some products gives its free delivery only to a cart that has one", async () => {
    const coffee = await addProduct(store, "Café");
    await addDiscount(store, {
      code: "CAFE",
      appliesTo: "product",
      targetIds: [coffee.id],
      freeDelivery: true,
    });
    const client = await shopper();
    expect((await quote(client, { coupon: "CAFE" })).body.data).toMatchObject({
      total: 2300,
      discount: { coupon: { is_applied: false, message: expect.stringContaining("no rebaja esta compra") } },
    });
    await putInCart(client, coffee);
    expect((await quote(client, { coupon: "CAFE" })).body.data.total).toBe(2900);
  });

  test("the cart names no next discount while a code's worth is not known", async () => {
    await addDiscount(store, { kind: "fixed", value: 300, minimumOrder: 4000 });
    await addDiscount(store, { code: "ENVIO", value: 100, freeDelivery: true });
    await addDiscount(store, { code: "CERCA", value: 100, minimumOrder: 2500 });
    const client = await shopper();
    expect((await frameOf(client)).discount.next).toMatchObject({ missing: 2000, amount: 300 });
    for (const code of ["ENVIO", "CERCA"]) {
      await hold(client, code);
      expect((await frameOf(client)).discount).not.toHaveProperty("next");
    }
  });

  test("an amended order keeps its discount's share and its free delivery", async () => {
    await addDiscount(store, { code: "TODO", freeDelivery: true, minimumOrder: 4000 });
    const placed = await orderOfLines(store, [[rice, 4]], { coupon: "TODO" });
    const { version, products } = await books(placed);
    const changes = [{ kind: "quantity", line_id: products[0].id, quantity: 1 }];
    expect((await asMerchant(placed, "amendments", { version, changes })).body.data).toMatchObject({
      total: 900,
      shipmentData: { amount: 0, amountFormatted: "Gratis con el código" },
    });
    const moved = `/api/admin/orders/${placed.id}/delivery-price?province=La Habana&municipality=Cerro`;
    expect(JSON.stringify((await merchant.get(moved)).body)).toContain('"amount":0');
  });
});

describe("uses", () => {
  test.each([
    [2, 1],
    [12, 3],
  ])(
    "of %i shoppers at once, %i get the code, and the rest must accept the new total",
    async (count, maxUses) => {
      const code = await addDiscount(store, { code: "POCOS", maxUses });
      // Different products, so that only the code makes the orders take turns.
      const buyers = [];
      for (let made = 0; made < count; made++) {
        const [client, product] = [store.visitor(), await addProduct(store, "Sal", { stock: 500 })];
        await putInCart(client, product, 2);
        buyers.push({ client, product });
      }
      const tries = await Promise.all(
        buyers.map(async (buyer) => ({
          ...buyer,
          reply: await checkOut(buyer.client, { coupon: "POCOS", expected_total: 2100 }),
        })),
      );
      const late = tries.filter(({ reply }) => reply.status !== 200);
      expect([late.length, await usesOf(code)]).toEqual([count - maxUses, maxUses]);
      for (const { client, product, reply } of late) {
        expect([reply.status, reply.body.data.total, await stockOf(store, product)]).toEqual([
          409, 2300, 500,
        ]);
        expect(reply.body.message).toContain("ya se agotó. El total ahora es");
        const accepted = await checkOut(client, { coupon: "POCOS", expected_total: 2300 });
        expect((await orderOf(client, accepted)).total).toBe(2300);
      }
      expect(await usesOf(code)).toBe(maxUses);
    },
  );

  test("a once-only code works again after a cancellation, and after an order expires unpaid", async () => {
    await addDiscount(store, { code: "UNA", maxUses: 1, maxUsesPerBuyer: 1 });
    const isOffered = async () => (await frameOf(store.visitor())).takes_codes;
    const first = await orderOfLines(store, [[rice, 2]], { coupon: "UNA" });
    expect(await isOffered()).toBeUndefined();
    expect((await first.buyer.post(`${first.link}/cancel`, {})).status).toBe(200);
    expect(await isOffered()).toBe(true);
    await orderOfLines(store, [[rice, 2]], { coupon: "UNA", payment: formId("transfer") });
    expect((await hold(store.visitor(), "UNA")).status).toBe(422);
    await passTime(7 * 24 * 60);
    expect((await view(await orderOfLines(store, [[rice, 2]], { coupon: "UNA" }))).data.total).toBe(2100);
  });

  test("a repeated request gets its order, though that used the code up", async () => {
    const code = await addDiscount(store, { code: "UNA", maxUses: 1, maxUsesPerBuyer: 1 });
    const buyer = await shopper();
    const send = async () => (await checkOut(buyer, { coupon: "UNA" }, "key")).body.order_url;
    expect([await send(), await usesOf(code)]).toEqual([await send(), 1]);
  });

  test("a buyer is the same by account, email or phone", async () => {
    await addDiscount(store, { code: "NUEVO", maxUsesPerBuyer: 1 });
    const [user, first] = [await signedIn(store), stranger()];
    const order = async (client: HttpClient, person: object) =>
      checkOut(await shopper(client), { coupon: "NUEVO", ...stranger(), ...person });
    expect((await order(user, first)).status).toBe(200);
    for (const reply of [
      await hold(user, "NUEVO"),
      await order(user, {}),
      await order(store.visitor(), { email: first.email.toUpperCase() }),
      await order(store.visitor(), { phone: first.phone.slice(4) }),
    ])
      expect(reply.body.errors).toEqual({ coupon: ["Ya usaste el código NUEVO."] });
    expect((await order(store.visitor(), {})).status).toBe(200);
  });

  test("one buyer in four browsers at once uses it once, and the others no longer hold it", async () => {
    const code = await addDiscount(store, { code: "NUEVO", maxUsesPerBuyer: 1 });
    const browsers = await Promise.all([1, 2, 3, 4].map(() => shopper()));
    const fields = { coupon: "NUEVO", expected_total: 2100 };
    for (const browser of browsers) await hold(browser, "NUEVO");
    const replies = await Promise.all(browsers.map((browser) => checkOut(browser, fields)));
    expect(replies.map(({ body }) => body.data?.total).sort()).toEqual([2300, 2300, 2300, undefined]);
    expect([await usesOf(code), browsers.some(({ cookies }) => cookies.has("code"))]).toEqual([1, false]);
  });
});

describe("secrecy", () => {
  test("a browser that sent no code is shown none, and gets no discount from one", async () => {
    const texts = { name: { es: "Secreta" }, description: { es: "Secreta" } };
    await addDiscount(store, { ...texts, code: "SECRETO" });
    await addDiscount(store, { ...texts, code: "SECRETO2", minimumOrder: 2500 });
    await addDiscount(store, { ...texts, code: "SECRETO3", appliesTo: "product", targetIds: [rice.id] });
    const user = await shopper(await signedIn(store));
    await hold(user, "SECRETO");
    const otherPhone = store.visitor();
    await otherPhone.post("/api/login", { email: (await frameOf(user)).user.email, password: TEST_PASSWORD });
    const paths = ["frame", "all-discounts", "cart-discount/rules", "checkout/lists", "checkout/start"];
    for (const path of [...paths, "checkout/quote", "products-for-store", "catalog/offline"]) {
      const { status, body } = await otherPhone.get(`/api/${path}`);
      expect([path, status, /secret/i.test(JSON.stringify(body))]).toEqual([path, 200, false]);
    }
    expect((await quote(otherPhone)).body.data.total).toBe(2300);
    expect((await quote(user, { coupon: "SECRETO3" })).body.data.total).toBe(2100);
  });

  test("a held code outlasts a login, and goes with an order or a logout", async () => {
    await addDiscount(store, { code: "AÑO" });
    const { user } = await signedIn(store);
    const buyer = await shopper();
    const saving = async () => (await frameOf(await shopper(buyer))).discount.amount;
    await hold(buyer, "año");
    await buyer.post("/api/login", { email: user.email, password: TEST_PASSWORD });
    expect(await saving()).toBe(200);
    await checkOut(buyer, { coupon: "AÑO" });
    expect(await saving()).toBe(0);
    await hold(buyer, "año");
    await buyer.post("/api/logout");
    expect(await saving()).toBe(0);
  });

  test("wrong codes count on every route, and past the limit a right one looks the same", async () => {
    await addDiscount(store, { code: "BUENO" });
    await addDiscount(store, { code: "OTRO" });
    const buyer = await shopper();
    for (let times = 0; times < 12; times++) await quote(buyer, { coupon: "BUENO" });
    const inCookie = async (code: string) => {
      buyer.cookies.set("code", code);
      return (await frameOf(buyer)).discount.amount;
    };
    for (const coupon of ["MAL1", "MAL2", "MAL3"])
      for (const reply of [
        await hold(buyer, coupon),
        await quote(buyer, { coupon }),
        await checkOut(buyer, { coupon }),
      ])
        expect(reply.status).toBe(422);
    await inCookie("MAL4");
    for (const coupon of ["MAL5", "OTRO"])
      for (const reply of [
        await hold(buyer, coupon),
        await quote(buyer, { coupon }),
        await checkOut(buyer, { coupon }),
      ])
        expect(reply.status).toBe(429);
    expect([await inCookie("OTRO"), await inCookie("BUENO")]).toEqual([0, 200]);
    expect((await hold(store.visitor(), "OTRO")).status).toBe(200);
    expect((await checkOut(buyer, { coupon: "BUENO" })).status).toBe(200);
  });

  test("new cookies do not renew an address's limit, which ends by itself", async () => {
    await addDiscount(store, { code: "BUENO" });
    const status = async (coupon: string) => (await quote(store.visitor(), { coupon })).status;
    const guesses = await Promise.all(Array.from({ length: 33 }, (_, each) => status(`MAL${each}`)));
    expect([guesses.filter((each) => each === 422).length, await status("BUENO")]).toEqual([30, 429]);
    expect((await hold(store.visitor(), "BUENO", { "X-Forwarded-For": "192.0.2.7" })).status).toBe(200);
    store.advance(HOUR);
    expect(await status("BUENO")).toBe(200);
  });

  test("an order that fails for another reason does not tell whether its email has bought", async () => {
    await addDiscount(store, { code: "NUEVO", maxUsesPerBuyer: 1 });
    const known = stranger();
    await orderOfLines(store, [[rice, 1]], { coupon: "NUEVO", ...known });
    const buyer = await shopper();
    const ask = async (fields: object) => (await checkOut(buyer, { coupon: "NUEVO", ...fields })).body;
    for (const flaw of [{ expected_total: 1 }, { expected_total: 2300 }, { pays_with: 1 }])
      expect(await ask({ ...known, ...flaw })).toEqual(await ask({ ...stranger(), ...flaw }));
    for (let times = 0; times < 5; times++) await ask(known);
    expect((await checkOut(buyer, { coupon: "NUEVO", ...stranger() })).status).toBe(429);
  });
});
