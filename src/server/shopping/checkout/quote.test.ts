import { describe, expect, onTestFinished, test } from "vitest";
import { onlyRow } from "#server/platform/database/database.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { shippingZones } from "#server/terms/zones/tables.ts";
import {
  addCurrency,
  addDiscount,
  addProduct,
  changeProduct,
  checkOut,
  orderOf,
  putInCart,
} from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
const peso = await addCurrency(store, "CUP", "400");
await addDiscount(store);
const ham = await addProduct(store, "Jamón", { price: 4995 });

const inPesos = [{ currency_id: peso.id, value: 100_000 }];
await store.db.delete(shippingZones);
await store.db.insert(shippingZones).values([
  { divisionCode: "23", price: 300, manualPrices: inPesos },
  { divisionCode: "2302", price: 200 },
  { divisionCode: "2502", price: 600 },
]);

async function addForm(fields: Partial<typeof paymentForms.$inferInsert>) {
  const values = { kind: "cash" as const, name: { es: "Pesos" }, description: { es: "En mano" }, ...fields };
  return onlyRow(await store.db.insert(paymentForms).values(values).returning());
}
const pesosOnly = await addForm({ currencyCodes: ["CUC", "CUP"] });
const switchedOff = await addForm({ isActive: false });
const extinct = await addForm({ currencyCodes: ["CUC"] });

async function shopper(cookies = {}) {
  const visitor = store.visitor(cookies);
  await putInCart(visitor, ham);
  return visitor;
}

const HOME = { shipping_method: "home_shipping", province: "La Habana", municipality: "Playa" };
const quote = (visitor: HttpClient, query = {}) =>
  visitor.get(`/api/checkout/quote?${new URLSearchParams(query)}`);

test("the checkout's two calls give what the single routes do", async () => {
  const buyer = await shopper();
  const read = async (path: string) => (await buyer.get(`/api/${path}`)).body.data;
  expect(await read("checkout/lists")).toEqual({
    payment_forms: await read("payforms/active"),
    shipping_methods: await read("shipping-methods"),
    tariff: (await read("shipment-calculations/active")).calculation_data,
    cart_rules: await read("cart-discount/rules"),
  });
  expect(await read("checkout/start")).toEqual({
    repeat: null,
    defaults: null,
    chosen_place: "",
    currencies: await read("currencies/list"),
    quote: await read("checkout/quote"),
    other_quotes: [await read(`checkout/quote?payment=${pesosOnly.id}`)],
  });
});

test("a page's frame gives what the single routes do", async () => {
  const buyer = await shopper({ currency: "CUP", language: "en" });
  await buyer.post("/api/wishlist", { product_id: ham.id });
  const read = async (path: string) => (await buyer.get(`/api/${path}`)).body;
  const best = await buyer.post("/api/cart-discount", { cart_items: [{ product_id: ham.id, quantity: 1 }] });
  expect((await read("frame")).data).toEqual({
    user: null,
    info: (await read("settings/store-info")).data,
    destination: (await read("destination")).data,
    categories: (await read("categories/list")).data,
    has_more_categories: false,
    currencies: (await read("currencies/list")).data,
    currency: (await read("currencies/list")).current_currency,
    cart: await read("cart-items"),
    discount: best.body.data,
    wished_ids: [ham.id],
  });
});

test("frames that are asked for together each hold their own visitor's cart and wishes", async () => {
  const [buyer, wisher] = [await shopper(), store.visitor()];
  await wisher.post("/api/wishlist", { product_id: ham.id });
  const frames = await Promise.all([buyer, wisher, store.visitor()].map((each) => each.get("/api/frame")));
  expect(frames.map(({ body: { data } }) => [data.cart.data.length, data.wished_ids.length])).toEqual([
    [1, 0],
    [0, 1],
    [0, 0],
  ]);
});

test("10% off 49.95 is 5.00 in the cart, the quote and the order", async () => {
  const buyer = await shopper();
  const best = await buyer.post("/api/cart-discount", { cart_items: [{ product_id: ham.id, quantity: 1 }] });
  expect(best.body.data.amount).toBe(500);
  const figures = { subtotal: 4995, discount: { amount: 500 }, currency: "USD" };
  expect((await quote(buyer)).body.data).toMatchObject({ ...figures, shipping: null, total: 4495 });
  expect((await quote(buyer, HOME)).body.data).toMatchObject({ ...figures, shipping: 300, total: 4795 });
  expect(await orderOf(buyer, await checkOut(buyer))).toMatchObject({
    ...figures,
    shipmentData: { amount: 300 },
    total: 4795,
  });
});

test("the store's own claims are true: its lowest price, and no cards while it takes only cash", async () => {
  const info = async (cookies = {}) =>
    (await store.visitor(cookies).get("/api/settings/store-info")).body.data;
  const salt = await addProduct(store, "Sal", { price: 35 });
  await addProduct(store, "Fósforos", { price: 10, stock: 0 });
  expect(await info()).toMatchObject({ lowestPriceFormatted: "$0.35\u00a0USD", takes_cards: false });
  expect((await info({ currency: "CUP" })).lowestPriceFormatted).toBe("140.00\u00a0CUP");

  await addDiscount(store, { appliesTo: "product", targetIds: [salt.id], value: 1500 });
  const { data } = (await store.visitor({ currency: "CUP" }).get("/api/products-for-store/sal")).body;
  expect(data).toMatchObject({ computed_price: 120_00, main_price: 30, percent_off: 15 });
});

