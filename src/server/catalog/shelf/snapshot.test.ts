import { eq, sql } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { HOUR, MINUTE } from "#domain/time/durations.ts";
import { MANY_RANKED_ROWS, RANKING_KEPT_MINUTES } from "#server/shopping/rankings/kept-ranking.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { discounts } from "#server/terms/discounts/tables.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import {
  addCategory,
  addCurrency,
  addDiscount,
  addProduct,
  changeProduct,
  checkOut,
  putInCart,
} from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { categories, products } from "../products/tables.ts";
import { lowestPrice, pageOfHits } from "./price-list.ts";
import { currentCatalog, shelfFor } from "./snapshot.ts";

const store = await startTestStore();
const peso = await addCurrency(store, "CUP", "350");

/** Each look also fills the cache that the next change must empty. */
async function look(slug: string, cookies = {}) {
  return (await store.visitor(cookies).get(`/api/products-for-store/${slug}`)).body.data;
}

test("a new price or rate shows at once", async () => {
  const rice = await addProduct(store, "Arroz", { price: 100 });
  expect((await look("arroz")).price).toBe(100);
  await changeProduct(store, rice, { price: 200 });
  expect((await look("arroz", { currency: "CUP" })).price).toBe(70_000);
  await store.db.update(currencies).set({ exchangeRate: "400" }).where(eq(currencies.id, peso.id));
  expect((await look("arroz", { currency: "CUP" })).price).toBe(80_000);
});

test("a discount shows as soon as it is added, changed or switched off", async () => {
  const oil = await addProduct(store, "Aceite");
  expect((await look("aceite")).computed_price).toBe(1000);
  const { id } = await addDiscount(store, { appliesTo: "product", targetIds: [oil.id] });
  expect((await look("aceite")).computed_price).toBe(900);
  await store.db.update(discounts).set({ value: 2500 }).where(eq(discounts.id, id));
  expect((await look("aceite")).computed_price).toBe(750);
  await store.db.update(discounts).set({ isActive: false }).where(eq(discounts.id, id));
  expect((await look("aceite")).computed_price).toBe(1000);
});

test("sales and discounts start and end on time, though nothing is written", async () => {
  const inHours = (hours: number) => new Date(store.now().getTime() + hours * HOUR);
  const coffee = await addProduct(store, "Café", { salePrice: 800, saleEndsAt: inHours(1) });
  await addDiscount(store, {
    appliesTo: "product",
    targetIds: [coffee.id],
    startsAt: inHours(1),
    endsAt: inHours(2),
  });
  const seen = [];
  for (let hour = 0; hour < 3; hour++) {
    const running = (await store.visitor().get("/api/all-discounts")).body.data;
    seen.push([(await look("cafe")).computed_price, running.length]);
    store.advance(HOUR);
  }
  expect(seen).toEqual([
    [800, 0],
    [900, 1],
    [1000, 0],
  ]);
});

test("stock follows each sale and restock, and only selling out reloads the catalogue", async () => {
  const eggs = await addProduct(store, "Huevos", { stock: 3 });
  const buyer = store.visitor();
  const before = await currentCatalog(store);
  await putInCart(buyer, eggs, 2);
  await checkOut(buyer);
  expect(await look("huevos")).toMatchObject({ stock: 1, in_stock: true });
  expect(await currentCatalog(store)).toBe(before);

  await putInCart(buyer, eggs);
  await checkOut(buyer);
  expect(await look("huevos")).toMatchObject({ stock: 0, in_stock: false });
  await changeProduct(store, eggs, { stock: null });
  expect(await look("huevos")).toMatchObject({ stock: null, in_stock: true });
});

test("a search follows renaming and deleting", async () => {
  const found = async (text: string) =>
    (await store.visitor().get(`/api/products-for-store?search=${text}`)).body.data.total;
  const category = await addCategory(store, "Viandas");
  const root = await addProduct(store, "Malanga", { categoryId: category.id });
  expect(await found("malanga")).toBe(1);
  await changeProduct(store, root, { name: { es: "Boniato" } });
  expect([await found("malanga"), await found("boniato")]).toEqual([0, 1]);
  await store.db.update(categories).set({ name: { es: "Agro" } });
  expect(await found("agro")).toBe(1);
  await store.db.delete(products).where(eq(products.id, root.id));
  expect(await found("boniato")).toBe(0);
});

async function cheapestIn(category: { id: number }, cookies = {}, filter = "") {
  const path = `/api/products-for-store?order=cheapest&category=${category.id}${filter}`;
  const { data, min } = (await store.visitor(cookies).get(path)).body;
  return [min, ...data.data.map(({ name }: { name: string }) => name)];
}

