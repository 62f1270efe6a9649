import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { signedIn } from "#server/testing/accounts.ts";
import {
  addCurrency,
  addDiscount,
  addProduct,
  checkOut,
  orderOf,
  putInCart,
} from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { currencies } from "../currencies/tables.ts";

const store = await startTestStore();
const owner = await signedIn(store, { role: "owner" });
const can = await addProduct(store, "Lata", { price: 100 });
const peso = await addCurrency(store, "CUP", "400");

const path = (zone: string) => `/api/admin/zones/${zone}/schedule`;
const put = (zone: string, body: object) => owner.send("PUT", path(zone), body);
const { version } = (await owner.get("/api/admin/zones/23")).body.data;
await owner.send("PUT", "/api/admin/zones/23", { price: 300, version });

async function shopper(product: { id: number }, quantity: number, currency = "USD") {
  const buyer = store.visitor({ currency });
  await putInCart(buyer, product, quantity);
  const query = "shipping_method=home_shipping&province=La Habana&municipality=Playa";
  return { buyer, quote: (await buyer.get(`/api/checkout/quote?${query}`)).body.data };
}

test("a municipality shows its province's schedule until it has its own, and a stale edit is refused", async () => {
  const saved = await put("32", { weekdays: [5, 2, 2], lead_days: 1, cutoff: "9:30", capacity: 10 });
  expect(saved.body.data).toMatchObject({
    source: "own",
    weekdays: [2, 5],
    cutoff: "09:30",
    free_from: null,
  });
  const inherited = (await owner.get(path("3201"))).body.data;
  expect(inherited).toMatchObject({ name: "Gibara", source: "province", weekdays: [2, 5] });
  expect((await put("3201", { weekdays: [1], version: inherited.version })).body.data.source).toBe("own");
  expect(await put("3201", { weekdays: [3], version: inherited.version })).toMatchObject({
    status: 409,
    body: { current: { weekdays: [1] } },
  });
  expect(
    (await owner.get("/api/admin/schedules")).body.data.map(({ code }: { code: string }) => code),
  ).toEqual(["32", "3201"]);
});

test("bad values are refused under their fields, and so is a zone that cannot have a schedule", async () => {
  const { body } = await put("23", {
    weekdays: [0],
    lead_days: 31,
    cutoff: "4 pm",
    capacity: 0,
    free_from: -1,
  });
  expect(Object.keys(body.errors)).toEqual(["weekdays.0", "lead_days", "cutoff", "capacity", "free_from"]);
  expect([(await put("99", {})).status, (await put("all", {})).status]).toEqual([404, 404]);
});

test("the minimum and free delivery are met by the subtotal after discounts", async () => {
  await put("23", { minimum_order: 1000, free_from: 2000 });
  const small = await shopper(can, 9);
  expect(small.quote).toMatchObject({
    shipping: 300,
    missing_for_minimum: 100,
    missing_for_free_delivery: 1100,
  });
  expect((await checkOut(small.buyer)).body.errors.cart[0]).toMatch(/^Faltan .*1\.00.* pedido mínimo/);

  await addDiscount(store, { appliesTo: "cart", kind: "fixed", value: 100, minimumOrder: 2000 });
  expect((await shopper(can, 20)).quote).toMatchObject({ total: 2200, missing_for_free_delivery: 100 });
  const { buyer, quote } = await shopper(can, 21);
  expect([quote.shipping, quote.missing_for_free_delivery]).toEqual([0, undefined]);
  const placed = await orderOf(buyer, await checkOut(buyer, { expected_total: 2000 }));
  expect(placed).toMatchObject({ total: 2000, shipmentData: { amount: 0 }, delivery_day: null });
});

test("staff are bound by no minimum, and their orders get free delivery, also at a corrected address", async () => {
  const enter = async (quantity: number) => {
    const { body } = await owner.post("/api/admin/orders", {
      lines: [{ product_id: can.id, quantity }],
      ...{
        shipping_method: "home_shipping",
        province: "La Habana",
        municipality: "Playa",
        address: "Calle 1",
      },
      ...{ name: "Ana", phone: "52223344" },
    });
    const proposed = await owner.get(
      `/api/admin/orders/${body.data.id}/delivery-price?province=La Habana&municipality=Cerro`,
    );
    return [body.data.total, proposed.body.data.amount];
  };
  expect([await enter(1), await enter(21)]).toEqual([
    [400, 300],
    [2000, 0],
  ]);
});

test("a threshold is met in the main currency or as the shopper sees it", async () => {
  await store.db.update(currencies).set({ priceStep: 2500 }).where(eq(currencies.id, peso.id));
  // In steps of 25, 1.03 USD shows as 400 CUP and 0.97 does too. The minimum is 10.00 USD or 4,000 CUP.
  const [dear, cheap] = [
    await addProduct(store, "A", { price: 103 }),
    await addProduct(store, "B", { price: 97 }),
  ];
  const missing = async (product: { id: number }, quantity: number) =>
    (await shopper(product, quantity, "CUP")).quote.missing_for_minimum;
  expect([await missing(cheap, 10), await missing(cheap, 9)]).toEqual([undefined, 400_00]);
  await put("23", { minimum_order: 1030 });
  expect([await missing(dear, 10), await missing(cheap, 10)]).toEqual([undefined, 120_00]);
});

test("a change of main currency converts the thresholds", async () => {
  await put("23", { minimum_order: 1000 });
  const { version } = (await owner.get("/api/admin/currencies")).body.data.find(
    ({ id }: { id: number }) => id === peso.id,
  );
  await owner.post(`/api/admin/currencies/${peso.id}/make-main`, { version, convert: true });
  expect((await owner.get(path("23"))).body).toMatchObject({
    currency: "CUP",
    data: { minimum_order: 4000_00, free_from: null },
  });
  expect((await put("23", { minimum_order: 1000, currency: "USD" })).status).toBe(409);
});
