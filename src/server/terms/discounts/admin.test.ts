import { beforeEach, describe, expect, test } from "vitest";
import { MINUTE } from "#domain/time/durations.ts";
import { addDays, endOfHavanaDay, havanaDay } from "#domain/time/havana-time.ts";
import { changeLog } from "#server/people/change-log/tables.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import { addCategory, addProduct, checkOut, orderOf, putInCart } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { discounts } from "./tables.ts";

const store = await startTestStore();
const owner = await signedIn(store, { role: "owner" });
const drinks = await addCategory(store, "Bebidas");
const coffee = await addProduct(store, "Café", { price: 4308, categoryId: drinks.id });
const PATH = "/api/admin/discounts";

const TEXTS = { name: { es: "Rebaja" }, description: { es: "Una rebaja" } };
const TWENTY_OFF = { ...TEXTS, applies_to: "cart", kind: "percent", value: 2000 };
const create = (fields: object = {}) => owner.post(PATH, { ...TWENTY_OFF, ...fields });

async function priced(quantity: number): Promise<{ unit: number; total: number }> {
  const buyer = store.visitor();
  await putInCart(buyer, coffee, quantity);
  const [product] = (await buyer.get("/api/products-for-store")).body.data.data;
  const [line] = (await buyer.get("/api/cart-items")).body.data;
  expect(line.product.computed_price).toBe(product.computed_price);
  return { unit: product.computed_price, total: (await orderOf(buyer, await checkOut(buyer))).total };
}

beforeEach(async () => {
  await store.db.delete(discounts);
});

test.each([
  [{ applies_to: "product", target_ids: [coffee.id] }, 36, 3446, 1240_56],
  [{ applies_to: "category", target_ids: [drinks.id], kind: "fixed", value: 308 }, 2, 4000, 80_00],
  [{ applies_to: "product", target_ids: [coffee.id], minimum_order: 50_00 }, 2, 4308, 68_93],
  [{ kind: "fixed", value: 300, minimum_order: 43_08 }, 1, 4308, 40_08],
  [{ kind: "fixed", value: 300, minimum_order: 43_09 }, 1, 4308, 43_08],
  [{ kind: "fixed", value: 100_00 }, 1, 4308, 0],
  [{ applies_to: "category", target_ids: [drinks.id], kind: "fixed", value: 50_00 }, 1, 4308, 43_08],
  [{ applies_to: "product", target_ids: [coffee.id], value: 10_000 }, 1, 0, 0],
  [{ is_active: false }, 1, 4308, 43_08],
])("%j prices %i at %i each on the shelf, and the order at %i", async (fields, quantity, unit, total) => {
  expect((await create(fields)).status).toBe(200);
  expect(await priced(quantity)).toEqual({ unit, total });
});

test.each([
  [{ value: 0 }, "value"],
  [{ value: 10_001 }, "value"],
  [{ applies_to: "category", target_ids: [drinks.id], value: 10_000 }, "value"],
  [{ applies_to: "product" }, "target_ids"],
  [{ applies_to: "category", target_ids: [999] }, "target_ids"],
  [{ starts_on: "2030-05-02", ends_on: "2030-05-01" }, "ends_on"],
  [{ ends_on: "2030-02-30" }, "ends_on"],
])("%j is refused for its %s", async (fields, field) => {
  expect(Object.keys((await create(fields)).body.errors)).toEqual([field]);
});

test("an edit needs the version that was read, and only real changes are logged", async () => {
  await store.db.delete(changeLog);
  const { id, version } = (await create()).body.data;
  const save = (value: number) => owner.send("PUT", `${PATH}/${id}`, { ...TWENTY_OFF, value, version });
  await save(2000);
  await save(1250);
  expect(await save(500)).toMatchObject({ status: 409, body: { current: { value: 1250 } } });
  await owner.delete(`${PATH}/${id}`);
  expect((await owner.get(`${PATH}/${id}`)).status).toBe(404);
  expect(await store.db.select().from(changeLog).orderBy(changeLog.id)).toMatchObject([
    { summary: { es: "Creó el descuento «Rebaja»" } },
    { fields: [{ from: "20%", to: "12.5%" }] },
    { summary: { es: "Eliminó el descuento «Rebaja»" } },
  ]);
});

test("it runs from the start of its first day in Havana to the end of its last", async () => {
  const day = addDays(havanaDay(store.now()), 2);
  expect((await create({ starts_on: day, ends_on: day })).body.data).toMatchObject({
    starts_on: day,
    ends_on: day,
  });
  const seen = async () => [(await owner.get(PATH)).body.data[0].state, (await priced(1)).total];
  expect(await seen()).toEqual(["scheduled", 43_08]);
  store.advance(endOfHavanaDay(day).getTime() - store.now().getTime() - MINUTE);
  await owner.post("/api/login", { email: owner.user.email, password: TEST_PASSWORD });
  expect(await seen()).toEqual(["running", 34_46]);
  store.advance(MINUTE);
  expect(await seen()).toEqual(["ended", 43_08]);
});

describe("a code", () => {
  const LIMITED = { code: " mamá 10", max_uses: 3, max_uses_per_buyer: 1, free_delivery: true };
  const save = ({ id, version }: { id: number; version: string }, fields: object) =>
    owner.send("PUT", `${PATH}/${id}`, { ...TWENTY_OFF, version, ...fields });

  test.each([
    [{ code: "10%" }, "code"],
    [{ code: "vale-para-toda-cuba" }, "code"],
    [{ code: "\u200e" }, "code"],
    [{ free_delivery: true }, "code"],
    [{ max_uses: 5, code: "" }, "code"],
    [{ code: "HOLA", max_uses: 0 }, "max_uses"],
    [{ code: "HOLA", max_uses_per_buyer: 1.5 }, "max_uses_per_buyer"],
    [{ code: "HOLA", value: 0 }, "value"],
  ])("%j is refused for its %s", async (fields, field) => {
    expect(Object.keys((await create(fields)).body.errors)).toEqual([field]);
  });

  test("belongs to one discount, however it is written, and only an owner sees it", async () => {
    const both = await Promise.all(["AÑO 27", "año27"].map((code) => create({ code })));
    expect(both.map(({ body }) => body.data?.link ?? body.errors.code[0]).sort()).toEqual([
      "El código AÑO27 ya es del descuento «Rebaja». Elige otro.",
      `${store.url}/code/A%C3%91O27`,
    ]);
    const delivery = (await create({ code: "ENVIO", value: 0, free_delivery: true })).body.data;
    expect((await save(delivery, { code: "Año27" })).body.errors).toHaveProperty("code");
    expect((await (await signedIn(store, { role: "staff" })).get(PATH)).status).toBe(403);
  });

  test("outlasts a save that does not name it, and goes only when it is cleared", async () => {
    const kept = (await save((await create(LIMITED)).body.data, { value: 2500 })).body.data;
    expect(kept).toMatchObject({ ...LIMITED, code: "MAMA10", value: 2500 });
    expect((await priced(1)).total).toBe(43_08);

    expect((await save(kept, { code: null })).body.errors).toHaveProperty("code");
    await store.db.delete(changeLog);
    await save(kept, {
      value: 2500,
      code: null,
      max_uses: null,
      max_uses_per_buyer: "",
      free_delivery: false,
    });
    expect((await priced(1)).total).toBe(32_31);
    const [logged] = await store.db.select().from(changeLog);
    expect(logged?.fields?.map(({ from }) => from)).toEqual(["MAMA10", { es: "Sí", en: "Yes" }, "3", "1"]);
  });
});