test("a line that cannot be bought is shown but not charged", async () => {
  const buyer = await shopper();
  const salt = await addProduct(store, "Sal");
  await putInCart(buyer, salt);
  await changeProduct(store, salt, { stock: 0 });
  expect((await quote(buyer)).body.data).toMatchObject({
    subtotal: 4995,
    items: [{ quantity: 1 }, { problem: { kind: "sold_out" } }],
  });
});

describe("shipping", () => {
  test("the tariff lists only the places that have a price, in the main currency", async () => {
    const { body } = await store.visitor({ currency: "CUP" }).get("/api/shipment-calculations/active");
    expect(body).toMatchObject({ currency: "USD", data: { id: "province_and_municipality" } });
    expect(body.data.calculation_data).toMatchObject([
      { province: "La Habana", price: 300, manual_prices: inPesos, municipalities: { length: 15 } },
      { province: "Matanzas", price: null, municipalities: [{ name: "Cárdenas", price: 600 }] },
    ]);
  });

  test.each([
    ["habana", "VEDADO", "USD", 200],
    ["La Habana", "Playa", "CUP", 100_000],
    ["Matanzas", "Varadero", "CUP", 240_000],
  ])("to %s, %s costs in %s %i", async (province, municipality, currency, shipping) => {
    const { body } = await quote(await shopper({ currency }), { ...HOME, province, municipality });
    expect(body.data).toMatchObject({ shipping, currency });
  });

  test.each([
    [{ province: "" }, "province", "Province and municipality are required"],
    [{ municipality: "" }, "municipality", "Province and municipality are required"],
    [{ province: "Granma" }, "province", "Province not found"],
    [{ province: "Narnia" }, "province", "Province not found"],
    [{ province: "Matanzas", municipality: "Colón" }, "municipality", "Municipality not found"],
    [
      { shipping_method: "local_pickup" },
      "shipping_method",
      "Local pickup is not available yet: we are working on it.",
    ],
  ])("with %j is refused under %s", async (change, field, message) => {
    const buyer = await shopper({ language: "en" });
    expect(await quote(buyer, { ...HOME, ...change })).toMatchObject({
      status: 422,
      body: { errors: { [field]: [message] } },
    });
    expect((await checkOut(buyer, change)).body.errors).toHaveProperty(field);
  });

  test("pickup is off until the store has an address for it, and then it is free", async () => {
    const buyer = await shopper({ language: "en" });
    const methods = async () => (await buyer.get("/api/shipping-methods")).body.data;
    const home = { value: "home_shipping", label: "Home delivery", enabled: true };
    expect(await methods()).toMatchObject([home, { value: "local_pickup", enabled: false }]);

    await store.db.update(storeSettings).set({ pickupAddress: "Calle 23 #456" });
    onTestFinished(async () => void (await store.db.update(storeSettings).set({ pickupAddress: null })));
    expect(await methods()).toMatchObject([home, { description: "Calle 23 #456", enabled: true }]);
    const placed = await checkOut(buyer, {
      shipping_method: "local_pickup",
      province: "",
      municipality: null,
      address: undefined,
    });
    expect((await orderOf(buyer, placed)).shipmentData).toMatchObject({
      label: "Local pickup",
      amount: 0,
      address: "Calle 23 #456",
    });
  });
});

describe("payment forms", () => {
  test("are offered when they are active and take a currency of the store", async () => {
    expect((await store.visitor({ language: "en" }).get("/api/payforms/active")).body.data).toMatchObject([
      { id: 1, name: "Cash on delivery", currencies: ["USD", "CUP"] },
      { id: pesosOnly.id, name: "Pesos", currencies: ["CUP"] },
    ]);
  });

  test.each([switchedOff.id, extinct.id, 999])(
    "that are not offered, such as %i, are refused",
    async (payment) => {
      expect((await checkOut(await shopper(), { payment })).body.errors).toEqual({
        payment: ["Esa forma de pago no está disponible. Elige otra."],
      });
    },
  );

  test("that do not take the visitor's currency quote and charge in their own, once the buyer has seen it", async () => {
    const buyer = await shopper();
    const payment = pesosOnly.id;
    const figures = { currency: "CUP", total: 1_898_200 };
    expect((await quote(buyer, { ...HOME, payment })).body.data).toMatchObject(figures);
    expect(await checkOut(buyer, { payment, expected_total: 4795 })).toMatchObject({
      status: 409,
      body: { data: figures },
    });
    const placed = await checkOut(buyer, {
      payment,
      expected_total: figures.total,
      expected_currency: "CUP",
    });
    expect(await orderOf(buyer, placed)).toMatchObject({ ...figures, totalFormatted: "18,982.00\u00a0CUP" });
  });
});
