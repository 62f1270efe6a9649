import { expect, test } from "vitest";
import { changeLog } from "#server/people/change-log/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addCurrency, addProduct, checkOut, orderOf, putInCart } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
const owner = await signedIn(store, { role: "owner" });
const rice = await addProduct(store, "Arroz", { price: 0, isFree: true });
await addCurrency(store, "CUP", "400");

const put = (path: string, body: object) => owner.send("PUT", `/api/admin${path}`, body);
const board = async () => (await owner.get("/api/admin/zones")).body;
const cover = async (provinces: string[], price?: number) =>
  put("/zones", { provinces, price, version: (await board()).version });

async function setPrices(code: string, prices: object) {
  const { data } = (await owner.get(`/api/admin/zones/${code.slice(0, 2)}`)).body;
  const { version } = [data, ...data.municipalities].find((zone) => zone.code === code);
  return put(`/zones/${code}`, { version, ...prices });
}

async function offered(): Promise<Record<string, string[]>> {
  const tariff: { province: string; municipalities: { name: string }[] }[] = (
    await store.visitor().get("/api/shipment-calculations/active")
  ).body.data.calculation_data;
  return Object.fromEntries(
    tariff.map((entry) => [entry.province, entry.municipalities.map(({ name }) => name)]),
  );
}

/** What an order of a free product comes to, or why it is refused. */
async function charge(fields: object = {}, currency = "USD"): Promise<unknown> {
  const buyer = store.visitor({ currency });
  await putInCart(buyer, rice);
  const placed = await checkOut(buyer, fields);
  return placed.body.errors ?? (await orderOf(buyer, placed)).total;
}

test("a new store narrows its delivery to two provinces in one call", async () => {
  const { body } = await cover(["23", "25"], 300);
  expect(Object.keys(await offered())).toEqual(["La Habana", "Matanzas"]);
  expect(body.data[0]).toMatchObject({
    name: "Pinar del Río",
    price: null,
    is_paused: false,
    served_count: 0,
  });
  expect(await charge()).toBe(300);
  expect((await cover(["23", "21"])).body.errors.price[0]).toContain("Pinar del Río");
});

test("a municipality's price wins over its province's, and a manual one over the converted", async () => {
  await setPrices("2301", { price: 200 });
  expect([await charge(), await charge({}, "CUP")]).toEqual([200, 800_00]);
  await setPrices("2301", { price: 200, manual_prices: { CUP: 750_00 } });
  expect([await charge({}, "CUP"), await charge({ municipality: "Cerro" }, "CUP")]).toEqual([
    750_00, 1200_00,
  ]);
  expect((await board()).data[2]).toMatchObject({ served_count: 15, price_range: { min: 200, max: 300 } });
});

test.each([
  ["2301", "municipality", "Playa"],
  ["23", "province", "La Habana"],
])("pausing %s takes it out of checkout, and resuming brings its prices back", async (code, field, name) => {
  await put(`/zones/${code}/pause`, { is_paused: true });
  expect(Object.values(await offered()).flat()).not.toContain("Playa");
  expect(await charge()).toEqual({ [field]: [`Por ahora no hacemos entregas en ${name}.`] });
  await put(`/zones/${code}/pause`, { is_paused: false });
  expect(await charge({}, "CUP")).toBe(750_00);
});

test("a province that is left out keeps its prices for when it is chosen again", async () => {
  await cover(["25"]);
  expect(Object.keys(await offered())).toEqual(["Matanzas"]);
  await cover(["23", "25"]);
  expect([await charge(), await charge({ municipality: "Cerro" })]).toEqual([200, 300]);
});

test.each([
  ["23", { price: -1 }, "price"],
  ["23", { price: 1, manual_prices: { USD: 1 } }, "manual_prices.USD"],
  ["23", { price: 1, manual_prices: { EUR: 1 } }, "manual_prices.EUR"],
  ["2101", { manual_prices: { CUP: 1 } }, "price"],
])("zone %s refuses %j", async (code, prices, field) => {
  expect(Object.keys((await setPrices(code, prices)).body.errors)).toEqual([field]);
});

test("of two edits from one version, one is refused; one that changes nothing is not logged", async () => {
  const { version } = (await board()).data[0];
  const replies = await Promise.all([700, 800].map((price) => put("/zones/21", { price, version })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  const logged = await store.db.$count(changeLog);
  await setPrices("21", { price: (await board()).data[0].price });
  expect(await store.db.$count(changeLog)).toBe(logged);
});

test("pickup can be chosen while it has an address", async () => {
  const set = async (address: string | null) =>
    put("/pickup", { address, version: (await board()).pickup.version });
  expect((await set(" ")).status).toBe(422);
  await set("Calle 23 #456");
  expect(await charge({ shipping_method: "local_pickup" })).toBe(0);
  await set(null);
  expect(await charge({ shipping_method: "local_pickup" })).toHaveProperty("shipping_method");
});
