import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import type { ListedProduct } from "#contract/catalog.ts";
import { MAX_FRAME_CATEGORIES } from "#domain/store/limits.ts";
import { DAY } from "#domain/time/durations.ts";
import { categories } from "#server/catalog/products/tables.ts";
import { orders } from "#server/orders/records/tables.ts";
import {
  addCategory,
  addCurrency,
  addDiscount,
  addProduct,
  checkOut,
  putInCart,
} from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
await addCurrency(store, "CUP", "367.5");
const pantry = await addCategory(store, "Despensa", "Pantry");
const meat = await addCategory(store, "Carnes");
const drafts = await addCategory(store, "Borradores");

const inPantry = (price: number, day: number) => ({
  categoryId: pantry.id,
  price,
  createdAt: new Date(2026, 0, day),
});
await addProduct(store, "Azúcar", { ...inPantry(150, 2), stock: 0 });
const rice = await addProduct(store, "Arroz", {
  ...inPantry(199, 1),
  name: { es: "Arroz", en: "Rice" },
  shortDescription: { es: "Grano largo", en: "Long grain" },
  fullDescription: { es: "Queda desgranado." },
  sku: "DES-77",
  stock: 100,
  pictures: [{ source: "https://example.com/rice.jpg" }, { id: "0123456789abcdef" }],
});
const milk = await addProduct(store, "Leche en polvo", inPantry(900, 4));
const caramel = await addProduct(store, "Dulce de leche", inPantry(1000, 3));
await addDiscount(store, { appliesTo: "product", targetIds: [caramel.id], value: 5000 });
const liver = await addProduct(store, "Hígado de res", { categoryId: meat.id, price: 400 });
const hidden = await addProduct(store, "Arroz secreto", { categoryId: drafts.id, isPublished: false });
for (let size = 1; size <= 7; size++) await addProduct(store, `Vela ${size}`, { stock: 1 });

const get = async (path: string, cookies = {}) => (await store.visitor(cookies).get(`/api/${path}`)).body;
const list = (query: string, cookies = {}) => get(`products-for-store?${query}`, cookies);
const names = ({ data }: { data: ListedProduct[] }) => data.map(({ name }) => name);

test("categories with published products are listed, in English where there is any", async () => {
  expect((await get("categories/list", { language: "en" })).data).toEqual([
    { id: pantry.id, name: "Pantry" },
    { id: meat.id, name: "Carnes" },
  ]);
});

describe("the shop", () => {
  test("has pages of 10, which hold each published product once", async () => {
    const [first, second] = [(await list("")).data, (await list("page=2")).data];
    expect(first).toMatchObject({ total: 12, per_page: 10, current_page: 1, last_page: 2, from: 1, to: 10 });
    expect(second).toMatchObject({ total: 12, current_page: 2, from: 11, to: 12 });
    expect([...names(first), ...names(second)]).toEqual(names((await list("per_page=100")).data));
  });

  test.each([
    ["es", "La página 3 no existe: la última es la 2."],
    ["en", "There is no page 3: the last one is 2."],
  ])("says in %s that a page is past the end", async (language, message) => {
    expect((await list("page=3", { language })).data).toMatchObject({
      data: [],
      total: 12,
      from: null,
      to: null,
      message,
    });
  });

  test("ignores blank filters and the category 'all'", async () => {
    expect(await list("category=all&search=%20&order=&min=&max=&page=")).toEqual(await list(""));
  });

  test("is empty for a category that does not exist", async () => {
    expect(await list("category=999")).toMatchObject({ data: { data: [], total: 0 }, min: 0, max: 0 });
  });

  test.each([
    ["default", ["Arroz", "Leche en polvo", "Dulce de leche", "Azúcar"]],
    ["latest", ["Leche en polvo", "Dulce de leche", "Azúcar", "Arroz"]],
    ["cheapest", ["Azúcar", "Arroz", "Dulce de leche", "Leche en polvo"]],
    ["expensive", ["Leche en polvo", "Dulce de leche", "Arroz", "Azúcar"]],
  ])("sorts a category by %s", async (order, expected) => {
    expect(names((await list(`category=${pantry.id}&order=${order}`)).data)).toEqual(expected);
  });

  test("filters by the price that the visitor sees, ends included, and keeps the slider's bounds", async () => {
    const page = await list(`category=${pantry.id}&min=73133&max=183750`, { currency: "CUP" });
    expect(page).toMatchObject({ min: 55_125, max: 330_750, currency: "CUP" });
    expect(page.data.data).toMatchObject([
      { name: "Arroz", price: 73_133, computed_price: 73_133 },
      { name: "Dulce de leche", price: 367_500, computed_price: 183_750 },
    ]);
  });
});

