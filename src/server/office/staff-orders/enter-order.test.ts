import { describe, expect, test } from "vitest";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addDiscount, addProduct, stockOf } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { formId } from "#server/testing/payments.ts";

const { store, merchant, rice } = await startPayingStore();
const staff = await signedIn(store, { role: "staff" });
const one = (product: { id: number }, more = {}) => ({ product_id: product.id, quantity: 1, ...more });
const sell = (lines: object[], fields = {}, who = merchant) =>
  who.post("/api/admin/orders", { lines, shipping_method: "counter", ...fields });
const home = {
  shipping_method: "home_shipping",
  name: "Caridad",
  phone: "51234567",
  province: "La Habana",
  municipality: "Playa",
  address: "Calle 42 #1",
};

describe("a counter sale", () => {
  test("needs no person, is delivered at once, and takes its stock once", async () => {
    const oil = await addProduct(store, "Aceite", { price: 300, stock: 10 });
    const { data } = (await sell([one(oil, { quantity: 3 })], { payment: formId("cash") }, staff)).body;
    expect(data).toMatchObject({
      channel: "counter",
      buyer: null,
      due: 900,
      entered_by: staff.user.name,
      status: { code: "delivered" },
    });
    expect(await stockOf(store, oil)).toBe(7);
    await merchant.post(`/api/admin/orders/${data.id}/payments`, { amount: 900, method: "cash" });
    expect(await stockOf(store, oil)).toBe(7);
  });

  test("takes the scale's weight, and its money with the change", async () => {
    const pork = await addProduct(store, "Cerdo", { price: 240, unit: "lb", step: 1, stock: 5 });
    const tenders = [{ amount: 200_000, currency: "CUP", method: "cash" }];
    const { data } = (await sell([one(pork, { quantity: 1.37 })], { tenders })).body;
    expect(data).toMatchObject({
      total: 329,
      due: 0,
      ledger: [{ change: [{ amount: 68_400, currency: "CUP" }] }],
    });
    expect(await stockOf(store, pork)).toBe(3.63);
  });

  test("stores nothing when its stock, its total or its money is refused", async () => {
    const salt = await addProduct(store, "Sal", { price: 100, stock: 1 });
    expect((await sell([one(salt, { quantity: 2 })])).body.unavailableProducts).toMatchObject([
      { name: "Sal", available: 1 },
    ]);
    expect((await sell([one(salt, { quantity: 0.5 })])).status).toBe(422);
    expect(await sell([one(salt)], { expected_total: 90 })).toMatchObject({
      status: 409,
      body: { data: { total: 100 } },
    });
    expect(
      (await sell([one(salt)], { tenders: [{ amount: 5, currency: "XYZ", method: "cash" }] })).status,
    ).toBe(422);
    expect(await stockOf(store, salt)).toBe(1);
  });
});

describe("a chat's order", () => {
  test("asks only for what its delivery needs", async () => {
    const gaps = async (shipping_method: string) =>
      Object.keys((await sell([one(rice)], { shipping_method })).body.errors);
    expect(await gaps("home_shipping")).toEqual(["name", "phone", "province", "municipality", "address"]);
    expect(await gaps("local_pickup")).toEqual(["name", "phone"]);
  });

  test("takes a recipient who is named alone for its buyer", async () => {
    const { name, phone, ...place } = home;
    const { data } = (await sell([one(rice)], { ...place, beneficiary_name: name, beneficiary_phone: phone }))
      .body;
    expect(data).toMatchObject({ buyer: { name, phone: "+5351234567" }, beneficiary: { name } });
  });

  test("is confirmed, can be paid from its link, and leaves its author's account alone", async () => {
    const own = async () =>
      (await Promise.all(["/api/checkout/defaults", "/api/frame"].map((path) => staff.get(path)))).map(
        ({ body }) => body,
      );
    const before = await own();
    const { data } = (await sell([one(rice)], { ...home, payment: formId("transfer") }, staff)).body;
    expect(data).toMatchObject({
      channel: "chat",
      currency: "CUP",
      expires_at: null,
      status: { code: "confirmed" },
    });
    const link = await store.visitor().get(data.order_url.replace("/order/", "/api/order-links/"));
    expect(link.body).toMatchObject({
      data: { beneficiary: { name: "Caridad" } },
      payment: { next: { type: "info" } },
    });
    expect(await own()).toEqual(before);
  });
});

describe("prices", () => {
  test("are the owner's alone to lower, until a limit is set", async () => {
    expect((await sell([one(rice, { unit_price: 999 })], {}, staff)).status).toBe(422);
    expect((await sell([one(rice)], { discount: 1 }, staff)).status).toBe(422);
    expect((await sell([one(rice, { unit_price: 1 })])).body.data.total).toBe(1);
  });

  test("share one limit with the discount, and each change is logged", async () => {
    await store.db.update(storeSettings).set({ staffDiscountLimit: 1000 });
    const ham = await addProduct(store, "Jamón", { price: 1000 });
    const lines = [one(rice, { unit_price: 900 }), one(ham, { unit_price: 1100 })];
    expect((await sell([one(rice, { unit_price: 899 }), one(ham)], {}, staff)).status).toBe(422);
    expect((await sell(lines, { discount: 101 }, staff)).body.errors.discount[0]).toContain("1.00");
    expect((await sell(lines, { discount: 100 }, staff)).body.data).toMatchObject({
      total: 1900,
      discount: { amount: 100 },
    });
    const [logged] = (await merchant.get("/api/admin/log")).body.data.data;
    expect(logged.fields).toMatchObject([
      { from: "10.00 USD", to: "9.00 USD" },
      { from: "10.00 USD", to: "11.00 USD" },
      { to: "1.00 USD" },
    ]);
  });

  test("lose a discount whose threshold the lines no longer reach", async () => {
    await addDiscount(store, { kind: "fixed", value: 100, minimumOrder: 5000 });
    const [small, large] = [
      await addProduct(store, "Ron", { price: 2900 }),
      await addProduct(store, "Queso", { price: 3500 }),
    ];
    const quote = await merchant.post("/api/admin/orders/quote", {
      lines: [one(small), one(large)],
      shipping_method: "counter",
    });
    expect(quote.body.data).toMatchObject({ total: 6300, store_discount: { amount: 100 }, discount: 0 });
    expect((await sell([one(small)])).body.data.total).toBe(2900);
  });
});
