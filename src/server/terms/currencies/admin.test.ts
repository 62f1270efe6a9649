import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { eq } from "drizzle-orm";
import { afterAll, describe, expect, test, vi } from "vitest";
import type { AdminCurrency } from "#contract/admin/currencies.ts";
import { HOUR } from "#domain/time/durations.ts";
import { products } from "#server/catalog/products/tables.ts";
import { catalogCacheOf, currentCatalog } from "#server/catalog/shelf/snapshot.ts";
import { changeLog } from "#server/people/change-log/tables.ts";
import { onlyRow } from "#server/platform/database/database.ts";
import { signedIn } from "#server/testing/accounts.ts";
import {
  addDiscount,
  addProduct,
  changeProduct,
  checkOut,
  orderOf,
  putInCart,
} from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { Uploader } from "#server/testing/uploader.ts";
import { discounts } from "../discounts/tables.ts";
import { paymentForms } from "../payment-forms/tables.ts";
import { shippingZones } from "../zones/tables.ts";
import { followRates } from "./follow.ts";

const TOKEN = "secret.token-123";

/** Stands in for both sources. */
const source = { status: 200, body: "", calls: [] as (string | undefined)[][] };
const standIn = createServer(({ url, headers }, response) => {
  source.calls.push([url, headers.authorization]);
  response.writeHead(source.status).end(source.body);
}).listen(0, "127.0.0.1");
await once(standIn, "listening");
afterAll(() => void standIn.close());
const address = `http://127.0.0.1:${(standIn.address() as AddressInfo).port}`;

const store = await startTestStore({ settings: { ELTOQUE_URL: address, CENTRAL_BANK_URL: address } });
const owner = await signedIn(store, { role: "owner", language: "en" });
const PATH = "/api/admin/currencies";

const looks = (code: string) => ({ short_name: code, name: { es: code }, symbol: code, position: "back" });
const add = (code: string, rate: string, unit = "USD") => owner.post(PATH, { ...looks(code), rate, unit });

async function read(code: string): Promise<AdminCurrency> {
  return (await owner.get(PATH)).body.data.find((currency: AdminCurrency) => currency.short_name === code);
}

async function act(method: string, code: string, suffix: string, fields: object = {}) {
  const currency = await read(code);
  return owner.send(method, `${PATH}/${currency.id}${suffix}`, { ...currency, unit: "USD", ...fields });
}

async function shelfPrice(slug: string, currency: string): Promise<number> {
  const { data } = (await store.visitor({ currency }).get("/api/products-for-store")).body.data;
  return data.find((product: { slug: string }) => product.slug === slug).computed_price;
}

test("a new store swaps its only currency, with no rate, until it has a price", async () => {
  const swap = (code: string) => owner.send("PUT", "/api/admin/main-currency", looks(code));
  expect((await swap("cup")).body).toMatchObject({
    has_prices: false,
    data: [{ short_name: "CUP", main: true }],
  });
  await swap("USD");
  await addProduct(store, "Sal", { price: 200 });
  expect((await swap("EUR")).status).toBe(409);
});

test("a new rate changes the shelf and leaves older orders alone", async () => {
  await add("CUP", "350");
  const buyer = store.visitor({ currency: "CUP" });
  await putInCart(buyer, await addProduct(store, "Arroz", { price: 200 }));
  const placed = await checkOut(buyer);
  expect((await act("PUT", "CUP", "/rate", { rate: "400" })).status).toBe(200);
  expect(await shelfPrice("arroz", "CUP")).toBe(800_00);
  expect((await orderOf(buyer, placed)).total).toBe(700_00);
  expect((await store.db.select().from(changeLog).orderBy(changeLog.id)).at(-1)?.fields).toMatchObject([
    { from: "1\u00a0USD = 350\u00a0CUP", to: "1\u00a0USD = 400\u00a0CUP" },
  ]);
});

test("a typo waits for confirmation, and a stale screen overwrites nothing", async () => {
  const { version } = await read("CUP");
  expect((await act("PUT", "CUP", "/rate", { rate: "36,75" })).body.errors.confirm[0]).toContain("36.75");
  expect((await read("CUP")).exchange_rate).toBe("400");
  await act("PUT", "CUP", "/rate", { rate: "36,75", confirm: true });
  const stale = await act("PUT", "CUP", "/rate", { rate: "40", version });
  expect(stale).toMatchObject({ status: 409, body: { current: { exchange_rate: "36.75" } } });
  await act("PUT", "CUP", "/rate", { rate: "400", confirm: true });
});

test.each([
  ["CUP", "1", "USD", "short_name"],
  ["C$", "1", "USD", "short_name"],
  ["CAD", "0", "USD", "rate"],
  ["ARS", "1,250", "USD", "rate"],
  ["ARS", "1.250", "USD", "rate"],
  ["ARS", "1,255", "USD", "rate"],
  ["CAD", "1.4", "CUP", "unit"],
])("adding %s at %s for one %s is refused for its %s", async (code, rate, unit, field) => {
  expect(Object.keys((await add(code, rate, unit)).body.errors)).toEqual([field]);
});