describe("a search", () => {
  test.each([
    ["higado", liver],
    ["HÍGADO", liver],
    ["carnes", liver],
    ["rice", rice],
    ["des-77", rice],
    ["desgranado", rice],
  ])("for %j has an exact match first", async (text, product) => {
    const [first] = (await list(`search=${encodeURIComponent(text)}`)).data.data;
    expect(first.id).toBe(product.id);
    expect(first.text_rank).toBeGreaterThan(0.001);
  });

  test("puts loose matches last, whatever the order", async () => {
    const { data } = await list("search=leche+en+polvo&order=cheapest");
    expect(names(data)).toEqual(["Leche en polvo", "Dulce de leche"]);
    expect(data.data[1].text_rank).toBeLessThanOrEqual(0.001);
  });

  test("keeps to the category and to what is published", async () => {
    expect(names((await list(`search=leche&category=${meat.id}`)).data)).toEqual([]);
    expect(names((await list("search=arroz")).data)).toEqual(["Arroz"]);
  });
});

describe("a product", () => {
  test("is shown in the visitor's language and currency, with no outside picture", async () => {
    expect(await get("products-for-store/arroz", { language: "en", currency: "CUP" })).toEqual({
      currency: "CUP",
      data: {
        id: rice.id,
        slug: "arroz",
        sku: "DES-77",
        name: "Rice",
        short_description: "Long grain",
        full_description: "Queda desgranado.",
        category: { id: pantry.id, name: "Pantry" },
        price: 73_133,
        main_price: 199,
        computed_price: 73_133,
        images: ["/media/0123456789abcdef-720.webp"],
        in_stock: true,
        stock: 100,
        rating: null,
        recent_comments: [],
      },
    });
  });

  test("with no picture or category has the placeholder", async () => {
    expect((await get("products-for-store/vela-1")).data).toMatchObject({
      images: ["/placeholder.svg"],
      category: null,
    });
  });

  test("leads to the others of its category that are in stock", async () => {
    for (const key of [milk.id, milk.slug]) {
      expect(names(await get(`products-for-store/${key}/related`))).toEqual(["Dulce de leche", "Arroz"]);
    }
  });

  test.each([hidden.slug, `${hidden.id}/related`, "nada", "999/related"])(
    "at %s is not found",
    async (path) => {
      expect(await store.visitor({ language: "en" }).get(`/api/products-for-store/${path}`)).toMatchObject({
        status: 404,
        body: { message: "That product does not exist or is no longer for sale." },
      });
    },
  );
});

test("best sellers count 90 days and trends the last week's rise, without cancelled orders or sold-out goods", async () => {
  async function sell(
    product: { id: number },
    quantity: number,
    daysAgo: number,
    state: "pending" | "cancelled" = "pending",
  ) {
    const buyer = store.visitor();
    await putInCart(buyer, product, quantity);
    const { id } = (await checkOut(buyer)).body.payform.transaction;
    await store.db
      .update(orders)
      .set({ state, createdAt: new Date(Date.now() - daysAgo * DAY) })
      .where(eq(orders.id, id));
  }
  expect(names(await get("metrics/products/most-sold"))).toEqual([]);
  await sell(rice, 9, 10);
  await sell(rice, 5, 1);
  await sell(milk, 6, 30);
  await sell(milk, 2, 1);
  await sell(liver, 3, 2);
  await sell(caramel, 50, 91);
  await sell(caramel, 50, 1, "cancelled");
  await sell((await get("products-for-store/vela-7")).data, 1, 1);

  expect(names(await get("metrics/products/most-sold", { language: "en" }))).toEqual([
    "Rice",
    "Leche en polvo",
    "Hígado de res",
  ]);
  expect(await get("metrics/products/trending", { currency: "CUP" })).toMatchObject({
    currency: "CUP",
    data: [{ id: liver.id, price: 147_000 }, { id: milk.id }],
  });
});

test("the frame has only the first top categories, and a list has its own category's aisle", async () => {
  expect((await get("frame")).data).toMatchObject({ categories: { length: 2 }, has_more_categories: false });
  const pork = await addCategory(store, "Puerco");
  await store.db.update(categories).set({ parentId: meat.id }).where(eq(categories.id, pork.id));
  await addProduct(store, "Lomo", { categoryId: pork.id });
  expect((await get("frame")).data).toMatchObject({ categories: { length: 2 }, has_more_categories: true });
  for (const { id } of [meat, pork])
    expect((await list(`category=${id}`)).aisle).toMatchObject([
      { id: meat.id },
      { id: pork.id, parent_id: meat.id },
    ]);
  for (const query of ["", "category=99999"]) expect(await list(query)).not.toHaveProperty("aisle");

  for (let aisle = 0; aisle < MAX_FRAME_CATEGORIES; aisle++)
    await addProduct(store, `Caja ${aisle}`, {
      categoryId: (await addCategory(store, `Pasillo ${aisle}`)).id,
    });
  expect((await get("frame")).data.categories).toHaveLength(MAX_FRAME_CATEGORIES);
});
