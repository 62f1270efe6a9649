import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { currencies } from "../currencies/tables.ts";
import { discounts } from "../discounts/tables.ts";
import { storeSettings } from "../settings/tables.ts";
import {
  addCategory,
  addCurrency,
  addDiscount,
  addProduct,
  changeProduct,
  checkOut,
  putInCart,
} from "../testing/fixtures.ts";
import { startTestStore } from "../testing/test-store.ts";
import { categories, products } from "./tables.ts";

const HOUR = 60 * 60 * 1000;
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
  const before = await store.catalog.current();
  await putInCart(buyer, eggs, 2);
  await checkOut(buyer);
  expect(await look("huevos")).toMatchObject({ stock: 1, in_stock: true });
  expect(await store.catalog.current()).toBe(before);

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
