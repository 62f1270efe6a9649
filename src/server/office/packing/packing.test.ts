import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import type { Substitute } from "#contract/admin/packing.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { shippingZones } from "#server/terms/zones/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addCategory, addProduct, changeProduct } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { orderOfLines, type TestOrder } from "#server/testing/payments.ts";

const { store, books, rice, asMerchant } = await startPayingStore();
const staff = await signedIn(store, { role: "staff" });

const categoryId = (await addCategory(store, "Despensa")).id;
const inPantry = (name: string, fields: Parameters<typeof addProduct>[2]) =>
  addProduct(store, name, { categoryId, ...fields });
const picture = "0123456789abcdef";
const oil = await inPantry("Aceite de soya, 1 L", { price: 300, stock: 50, family: "Cocinero" });
await inPantry("Vinagre, 500 ml", { price: 290 });
await inPantry("Atún en aceite, 170 g", { price: 100 });
await inPantry("Aceite de maíz, 1 L", { price: 300, stock: 0 });
await inPantry("Aceite de coco, 1 L", { price: 300, isPublished: false });
const sunflower = await inPantry("Aceite de girasol, 500 ml", {
  ...{ price: 200, cost: 123, stock: 9, pictures: [{ id: picture }] },
  tiers: [{ from: 6, price: 150 }],
});
await inPantry("Cocinero, botella de 1 L", { price: 900, family: "Cocinero" });
const box = await inPantry("Aceite de girasol, caja de 3", { price: 550, parts: [[sunflower, 3]] });
const combo = await inPantry("Combo de aceite y arroz", {
  parts: [
    [oil, 1],
    [rice, 2],
  ],
});

async function ask(placed: TestOrder, query: Record<string, string> = {}, line: number | null = 0) {
  const line_id = line === null ? "" : (await books(placed)).products[line].id;
  return staff.get(
    `/api/admin/orders/${placed.id}/substitutes?${new URLSearchParams({ line_id, ...query })}`,
  );
}
const found = async (...question: Parameters<typeof ask>): Promise<Substitute[]> =>
  (await ask(...question)).body.data;
const namesOf = (products: Substitute[]): string[] => products.map(({ name }) => name);
const sunflowerIn = (products: Substitute[]) => products.find(({ id }) => id === sunflower.id);

/** Placed at 400 CUP to the dollar, which has since gone to 500. */
async function orderInPesos(): Promise<TestOrder> {
  const setRate = (exchangeRate: string) =>
    store.db.update(currencies).set({ exchangeRate }).where(eq(currencies.code, "CUP"));
  await setRate("400");
  const placed = await orderOfLines(store, [[oil, 1]], {}, store.visitor({ currency: "CUP" }));
  await setRate("500");
  return placed;
}