test("a sorted list follows the clock, backwards too, and each edit", async () => {
  const fruit = await addCategory(store, "Frutas");
  const inHours = (hours: number) => new Date(store.now().getTime() + hours * HOUR);
  const sale = { salePrice: 500, saleStartsAt: inHours(1), saleEndsAt: inHours(2) };
  const mango = await addProduct(store, "Mango", { categoryId: fruit.id, price: 900 });
  const guava = await addProduct(store, "Guayaba", { categoryId: fruit.id, ...sale });
  const later = { startsAt: inHours(3), endsAt: inHours(4) };
  await addDiscount(store, { appliesTo: "product", targetIds: [guava.id], value: 2000, ...later });
  const seen = [];
  for (const hours of [0, 1, 1, 1, 1, -1]) {
    store.advance(hours * HOUR);
    seen.push((await cheapestIn(fruit)).slice(0, 2).join(" "));
  }
  expect(seen).toEqual(["900 Mango", "500 Guayaba", "900 Mango", "800 Guayaba", "900 Mango", "800 Guayaba"]);

  await changeProduct(store, mango, { price: 100 });
  expect(await cheapestIn(fruit)).toEqual([100, "Mango", "Guayaba"]);
  await changeProduct(store, mango, { isPublished: false });
  expect(await cheapestIn(fruit)).toEqual([800, "Guayaba"]);
  await changeProduct(store, mango, { isPublished: true });
  expect(await cheapestIn(fruit, {}, "&max=799")).toEqual([100, "Mango"]);
});

test("visitors who ask at once each get their own currency, language, product and cart", async () => {
  const dairy = await addCategory(store, "Lácteos");
  const name = { es: "Queso", en: "Cheese" };
  const cheese = await addProduct(store, "Queso", { categoryId: dairy.id, name, price: 100, stock: 7 });
  await addProduct(store, "Yogur", { stock: 4 });
  await store.db.update(currencies).set({ exchangeRate: "400" }).where(eq(currencies.id, peso.id));
  const [buyer, other] = [store.visitor(), store.visitor()];
  await putInCart(buyer, cheese);
  const linesOf = async (client: typeof buyer) => (await client.get("/api/cart-items")).body.data.length;
  for (let round = 0; round < 2; round++) {
    expect(
      await Promise.all([
        cheapestIn(dairy),
        cheapestIn(dairy, { currency: "CUP" }),
        cheapestIn(dairy, { language: "en" }),
        ...["queso", "yogur"].map(async (slug) => (await look(slug)).stock),
        ...[buyer, other].map(linesOf),
      ]),
    ).toEqual([[100, "Queso"], [40_000, "Queso"], [100, "Cheese"], 7, 4, 1, 0]);
  }
});

const FIRST_PAGE = { offset: 0, limit: 100 };

test("made-up categories and currencies add nothing to what is kept", async () => {
  const spices = await addCategory(store, "Especias");
  await addProduct(store, "Comino", { categoryId: spices.id });
  async function entriesAddedBy(currencyCode: string | undefined, category?: number): Promise<number> {
    const shelf = await shelfFor(store, { language: "es", currencyCode });
    const set = vi.spyOn(Map.prototype, "set");
    pageOfHits(shelf, { category }, FIRST_PAGE);
    const added = set.mock.calls.length;
    set.mockRestore();
    return added;
  }
  await entriesAddedBy(undefined);
  expect(await cheapestIn({ id: 9999 })).toEqual([0]);
  expect([await entriesAddedBy(undefined, 9998), await entriesAddedBy("XYZ")]).toEqual([0, 0]);
  expect(await entriesAddedBy(undefined, spices.id)).toBeGreaterThan(0);
});

test("an old snapshot answers for itself after a newer one was used, and no answer changes later", async () => {
  const [garlic, onion] = [
    await addProduct(store, "Ajo", { price: 2 }),
    await addProduct(store, "Cebolla", { price: 3 }),
  ];
  const shelf = () => shelfFor(store, { language: "es", currencyCode: undefined });
  const answersOf = (asked: Awaited<ReturnType<typeof shelf>>) => ({
    cheapest: pageOfHits(asked, { order: "cheapest" }, FIRST_PAGE),
    found: pageOfHits(asked, { search: "cebolla" }, FIRST_PAGE),
    best: asked.catalog.bestMatches("ajo", 1),
    lowest: lowestPrice(asked),
  });
  const old = await shelf();
  const given = answersOf(old);
  const asGiven = structuredClone(given);
  expect(given).toMatchObject({ found: { total: 1, min: 3 }, best: [{ id: garlic.id }], lowest: 2 });

  await store.db.delete(products).where(eq(products.id, garlic.id));
  await changeProduct(store, onion, { price: 1 });
  await addProduct(store, "Cebolla morada");
  const newer = await shelf();
  const later = answersOf(newer);
  expect(later).toMatchObject({ found: { total: 2, min: 1 }, lowest: 1 });
  expect(later.best.map(({ id }) => id)).not.toContain(garlic.id);
  expect(given).toEqual(asGiven);

  given.cheapest.hits.reverse();
  expect([answersOf(old), answersOf(newer)]).toEqual([asGiven, later]);
});

