import { beforeEach, describe, expect, test } from "vitest";
import { discounts } from "#server/terms/discounts/tables.ts";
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

describe("a code", () => {
  const quote = async (lines: object[], fields: object) =>
    (await staff.post("/api/admin/orders/quote", { lines, shipping_method: "counter", ...fields })).body.data;
  const hasCodes = async () => (await staff.get("/api/admin/selling")).body.data.has_codes;
  beforeEach(async () => void (await store.db.delete(discounts)));

  test("of 1 off from 50 stops applying when a draft of 29 and 35 loses the 35", async () => {
    expect(await hasCodes()).toBe(false);
    await addDiscount(store, { code: "UNO", kind: "fixed", value: 100, minimumOrder: 5000 });
    expect(await hasCodes()).toBe(true);
    const ham = one(await addProduct(store, "Jamón", { price: 2900 }));
    const rum = one(await addProduct(store, "Ron", { price: 3500 }));
    const coupon = " u no";
    expect(await quote([ham, rum], { coupon })).toMatchObject({ total: 6300, coupon: { is_applied: true } });
    expect(await quote([ham], { coupon })).toMatchObject({
      total: 2900,
      coupon: { is_applied: false, is_refused: false, message: expect.stringContaining("21.00") },
    });
    expect((await sell([ham], { coupon, expected_total: 2800 })).status).toBe(409);
    const { data } = (await sell([ham], { coupon })).body;
    expect([data.total, data.discount, data.coupon]).toEqual([2900, null, undefined]);
    expect((await sell([ham, rum], { coupon }, staff)).body.data).toMatchObject({
      total: 6300,
      coupon: "UNO",
    });
  });

  test("that is unknown or used up is told in the quote, and refuses the order", async () => {
    await addDiscount(store, { code: "UNICO", maxUses: 1 });
    const both = await Promise.all([1, 2].map(() => sell([one(rice)], { coupon: "UNICO" })));
    expect(both.map(({ status }) => status).sort()).toEqual([200, 422]);
    for (const coupon of ["UNICO", "OTRO"]) {
      expect(await quote([one(rice)], { coupon })).toMatchObject({
        total: 1000,
        coupon: { is_refused: true },
      });
      expect((await sell([one(rice)], { coupon })).body.errors).toHaveProperty("coupon");
    }
    expect((await merchant.get("/api/admin/discounts")).body.data).toMatchObject([{ state: "used_up" }]);
  });

  test("with a limit for each buyer needs a customer, and gives a typed delivery free", async () => {
    await addDiscount(store, { code: "HOLA", maxUsesPerBuyer: 1, freeDelivery: true });
    const refusal = async (fields: object) =>
      (await sell([one(rice)], { coupon: "HOLA", ...fields })).body.errors.coupon[0];
    expect(await refusal({})).toContain("Añade el cliente");
    const { data } = (await sell([one(rice)], { coupon: "HOLA", ...home, shipping: 700, discount: 50 })).body;
    expect(data).toMatchObject({ total: 850, shipmentData: { amount: 0 } });
    expect(await refusal({ name: "Cari", phone: "+53 5123 4567" })).toContain("Este cliente ya usó");

    const quoted = async (customer_phone?: string) => {
      const asked = { lines: [one(rice)], shipping_method: "counter", coupon: "HOLA", customer_phone };
      const { total, coupon } = (await staff.post("/api/admin/orders/quote", asked)).body.data;
      return `${total} ${coupon.message}`;
    };
    expect(await quoted()).toMatch(/^900 .*Añade el cliente/);
    expect(await quoted("5 123 4567")).toMatch(/^1000 Este cliente ya usó/);
    expect(await quoted("5 999 0000")).toMatch(/^900 Código HOLA aplicado/);
  });

  test("adds up its sales in each currency, and its orders outlast its change and its end", async () => {
    const { id } = await addDiscount(store, { code: "MAMA" });
    const path = `/api/admin/discounts/${id}`;
    const { version } = (await merchant.get(path)).body.data;
    const ids: number[] = [];
    for (const fields of [{}, {}, { currency: "CUP" }, home])
      ids.unshift((await sell([one(rice)], { coupon: "MAMA", ...fields })).body.data.id);
    await merchant.post(`/api/admin/orders/${ids[0]}/state`, { state: "cancelled" });
    const listed = async () => (await staff.get(`/api/admin/orders?coupon_id=${id}`)).body.data.data;
    const before = await listed();
    expect(before.map((order: { id: number }) => order.id)).toEqual(ids);

    const texts = { name: { es: "Papá" }, description: { es: "Otra" } };
    const edit = { ...texts, applies_to: "cart", kind: "percent", value: 5000, code: "PAPA", version };
    expect((await merchant.send("PUT", path, edit)).body.data).toMatchObject({
      uses: 3,
      sales: [
        { amount: 1800, currency: "USD" },
        { amount: 3600_00, currency: "CUP" },
      ],
    });
    await merchant.delete(path);
    expect(await listed()).toEqual(before);
    expect((await staff.get(`/api/admin/orders/${ids[3]}`)).body.data).toMatchObject({
      total: 900,
      coupon: "MAMA",
    });
  });
});