describe("substitutes", () => {
  test("are the family, then the same goods, then the category, and only what can be sold", async () => {
    const proposed = await found(await orderOfLines(store, [[oil, 2]]));
    const names = namesOf(proposed);
    expect(proposed.map(({ is_similar }) => is_similar)).toEqual([true, true, true, false, false]);
    expect(names[0]).toBe("Cocinero, botella de 1 L");
    expect(names.slice(1, 3).sort()).toEqual(["Aceite de girasol, 500 ml", "Aceite de girasol, caja de 3"]);
    expect(names.slice(3)).toEqual(["Vinagre, 500 ml", "Atún en aceite, 170 g"]);
  });

  test("have today's stock and price at the order's rate, a quantity for what is missing, and no cost", async () => {
    const placed = await orderInPesos();
    await changeProduct(store, sunflower, { stock: 7 });
    expect(sunflowerIn(await found(placed))).toEqual({
      id: sunflower.id,
      name: "Aceite de girasol, 500 ml",
      image: `/media/${picture}-720.webp`,
      is_similar: true,
      stock: 7,
      computed_price: 80_000,
      tiers: [{ from: 6, price: 60_000 }],
      quantity: 2,
    });
    expect(sunflowerIn(await found(placed, { quantity: "3" }))?.quantity).toBe(6);
    expect(sunflowerIn(await found(placed, { quantity: "5" }))?.quantity).toBe(7);
  });

  test("for a part are never combos, and share the stock among the line's combos", async () => {
    const placed = await orderOfLines(store, [[combo, 4]]);
    await changeProduct(store, sunflower, { stock: 7 });
    const proposed = await found(placed, { position: "0" });
    expect(namesOf(proposed).slice(0, 3)).toEqual([
      "Cocinero, botella de 1 L",
      "Aceite de girasol, 500 ml",
      "Vinagre, 500 ml",
    ]);
    expect(sunflowerIn(proposed)?.quantity).toBe(1);
    expect(namesOf(await found(placed, { position: "0", search: "girasol" }))).toEqual([
      "Aceite de girasol, 500 ml",
    ]);
    expect((await ask(placed, { position: "2" })).body.errors).toEqual({
      position: ["«Combo de aceite y arroz» no lleva ese producto."],
    });
  });

  test("are found for a product that has left the store", async () => {
    const gone = await addProduct(store, "Pierna de cerdo", { unit: "lb" });
    await addProduct(store, "Pierna de cerdo ahumada", { unit: "kg" });
    const placed = await orderOfLines(store, [[gone, 4]]);
    await changeProduct(store, gone, { isPublished: false });
    expect(await found(placed)).toMatchObject([
      { name: "Pierna de cerdo ahumada", unit: "kg", stock: null, quantity: 1.8 },
    ]);
  });

  test("with no line are what the words find, one of each", async () => {
    const placed = await orderOfLines(store, [[rice, 1]]);
    expect(await found(placed, { search: "vinagres" }, null)).toMatchObject([
      { name: "Vinagre, 500 ml", quantity: 1 },
    ]);
    expect(await found(placed, {}, null)).toEqual([]);
    const another = (await books(await orderOfLines(store, [[oil, 1]]))).products[0].id;
    expect((await ask(placed, { line_id: another })).status).toBe(422);
    expect((await staff.get("/api/admin/orders/99999/substitutes")).status).toBe(404);
  });
});

test("a place's delivery price is at the order's rate, and null where the store does not deliver", async () => {
  const placed = await orderInPesos();
  await store.db.insert(shippingZones).values([
    { divisionCode: "2302", price: 450 },
    { divisionCode: "2304", price: 450, isPaused: true },
  ]);
  const priceFor = async (municipality: string) => {
    const place = new URLSearchParams({ province: "La Habana", municipality });
    return (await staff.get(`/api/admin/orders/${placed.id}/delivery-price?${place}`)).body.data;
  };
  expect(await priceFor("Plaza de la Revolución")).toEqual({ amount: 180_000, currency: "CUP" });
  expect(await priceFor("La Habana Vieja")).toEqual({ amount: null, currency: "CUP" });
});

test("the order has its goods' pictures, and the sheet its estimates, parts and changes", async () => {
  const pork = await addProduct(store, "Cerdo", { unit: "lb", pictures: [{ id: picture }] });
  const placed = await orderOfLines(store, [
    [pork, 2.5],
    [combo, 2],
  ]);
  const { version, products } = await books(placed);
  const swap = { kind: "part", line_id: products[1].id, position: 0, product_id: sunflower.id, quantity: 1 };
  const image = `/media/${picture}-720.webp`;
  expect(
    (await asMerchant(placed, "amendments", { version, changes: [swap] })).body.data.products,
  ).toMatchObject([{ image }, { parts: [{ image }, {}] }]);
  await asMerchant(placed, "state", { state: "confirmed" });
  const [delivery] = (await staff.get("/api/admin/deliveries")).body.data.municipalities[0].deliveries;
  expect(delivery.products).toEqual([
    { name: "Cerdo", quantity: 2.5, unit: "lb", is_estimate: true },
    {
      name: "Combo de aceite y arroz",
      quantity: 2,
      parts: [
        { name: "Aceite de girasol, 500 ml", quantity: 1 },
        { name: "Arroz", quantity: 2 },
      ],
    },
  ]);
  expect(delivery.changes).toEqual([expect.stringMatching(/^Cambiamos 2 × Aceite de soya/)]);
});

test("a combo with no picture has its collage on the order, as in the shop", async () => {
  const [line] = (await books(await orderOfLines(store, [[box, 1]]))).products;
  const { images } = (await store.visitor().get(`/api/products-for-store/${box.slug}`)).body.data;
  expect(line.image).toMatch(/^\/media\//);
  expect(images).toEqual([line.image]);
});