test("selling out rereads that product alone, and keeps the search's words", async () => {
  await store.db.execute(
    sql`insert into products (slug, name, price) select 'vela-' || n, '{"es":"Vela"}', 100 from generate_series(1, 30) n`,
  );
  const [salt, twin] = [await addProduct(store, "Sal"), await addProduct(store, "Sal", { slug: "otra-sal" })];
  const before = await currentCatalog(store);
  // Building an index reads every product's description.
  const [untouched] = before.products.slice(-3);
  const readDescription = vi.fn().mockReturnValue(untouched?.fullDescription);
  Object.defineProperty(untouched, "fullDescription", { get: readDescription });
  expect(before.bestMatches("sal", 1)).toMatchObject([{ id: salt.id }]);
  expect(readDescription).toHaveBeenCalled();
  readDescription.mockClear();
  await changeProduct(store, salt, { stock: 0 });
  const after = await currentCatalog(store);
  expect(after.products.filter((row) => !before.products.includes(row))).toMatchObject([
    { id: salt.id, stock: 0 },
  ]);
  expect(after.bestMatches("sal", 1)).toMatchObject([{ id: twin.id }]);
  expect(readDescription).not.toHaveBeenCalled();

  await store.db.delete(products).where(eq(products.id, salt.id));
  expect(await look("sal")).toBeUndefined();
  const page = async (query: string) =>
    (await store.visitor().get(`/api/products-for-store?search=vela&order=latest&${query}`)).body.data.data;
  expect(await page("per_page=3&page=2")).toEqual((await page("per_page=100")).slice(3, 6));
});

test("a busy store's ranking is kept for some minutes, but never its prices or stock", async () => {
  const [soap, rum] = [await addProduct(store, "Jabón"), await addProduct(store, "Ron")];
  const buyer = store.visitor();
  await putInCart(buyer, soap);
  const orderId = (await checkOut(buyer)).body.payform.transaction.id;
  const sell = (product: { id: number }, lines: number) =>
    store.db.execute(
      sql`insert into order_lines (order_id, product_id, name, quantity, unit_price, total, discount)
          select ${orderId}::int, ${product.id}::int, '{}', 1, 1, 1, 0 from generate_series(1, ${lines}::int)`,
    );
  const best = async () => (await buyer.get("/api/metrics/products/most-sold")).body.data[0];
  await sell(soap, MANY_RANKED_ROWS);
  expect(await best()).toMatchObject({ id: soap.id, price: 1000 });
  await sell(rum, MANY_RANKED_ROWS + 9);
  await changeProduct(store, soap, { price: 5 });
  expect(await best()).toMatchObject({ id: soap.id, price: 5 });
  store.advance(RANKING_KEPT_MINUTES * MINUTE);
  expect((await best()).id).toBe(rum.id);
  await changeProduct(store, rum, { stock: 0 });
  expect((await best()).id).toBe(soap.id);
});

test("the store's details follow its settings, in the visitor's language", async () => {
  const info = async () =>
    (await store.visitor({ language: "en" }).get("/api/settings/store-info")).body.data;
  expect(await info()).toMatchObject({
    store_name: "Jabita",
    store_logo: null,
    static_banners: [],
    is_demo: false,
  });
  const [id, image] = ["0123456789abcdef", "/media/0123456789abcdef-720.webp"];
  const banner = { pictureId: id, title: { es: "Hola", en: "Hello" }, text: { es: "Pasa" }, link: "/shop" };
  await store.db.update(storeSettings).set({ name: "La Esquina", logoId: id, banners: [banner] });
  expect(await info()).toMatchObject({
    store_name: "La Esquina",
    store_description: "Groceries and household goods, delivered in Cuba.",
    store_logo: image,
    static_banners: [image],
    banners: [{ image, title: "Hello", text: "Pasa", link: "/shop" }],
  });
});

/** Every row's version, so that even an update that changes no value is noticed. */
async function rowVersions() {
  const tables = await store.db
    .select({ name: sql<string>`tablename` })
    .from(sql`pg_tables`)
    .where(sql`schemaname = 'public'`);
  const versions: Record<string, unknown> = {};
  for (const { name } of tables) {
    versions[name] = await store.db.select({ xmin: sql`xmin::text` }).from(sql`${sql.identifier(name)}`);
  }
  return versions;
}

test("browsing writes nothing, and filling a cart does", async () => {
  const salt = await addProduct(store, "Sal");
  const before = await rowVersions();
  const visitor = store.visitor();
  const paths = [
    "settings/store-info",
    "currencies/list",
    "categories/list",
    "all-discounts",
    "products-for-store?search=sal",
    "products-for-store/sal",
    "products-for-store/sal/related",
    "metrics/products/most-sold",
    "metrics/products/trending",
    "cart-items",
    "checkout/quote",
    "payforms/active",
    "shipping-methods",
    "shipment-calculations/active",
  ];
  const replies = [
    await visitor.post("/api/currencies/change-currency", { currency_short_name: "CUP" }),
    await visitor.post("/api/cart-discount", { cart_items: [{ product_id: salt.id, quantity: 1 }] }),
    ...(await Promise.all(paths.map((path) => visitor.get(`/api/${path}`)))),
  ];
  expect(replies.filter(({ status }) => status !== 200)).toEqual([]);
  expect(await rowVersions()).toEqual(before);

  await putInCart(visitor, salt);
  expect(await rowVersions()).not.toEqual(before);
});