test("removing a currency clears what names it, but never empties a payment form", async () => {
  await add("MLC", "1.2");
  const { id } = await read("MLC");
  await store.db.update(shippingZones).set({ manualPrices: [{ currency_id: id, value: 5 }] });
  await store.db.update(paymentForms).set({ currencyCodes: ["MLC"] });
  expect((await act("DELETE", "MLC", "")).body.message).toContain("“Efectivo al recibir” takes only MLC");
  await store.db.update(paymentForms).set({ currencyCodes: ["MLC", "CUP", "USD"], expiresAfterMinutes: 60 });

  const buyer = store.visitor({ currency: "MLC" });
  await putInCart(buyer, await addProduct(store, "Pan"));
  const order = await orderOf(buyer, await checkOut(buyer));
  expect((await act("DELETE", "MLC", "")).body.message).toContain("still waiting to be paid in MLC");
  await owner.post(`/api/admin/orders/${order.id}/state`, { state: "cancelled" });

  expect((await act("DELETE", "MLC", "")).status).toBe(200);
  expect(onlyRow(await store.db.select().from(paymentForms)).currencyCodes).toEqual(["CUP", "USD"]);
  expect((await store.db.select().from(shippingZones)).flatMap((zone) => zone.manualPrices)).toEqual([]);
  expect((await act("DELETE", "USD", "")).status).toBe(409);
});

describe("following a source", () => {
  const mails = async () =>
    (await store.mailbox(owner.user.email)).filter(({ subject }) => subject.includes("rate"));

  async function anHourLater(body: unknown, status = 200): Promise<AdminCurrency> {
    Object.assign(source, {
      status,
      body: typeof body === "string" ? body : JSON.stringify(body),
      calls: [],
    });
    store.advance(HOUR);
    await Promise.all([followRates(store), followRates(store)]);
    return read("CUP");
  }

  test("nothing is asked until the owner chooses it, and elTOQUE needs its token", async () => {
    await anHourLater({});
    expect(source.calls).toEqual([]);
    expect((await act("PUT", "CUP", "", { source: "eltoque" })).body.errors).toHaveProperty("token");
  });

  test("one call an hour sets every follower, with its margin, and the token stays inside", async () => {
    await add("EUR", "0.9");
    const saved = await act("PUT", "CUP", "", { source: "eltoque", token: TOKEN, margin: 250 });
    await act("PUT", "EUR", "", { source: "eltoque" });
    expect((await anHourLater({ tasas: { USD: 410, ECU: 450.0000000000001 } })).exchange_rate).toBe("420.25");
    expect((await read("EUR")).exchange_rate).toBe("0.911111");
    expect(source.calls).toEqual([["/v1/trmi", `Bearer ${TOKEN}`]]);
    expect(JSON.stringify([saved.body, await store.db.select().from(changeLog)])).not.toContain(TOKEN);
  });

  test.each([
    ["missing", { tasas: {} }, 200],
    ["missing", { tasas: { USD: 0, ECU: [450] } }, 200],
    ["unreachable", "<html>", 200],
    ["unreachable", {}, 429],
    ["refused", {}, 401],
  ])(
    "a reply that is %s (%j, %i) changes nothing, and the owner has one mail",
    async (kind, body, status) => {
      expect(await anHourLater(body, status)).toMatchObject({ exchange_rate: "420.25", problem: { kind } });
      expect(await mails()).toHaveLength(1);
    },
  );

  test("a reply past the size limit is not read", async () => {
    const huge = { tasas: { USD: 411, ECU: 450 }, padding: "x".repeat(1_100_000) };
    expect((await anHourLater(huge)).problem?.kind).toBe("unreachable");
  });

  test("a good reply clears the problem, and a second outage that day sends no mail", async () => {
    expect((await anHourLater({ tasas: { USD: 410, ECU: 450 } })).problem).toBeNull();
    await anHourLater("", 500);
    expect(await mails()).toHaveLength(1);
  });

  test("a jump waits through an outage, with one mail, until the owner accepts it", async () => {
    const jump = { tasas: { USD: 500, ECU: 550 } };
    await anHourLater(jump);
    await anHourLater("", 500);
    const { exchange_rate, problem } = await anHourLater(jump);
    expect(exchange_rate).toBe("420.25");
    expect((await mails()).slice(1)).toMatchObject([{ text: expect.stringContaining("512.5") }]);
    await act("PUT", "CUP", "/rate", { ...problem?.quote, confirm: true });
    expect(await read("CUP")).toMatchObject({ exchange_rate: "512.5", problem: null });
  });

  test("the central bank's floating rate is taken on demand, and it gets no token", async () => {
    await act("PUT", "CUP", "", { source: "central_bank", margin: 0 });
    const tasas = [{ codigoMoneda: "USD", tasaOficial: 24, tasaPublica: 120, tasaEspecial: 490 }];
    Object.assign(source, { body: JSON.stringify({ tasas }), calls: [] });
    await act("POST", "CUP", "/refresh");
    expect((await read("CUP")).exchange_rate).toBe("490");
    expect(source.calls).toEqual([["/v1/tasas-de-cambio/activas", undefined]]);
  });
});

