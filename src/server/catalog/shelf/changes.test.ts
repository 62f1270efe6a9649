import { and, eq, inArray, not, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { productQuery } from "#contract/catalog.ts";
import { LISTING_ORDERS } from "#domain/catalog/listing.ts";
import { ONE } from "#domain/catalog/quantity.ts";
import { seededRandom } from "#server/app/demo/random.ts";
import { onlyRow } from "#server/platform/database/database.ts";
import { listProducts } from "#server/shopping/browsing/products.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { termsFor } from "#server/terms/store-terms/terms.ts";
import { addCategory, addCurrency, addProduct, changeProduct } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { idsWithWords } from "../admin/name-search.ts";
import {
  catalogChanges,
  catalogVersion,
  categories,
  hasParts,
  type ProductRow,
  products,
} from "../products/tables.ts";
import { presentParts } from "./present.ts";
import {
  type CatalogCache,
  catalogCacheOf,
  createCatalogCache,
  currentCatalog,
  type Shelf,
} from "./snapshot.ts";

const HOUR = 60 * 60 * 1000;
const NAMES = ["Arroz 1 kg", "Leche en polvo", "Dulce de leche", "Vela Turquino"];
const FAMILIES = ["Surtido", "Jabón Lis", null];

const store = await startTestStore();
const peso = await addCurrency(store, "CUP", "350");
const categoryIds = [(await addCategory(store, "Despensa")).id, (await addCategory(store, "Lácteos")).id];

async function shelvesOf(cache: CatalogCache): Promise<Shelf[]> {
  const catalog = await cache.current();
  return [undefined, "CUP"].map((currencyCode) => ({
    catalog,
    terms: termsFor(catalog.terms, { language: "es", currencyCode }, store.now()),
  }));
}

/** Looking also fills the lists and the index that the next change must edit. */
function everythingOn(shelf: Shelf): string {
  const { products, categories, byId, bySlug } = shelf.catalog;
  const queries = [
    ...[undefined, ...categoryIds].flatMap((category) =>
      LISTING_ORDERS.map((order) => ({ category, order })),
    ),
    ...["leche", "turkino", "despensa", "1000 g", "surtido", "rosa"].map((search) => ({ search })),
    { order: "cheapest", min: 200, max: 700 },
  ];
  expect(products.every((row) => byId.get(row.id) === row && bySlug.get(row.slug) === row)).toBe(true);
  return JSON.stringify(
    [
      [...categories],
      queries.map((query) => listProducts(shelf, productQuery.parse({ ...query, per_page: 100 }))),
      products.map((row) => presentParts(row, shelf.terms)),
      shelf.catalog.bestMatches("leche", 6),
    ],
    null,
    1,
  );
}

const seenBy = async (catalog: CatalogCache) => (await shelvesOf(catalog)).map(everythingOn);

test("processes that follow writers at their own pace show what a new one does", {
  tags: "drill",
}, async () => {
  const { between, pick } = seededRandom(8);
  let slugs = 0;
  const inHours = () => new Date(store.now().getTime() + (between(-1, 2) + 0.5) * HOUR);
  const someValues = (): Partial<Omit<ProductRow, "parts">> =>
    pick([
      { price: between(1, 9) * 100 },
      { salePrice: 50, saleStartsAt: inHours(), saleEndsAt: inHours() },
      { stock: pick([0, 3]) },
      { name: { es: pick(NAMES) } },
      { categoryId: pick([null, ...categoryIds]) },
      { isPublished: between(0, 1) > 0 },
      { slug: `moved-${++slugs}` },
      { family: pick(FAMILIES), options: [{ name: "Aroma", value: pick(["Rosa", "Limón"]) }] },
    ]);
  const add = () =>
    addProduct(store, pick(NAMES), {
      slug: `new-${++slugs}`,
      categoryId: pick(categoryIds),
      family: pick(FAMILIES),
      ...someValues(),
    });
  const edit = () =>
    store.db
      .update(products)
      .set(someValues())
      .where(and(eq(products.id, between(1, 15)), not(hasParts)));
  const someCombo = () => ({
    parts: [between(1, 5), between(6, 10)].map((productId) => ({ productId, quantity: between(1, 4) * ONE })),
    price: between(1, 9) * 100,
    family: pick(FAMILIES),
    stock: null,
  });
  const editCombo = (id = between(11, 13)) =>
    store.db.update(products).set(someCombo()).where(eq(products.id, id));
  const others = [
    add,
    editCombo,
    () => store.db.delete(products).where(eq(products.id, between(1, 20))),
    () =>
      store.db
        .update(currencies)
        .set({ exchangeRate: String(between(300, 400)) })
        .where(eq(currencies.id, peso.id)),
    () =>
      store.db
        .update(categories)
        .set({ name: { es: pick(["Despensa", "Agro"]) } })
        .where(eq(categories.id, pick(categoryIds))),
  ];
  for (let count = 0; count < 13; count++) await add();
  for (const id of [11, 12, 13]) await editCombo(id);
  const slow = createCatalogCache(store.db);
  let older = { shelves: await shelvesOf(slow), seen: await seenBy(slow) };

  for (let round = 1; round <= 30; round++) {
    // On a server these commit in any order, and the reads fall among them.
    const writes = [edit, edit, edit, round % 2 ? pick(others) : edit];
    await Promise.all(writes.flatMap((write) => [write(), currentCatalog(store)]));
    if (round % 7 === 0) store.advance(HOUR);
    const seen = await seenBy(createCatalogCache(store.db));
    expect(await seenBy(catalogCacheOf(store.db)), `round ${round}`).toEqual(seen);
    const milk = (await store.db.select().from(products)).filter(({ name }) => name.es.includes("eche"));
    expect(new Set(await idsWithWords(store.db, "ECHE"))).toEqual(new Set(milk.map(({ id }) => id)));
    if (round % 3 > 0) continue;
    expect(await seenBy(slow), `round ${round}`).toEqual(seen);
    // A request that began before these changes still has its own snapshot.
    expect(older.shelves.map(everythingOn), `round ${round}`).toEqual(older.seen);
    older = { shelves: await shelvesOf(slow), seen };
  }
});

const priceOf = async ({ id }: { id: number }) => (await currentCatalog(store)).byId.get(id)?.price;

test("a slug names the product that had it in that snapshot", async () => {
  const [first, second] = [await addProduct(store, "Ajo"), await addProduct(store, "Ají")];
  const snapshots = [await currentCatalog(store)];
  await changeProduct(store, first, { slug: "ajo-criollo" });
  snapshots.push(await currentCatalog(store));
  await changeProduct(store, second, { slug: "ajo" });
  snapshots.push(await currentCatalog(store));
  expect(
    snapshots.map(({ bySlug }) => ["ajo", "ajo-criollo", "aji"].map((slug) => bySlug.get(slug)?.id)),
  ).toEqual([
    [first.id, undefined, second.id],
    [undefined, first.id, second.id],
    [second.id, first.id, undefined],
  ]);
});

test("a change of too many rows to record shows whole", async () => {
  const values = Array.from({ length: 250 }, (_, at) => ({
    slug: `sal-${at}`,
    name: { es: "Sal" },
    price: 1,
  }));
  await currentCatalog(store);
  const added = await store.db.insert(products).values(values).returning();
  expect(await priceOf(onlyRow(added.slice(-1)))).toBe(1);
  expect(await idsWithWords(store.db, "sal")).toHaveLength(added.length);
  await store.db.delete(products).where(
    inArray(
      products.id,
      added.map(({ id }) => id),
    ),
  );
  expect(await priceOf(onlyRow(added.slice(-1)))).toBeUndefined();
});

test("a database that went back, and then on without this process, is read anew", async () => {
  const [rum, soap] = [await addProduct(store, "Ron"), await addProduct(store, "Jabón")];
  const { version } = onlyRow(await store.db.select().from(catalogVersion));
  await changeProduct(store, rum, { price: 7 });
  expect(await priceOf(rum)).toBe(7);
  await store.db.transaction(async (tx) => {
    await tx.execute(sql`select set_config('jabita.catalog_changed', 'yes', true)`);
    await tx.update(products).set({ price: rum.price }).where(eq(products.id, rum.id));
    await tx.delete(catalogChanges).where(eq(catalogChanges.previousVersion, version));
    await tx.update(catalogVersion).set({ version });
  });
  await changeProduct(store, soap, { price: 8 });
  await changeProduct(store, soap, { price: 9 });
  expect([await priceOf(rum), await priceOf(soap)]).toEqual([rum.price, 9]);
});

test("old records are dropped", async () => {
  await store.db.insert(catalogChanges).values({ version: 2, previousVersion: 1 });
  await addProduct(store, "Miel");
  expect(await store.db.$count(catalogChanges, eq(catalogChanges.version, 2))).toBe(0);
});