test("a new main currency converts every amount at once, and no order", async () => {
  const coffee = await addProduct(store, "Café", { price: 199, salePrice: 150 });
  const fixed = await addDiscount(store, { kind: "fixed", value: 100, minimumOrder: 300 });
  const percent = await addDiscount(store, { isActive: false });
  const manualPrices = [{ currency_id: (await read("CUP")).id, value: 1400_00 }];
  await store.db.update(shippingZones).set({ price: 300 });
  await store.db.update(shippingZones).set({ manualPrices }).where(eq(shippingZones.divisionCode, "23"));
  await store.db.insert(shippingZones).values({ divisionCode: "2301", price: 200 });
  const buyer = store.visitor({ currency: "CUP" });
  await putInCart(buyer, coffee, 3);
  const placed = await checkOut(buyer);
  const before = await orderOf(buyer, placed);
  await putInCart(buyer, coffee, 3);
  const cart = (await buyer.get("/api/cart-items")).body;

  expect((await act("POST", "CUP", "/make-main")).body.errors).toHaveProperty("convert");
  expect((await act("POST", "CUP", "/make-main", { convert: true })).body.data).toMatchObject([
    { short_name: "CUP", main: true, exchange_rate: "1", source: null },
    { quote: { unit: "USD", rate: "490", currency: "CUP" }, source: "central_bank" },
    { quote: { unit: "EUR", rate: "538.9999461", currency: "CUP" } },
  ]);
  expect(await store.db.select().from(products).where(eq(products.id, coffee.id))).toMatchObject([
    { price: 975_10, salePrice: 735_00 },
  ]);
  expect(await store.db.select().from(discounts).orderBy(discounts.id)).toEqual([
    { ...fixed, value: 490_00, minimumOrder: 1470_00 },
    percent,
  ]);
  expect(await shelfPrice("cafe", "USD")).toBe(150);
  cart.data[0].product.main_price = undefined;
  expect((await buyer.get("/api/cart-items")).body).toEqual(cart);
  expect(await orderOf(buyer, placed)).toEqual(before);
  expect((await orderOf(buyer, await checkOut(buyer))).total).toBe(before.total);
});

test("going back is refused whole if a price would become zero, and otherwise restores the rate", async () => {
  const sweet = await addProduct(store, "Caramelo", { price: 100 });
  expect((await act("POST", "USD", "/make-main", { convert: true })).body.message).toContain("“Caramelo”");
  expect(await shelfPrice("arroz", "CUP")).toBe(980_00);
  await changeProduct(store, sweet, { price: 49_00 });
  await act("POST", "USD", "/make-main", { convert: true });
  expect((await read("CUP")).exchange_rate).toBe("490");
  expect(await shelfPrice("arroz", "USD")).toBe(200);
});

describe("what was begun before a change of main currency", () => {
  const makeMain = async (code: string) =>
    expect((await act("POST", code, "/make-main", { convert: true })).status).toBe(200);

  test.each([
    ["products", { name: { es: "Miel" }, price: 500_00 }],
    [
      "discounts",
      { name: { es: "Miel" }, description: { es: "Miel" }, applies_to: "cart", kind: "fixed", value: 500_00 },
    ],
  ])("is refused in a form for new %s", async (kind, fields) => {
    expect(await owner.post(`/api/admin/${kind}`, { ...fields, currency: "CUP" })).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining("now USD") },
    });
    expect((await owner.post(`/api/admin/${kind}`, { ...fields, currency: "USD" })).status).toBe(200);
  });

  test("is previewed again, if it is an import", async () => {
    const uploader = new Uploader(store, owner);
    const { id } = await uploader.preview("nombre,precio\nGuayaba,3");
    await makeMain("CUP");
    expect(await uploader.confirm(id)).toMatchObject({ state: "previewed", summary: { currency: "CUP" } });
    expect(await store.db.$count(products, eq(products.slug, "guayaba"))).toBe(0);
    await makeMain("USD");
  });

  test("is priced on the new terms, if it is an order", async () => {
    const buyer = store.visitor({ currency: "USD" });
    await putInCart(buyer, await addProduct(store, "Café", { price: 300 }));
    const begunWith = await currentCatalog(store);
    await makeMain("CUP");
    vi.spyOn(catalogCacheOf(store.db), "current").mockResolvedValueOnce(begunWith);
    expect(await orderOf(buyer, await checkOut(buyer))).toMatchObject({ subtotal: 300, currency: "USD" });
    await makeMain("USD");
  });

  test("takes its turn with it, if it is a product's edit", async () => {
    const { id } = await addProduct(store, "Mango", { price: 100 });
    const price = { seen: 7, value: 8 };
    for (const code of ["CUP", "USD", "CUP", "USD"]) {
      const edit = async () => {
        for (let round = 0; round < 4; round++)
          expect((await owner.send("PATCH", `/api/admin/products/${id}`, { price })).status).toBe(409);
      };
      await Promise.all([makeMain(code), edit(), edit(), edit()]);
    }
  });
});
