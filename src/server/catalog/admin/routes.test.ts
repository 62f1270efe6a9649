import { and, eq, sql } from "drizzle-orm";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { MAX_PICTURE_BYTES } from "#domain/catalog/product-limits.ts";
import { ONE } from "#domain/catalog/quantity.ts";
import { MAX_PRICE } from "#domain/store/limits.ts";
import { orders } from "#server/orders/records/tables.ts";
import { changeLog } from "#server/people/change-log/tables.ts";
import { onlyRow } from "#server/platform/database/database.ts";
import { sendStockAlerts } from "#server/shopping/stock-alerts/alerts.ts";
import { discounts } from "#server/terms/discounts/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import {
  addCategory,
  addDiscount,
  addProduct,
  addSubcategory,
  changeProduct,
  checkOut,
  putInCart,
  stockOf,
} from "#server/testing/fixtures.ts";
import type { Reply } from "#server/testing/http-client.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { products } from "../products/tables.ts";

const store = await startTestStore();
const staff = await signedIn(store, { role: "staff", name: "Odalys", language: "en" });

type Id = { id: number };
const PRODUCTS = "/api/admin/products";
const CATEGORIES = "/api/admin/categories";

const rowOf = async ({ id }: Id) =>
  onlyRow(await store.db.select().from(products).where(eq(products.id, id)));
const read = async ({ id }: Id) => (await staff.get(`${PRODUCTS}/${id}`)).body.data;
const save = (product: Id, fields: object = {}) =>
  staff.send("PUT", `${PRODUCTS}/${product.id}`, { ...product, ...fields });
const create = (es: string, fields: object = {}, key?: string) =>
  staff.post(PRODUCTS, { name: { es }, price: 500, ...fields }, key ? { "Idempotency-Key": key } : {});
const logOf = ({ id }: Id) =>
  store.db
    .select()
    .from(changeLog)
    .where(and(eq(changeLog.area, "products"), eq(changeLog.recordId, id)))
    .orderBy(changeLog.id);
const statuses = (replies: Reply[]) => replies.map(({ status }) => status).sort();

async function namesFound(query: string): Promise<string[]> {
  const { body } = await staff.get(`${PRODUCTS}?${query}`);
  return body.data.data.map(({ name }: { name: { es: string } }) => name.es);
}

async function sell(product: Id, quantity: number): Promise<void> {
  const shopper = store.visitor();
  await putInCart(shopper, product, quantity);
  expect((await checkOut(shopper)).status).toBe(200);
}

describe("the list", () => {
  test("a search ignores accents, case and the order of words, and reads the SKU", async () => {
    await addProduct(store, "Hígado de res", { sku: "CAR-017" });
    await addProduct(store, "Ñame", { name: { es: "Ñame", en: "Yam" } });
    for (const search of ["higado", "HÍGADO", "hígado", "res higa", "car-017"])
      expect(await namesFound(`search=${search}`), search).toEqual(["Hígado de res"]);
    for (const search of ["ñame", "YAM"]) expect(await namesFound(`search=${search}`)).toEqual(["Ñame"]);
    for (const search of ["%25", ".*", "higado pollo"])
      expect(await namesFound(`search=${search}`)).toEqual([]);
  });

  test("no apostrophe or ampersand decides a search", async () => {
    const name = "Champú D’Oleo Lisa & Suave";
    await addProduct(store, name);
    for (const search of ["D'Oleo", "d´oleo", "DʼOleo", "doleo", "d oleo", "lisa&suave", "lisa y suave"])
      expect(await namesFound(`${new URLSearchParams({ search })}`), search).toEqual([name]);
  });

  test("each view shows its part, by name", async () => {
    const { id: categoryId } = await addCategory(store, "Vistas");
    await addProduct(store, "Zumo", { categoryId, stock: 6 });
    await addProduct(store, "Ácido", { categoryId, stock: 5 });
    await addProduct(store, "bollo", { categoryId, stock: 0 });
    await addProduct(store, "Café", { categoryId, stock: 20, lowStockAt: 20 });
    await addProduct(store, "Dulce", { categoryId, stock: 1, isPublished: false });
    const old = await addProduct(store, "Viejo", {
      categoryId,
      stock: 0,
      isPublished: false,
      archivedAt: store.now(),
    });
    const view = (show: string) => namesFound(`category=${categoryId}&show=${show}`);
    expect(await view("")).toEqual(["Ácido", "bollo", "Café", "Dulce", "Zumo"]);
    expect(await view("published")).toEqual(["Ácido", "bollo", "Café", "Zumo"]);
    expect(await view("unpublished")).toEqual(["Dulce"]);
    expect(await view("low_stock")).toEqual(["Ácido", "bollo", "Café"]);
    expect(await view("sold_out")).toEqual(["bollo"]);
    expect(await view("archived")).toEqual(["Viejo"]);
    expect(await view("&per_page=2&page=2")).toEqual(["Café", "Dulce"]);
    expect(await namesFound(`ids=${old.id},999999`)).toEqual(["Viejo"]);
  });
});

describe("saving a product", () => {
  test("namesakes get their own working slugs, which a new name leaves alone", async () => {
    const replies = await Promise.all([create("Piña en almíbar"), create("Piña en almíbar")]);
    expect(replies.map(({ body }) => body.data.slug).sort()).toEqual([
      "pina-en-almibar",
      "pina-en-almibar-2",
    ]);
    for (const { body } of replies) {
      await save(body.data, { name: { es: "Piña en lata" } });
      const shown = await store.visitor().get(`/api/products-for-store/${body.data.slug}`);
      expect(shown.body.data).toMatchObject({ id: body.data.id, name: "Piña en lata" });
    }
  });

  test("a create sent twice makes one product, and one edited in between is told so", async () => {
    const fields = { sku: "MAL-1", stock: 8, new_category: "Maltas" };
    const [first, second] = await Promise.all([
      create("Malta", fields, "one"),
      create("Malta", fields, "one"),
    ]);
    expect(second.body.data).toEqual({ ...first.body.data, stock: 8 });
    expect((await create("Malta", { price: 600 }, "one")).status).toBe(409);
    expect(await namesFound("search=malta")).toEqual(["Malta"]);
    expect((await create("Bucanero", { new_category: "MALTAS" })).body.data.category_id).toBe(
      first.body.data.category_id,
    );
  });

  test.each([
    ["sku", { sku: "car-017" }],
    ["sale_price", { sale_price: 500 }],
    ["sale_ends_on", { sale_price: 1, sale_starts_on: "2027-01-02", sale_ends_on: "2027-01-01" }],
    ["category_id", { category_id: 999999 }],
    ["pictures", { pictures: ["0123456789abcdef"] }],
    ["price", { price: MAX_PRICE + 1 }],
  ])("a bad %s is refused under its field", async (field, fields) => {
    const { status, body } = await create("Rechazado", fields);
    expect([status, Object.keys(body.errors)]).toEqual([422, [field]]);
  });

  test("a sale runs through whole Havana days", async () => {
    const { body } = await create("Turrón", {
      sale_price: 400,
      sale_starts_on: "2099-01-05",
      sale_ends_on: "2099-01-05",
    });
    expect(body.data).toMatchObject({ sale_ends_on: "2099-01-05", is_on_sale: false });
    expect(await rowOf(body.data)).toMatchObject({
      saleStartsAt: new Date("2099-01-05T05:00Z"),
      saleEndsAt: new Date("2099-01-06T05:00Z"),
    });
  });

  test("saving an imported product untouched changes and logs nothing, and its pictures keep their sources", async () => {
    const pictures = [
      { id: "00000000000000aa", source: "https://example.com/a.jpg" },
      { source: "https://example.com/b.jpg" },
    ];
    const row = await addProduct(store, "Importado", {
      pictures,
      salePrice: 900,
      saleEndsAt: new Date("2099-03-01T15:30Z"),
    });
    const product = await read(row);
    expect(JSON.stringify(product)).not.toContain("example.com");
    expect((await save(product)).body.data.version).toBe(product.version);
    expect([await rowOf(row), await logOf(row)]).toEqual([row, []]);
    await save(product, { pictures: product.pictures.toReversed() });
    expect((await rowOf(row)).pictures).toEqual(pictures.toReversed());
    expect(await logOf(row)).toHaveLength(1);
  });

  test("of two editors one is refused, while a sale hinders neither and is kept", async () => {
    const product = await read(await addProduct(store, "Disputado", { stock: 9 }));
    await sell(product, 2);
    const replies = await Promise.all([save(product, { price: 1100 }), save(product, { price: 1200 })]);
    expect(statuses(replies)).toEqual([200, 409]);
    const saved = await read(product);
    expect(replies.map(({ body }) => body.data ?? body.current)).toEqual([saved, saved]);
    expect(saved.stock).toBe(7);
    expect(await logOf(product)).toMatchObject([
      { userName: "Odalys", fields: [{ field: { en: "Price" }, from: "10.00 USD" }] },
    ]);
  });

  test("a quick edit undoes neither a sale nor another price", async () => {
    const product = await addProduct(store, "Rápido", { stock: 9 });
    const edit = (body: object) => staff.send("PATCH", `${PRODUCTS}/${product.id}`, body);
    await sell(product, 1);
    const stale = await edit({ price: { seen: 1000, value: 1500 }, stock: { seen: 9, value: 20 } });
    expect([stale.status, stale.body.current]).toMatchObject([409, { price: 1000, stock: 8 }]);
    expect((await edit({ price: { seen: 1000, value: 1500 } })).body.data).toMatchObject({
      price: 1500,
      stock: 8,
    });
    expect((await edit({ price: { seen: 1000, value: 1700 }, stock: { seen: 8, value: 20 } })).status).toBe(
      409,
    );
    expect(await rowOf(product)).toMatchObject({ price: 1500, stock: 8 * ONE });
  });

  test("an archived product leaves the store, and comes back unpublished", async () => {
    const product = await addProduct(store, "Archivable");
    const archive = async (is_archived: boolean) =>
      (await staff.send("PUT", `${PRODUCTS}/${product.id}/archived`, { is_archived })).body.data;
    const archived = await archive(true);
    expect((await store.visitor().get("/api/products-for-store/archivable")).status).toBe(404);
    expect((await save(archived, { is_published: true })).body.errors).toHaveProperty("is_published");
    await expect(changeProduct(store, product, { isPublished: true })).rejects.toThrow();
    expect(await archive(false)).toMatchObject({ is_archived: false, is_published: false });
  });
});

describe("a price of zero", () => {
  const reprice = ({ id }: Id, seen: number, value: number) =>
    staff.send("PATCH", `${PRODUCTS}/${id}`, { price: { seen, value } });
  const refusedFields = ({ body }: Reply) => Object.keys(body.errors ?? {});

  test.each(["price", "sale_price"])(
    "as %s is published only for a product that is said to be free",
    async (field) => {
      const name = `Regalo ${field}`;
      expect(refusedFields(await create(name, { [field]: 0 }))).toEqual([field]);
      const draft = (await create(name, { [field]: 0, is_published: false })).body.data;
      expect(refusedFields(await save(draft, { is_published: true }))).toEqual([field]);
      expect(await namesFound(`show=zero_price&search=${name}`)).toEqual([name]);

      await save(draft, { is_published: true, is_free: true });
      const shown = await store.visitor().get(`/api/products-for-store/${draft.slug}`);
      expect(shown.body.data.computed_price).toBe(0);
      expect(await namesFound(`show=zero_price&search=${name}`)).toEqual([]);
      expect((await logOf(draft)).at(-1)?.fields).toContainEqual(
        expect.objectContaining({ field: { es: "Gratis", en: "Free" } }),
      );
    },
  );

  test("needs the merchant's word again once the product has had a price", async () => {
    const gift = (await create("Jaba", { price: 0, is_free: true })).body.data;
    expect((await reprice(gift, 0, 50)).body.data).toMatchObject({ price: 50, is_free: false });
    expect(refusedFields(await reprice(gift, 50, 0))).toEqual(["price"]);
  });

  test("a quick edit obeys the full form's rules", async () => {
    const product = await addProduct(store, "Rebajado", { salePrice: 800 });
    expect(refusedFields(await reprice(await addProduct(store, "Lleno"), 1000, 0))).toEqual(["price"]);
    for (const value of [0, 700, 800]) expect((await reprice(product, 1000, value)).status).toBe(422);
    expect((await reprice(product, 1000, 801)).status).toBe(200);
  });

  test("a change of many prices leaves a zero as it is", async () => {
    const { id: category } = await addCategory(store, "Con regalos");
    await create("Muestra", { price: 0, is_free: true, category_id: category });
    await create("Promoción", { sale_price: 0, is_free: true, category_id: category });
    for (const [direction, price] of [
      ["up", 600],
      ["down", 400],
    ]) {
      const query = `category=${category}&direction=${direction}&kind=fixed&value=100`;
      const { body } = await staff.get(`${PRODUCTS}/price-changes/preview?${query}`);
      expect(body.data?.examples).toMatchObject([{ after: { price, sale_price: 0 } }]);
    }
  });
});

describe("stock", () => {
  const movementsOf = ({ id }: Id) => `${PRODUCTS}/${id}/stock-movements`;
  const count = ({ id }: Id, seen: number | null, value: number | null) =>
    staff.send("PUT", `${PRODUCTS}/${id}/stock`, { seen, value });

  test("the history tells who, why, the order and what was left", async () => {
    const product = (await create("Aceite", { stock: 10 })).body.data;
    await sell(product, 3);
    const receive = () =>
      staff.post(
        movementsOf(product),
        { change: 5, reason: "received", note: "Factura 12" },
        { "Idempotency-Key": "k" },
      );
    expect(statuses(await Promise.all([receive(), receive()]))).toEqual([200, 200]);
    const order = onlyRow(
      await store.db
        .select({ id: orders.id, reference: orders.reference })
        .from(orders)
        .orderBy(sql`id desc`)
        .limit(1),
    );
    await advanceOrder(store, order.id, "cancelled");
    expect((await count(product, 12, 11)).status).toBe(409);
    await count(product, 15, 11);
    await count(product, 11, null);
    expect((await staff.get(movementsOf(product))).body.data.data).toMatchObject([
      { reason: "count", change: -11, stock_after: null },
      { reason: "count", change: -4, stock_after: 11 },
      { reason: "cancellation", change: 3, stock_after: 15, order },
      {
        reason: "received",
        change: 5,
        stock_after: 12,
        note: "Factura 12",
        user_name: "Odalys",
        order: null,
      },
      { reason: "order", change: -3, stock_after: 7, order, user_name: null },
      { reason: "count", change: 10, stock_after: 10 },
    ]);
  });

  test.each([
    [2, -3, "loss", "more than there is: 2"],
    [2, 1, "loss", "a loss removes"],
    [2, 0, "correction", "other than zero"],
    [2, 1_000_000_000, "received", "cannot be above"],
    [null, 1, "received", "not counted"],
  ])("with %s, %i as %s is refused", async (stock, change, reason, cause) => {
    const product = await addProduct(store, "Contado", { stock });
    expect((await staff.post(movementsOf(product), { change, reason })).body.message).toContain(cause);
    expect(await stockOf(store, product)).toBe(stock);
  });

  test("whoever waits for a product is told when goods arrive", async () => {
    const product = await addProduct(store, "Esperado", { stock: 0 });
    await store.visitor().post("/api/stock-alerts", { product_id: product.id, email: "espera@example.com" });
    await staff.post(movementsOf(product), { change: 4, reason: "received" });
    await sendStockAlerts(store);
    expect((await store.mailbox("espera@example.com")).at(-1)?.subject).toContain("Esperado");
  });
});

describe("changing many prices", () => {
  type Change = Record<string, string | number>;
  const preview = (change: Change) => staff.get(withChange(change));
  const withChange = (change: Change) =>
    `${PRODUCTS}/price-changes/preview?${Object.entries(change)
      .map((pair) => pair.join("="))
      .join("&")}`;
  const apply = (change: Change, version: string) =>
    staff.post(`${PRODUCTS}/price-changes`, { ...change, version });

  test("it does what the preview showed, once, with one entry in the log", async () => {
    const { id: categoryId } = await addCategory(store, "Subidas");
    const cheap = await addProduct(store, "Barato", { categoryId, price: 199, salePrice: 150 });
    const dear = await addProduct(store, "Caro", { categoryId, price: 4308 });
    const archived = await addProduct(store, "Guardado", {
      categoryId,
      isPublished: false,
      archivedAt: store.now(),
    });
    const outside = await addProduct(store, "Ajeno");
    const change = { category: categoryId, direction: "up", kind: "percent", value: 1250, step: 5 };
    const plan = (await preview(change)).body.data;
    expect(plan).toMatchObject({
      count: 2,
      examples: [{ after: { price: 225, sale_price: 170 } }, { after: { price: 4845 } }],
    });
    const logged = await store.db.$count(changeLog);
    expect(statuses(await Promise.all([apply(change, plan.version), apply(change, plan.version)]))).toEqual([
      200, 409,
    ]);
    expect(await Promise.all([cheap, dear, archived, outside].map(rowOf))).toMatchObject([
      { price: 225, salePrice: 170 },
      { price: 4845, salePrice: null },
      { price: 1000 },
      { price: 1000 },
    ]);
    expect(await store.db.$count(changeLog)).toBe(logged + 1);
    expect((await store.visitor().get("/api/products-for-store/barato")).body.data.computed_price).toBe(170);
  });

  test("a price edited since the preview refuses it, and so does one that would leave the limits", async () => {
    const product = await addProduct(store, "Guayaba");
    const change = { search: "guayaba", direction: "down", kind: "fixed", value: 100 };
    const { version } = (await preview(change)).body.data;
    await changeProduct(store, product, { price: 1100 });
    expect((await apply(change, version)).status).toBe(409);
    for (const [fields, cause] of [
      [{ value: 1100 }, "“Guayaba” would be left at zero"],
      [{ kind: "percent", value: 15_000 }, "“Guayaba” would be left at zero"],
      [{ direction: "up", value: MAX_PRICE }, "“Guayaba” would pass"],
      [{ search: "nada" }, "no product's price changes"],
    ] as const)
      expect((await preview({ ...change, ...fields })).body.message).toContain(cause);
    expect((await rowOf(product)).price).toBe(1100);
  });
});

describe("categories", () => {
  const add = (es: string) => staff.post(CATEGORIES, { name: { es } });

  test("names are unique, a stale rename is refused, and the order can be changed", async () => {
    const [a, b, c] = [
      (await add("Lácteos")).body.data,
      (await add("Aseo")).body.data,
      (await add("Granos")).body.data,
    ];
    expect((await add("lacteos")).body.errors).toHaveProperty(["name.es"]);
    const rename = (es: string) =>
      staff.send("PUT", `${CATEGORIES}/${b.id}`, { name: { es, en: "Soap" }, version: b.version });
    expect((await rename("Granos")).status).toBe(422);
    expect((await rename("Jabones")).body.data.name).toEqual({ es: "Jabones", en: "Soap" });
    expect((await rename("Limpieza")).status).toBe(409);
    const move = async ({ id }: Id, before_id: number | null) =>
      (await staff.send("PUT", `${CATEGORIES}/${id}/position`, { before_id })).body.data
        .slice(-3)
        .map(({ id }: Id) => id);
    expect(await move(c, a.id)).toEqual([c.id, a.id, b.id]);
    expect(await move(c, a.id)).toEqual([c.id, a.id, b.id]);
    expect(await move(a, null)).toEqual([c.id, b.id, a.id]);
  });

  test("deleting one keeps its products, and stops a discount that had no other target", async () => {
    const [gone, kept] = [await addCategory(store, "Se va"), await addCategory(store, "Se queda")];
    const product = await addProduct(store, "Huérfano", { categoryId: gone.id });
    await addDiscount(store, { appliesTo: "category", targetIds: [gone.id] });
    await addDiscount(store, { appliesTo: "category", targetIds: [gone.id, kept.id] });
    await addDiscount(store, { appliesTo: "product", targetIds: [gone.id] });
    expect((await staff.get(CATEGORIES)).body.data).toContainEqual(
      expect.objectContaining({ id: gone.id, product_count: 1, discount_count: 2 }),
    );
    await staff.delete(`${CATEGORIES}/${gone.id}`);
    expect(await rowOf(product)).toMatchObject({ categoryId: null, isPublished: true });
    expect(await store.db.select().from(discounts).orderBy(discounts.id)).toMatchObject([
      { targetIds: [], isActive: false },
      { targetIds: [kept.id], isActive: true },
      { targetIds: [gone.id], isActive: true },
    ]);
  });
});

describe("subcategories", () => {
  type Row = Id & { name: { es: string }; parent_id: number | null; version: string };
  const post = (es: string, fields: object = {}) => staff.post(CATEGORIES, { name: { es }, ...fields });
  const add = async (es: string, parent?: Id): Promise<Row> =>
    (await post(es, { parent_id: parent?.id })).body.data;
  const put = (category: Row, fields: object) =>
    staff.send("PUT", `${CATEGORIES}/${category.id}`, { ...category, ...fields });
  const all = async (): Promise<Row[]> => (await staff.get(CATEGORIES)).body.data;
  const under = async (parent: Id | null) =>
    (await all()).filter(({ parent_id }) => parent_id === (parent?.id ?? null)).map(({ name }) => name.es);

  test("are made, gathered, ordered and moved, and share a name only under different parents", async () => {
    const [dogs, toys, beds] = [await add("Perros"), await add("Juguetes"), await add("Camas")];
    const food = await add("Comida", dogs);
    await add("Peces");
    const cats = (await post("Gatos", { gather_ids: [beds.id, toys.id] })).body.data;
    expect((await under(null)).slice(-3)).toEqual(["Perros", "Gatos", "Peces"]);
    const catFood = await add("Comida", cats);
    expect(await under(cats)).toEqual(["Juguetes", "Camas", "Comida"]);
    expect((await post("comida", { parent_id: cats.id })).body.errors).toHaveProperty(["name.es"]);
    expect((await put(food, { parent_id: cats.id })).body.errors).toHaveProperty(["name.es"]);
    expect((await put(cats, { gather_ids: [food.id] })).body.errors.gather_ids[0]).toContain("Rename one");

    const move = (before_id: number) =>
      staff.send("PUT", `${CATEGORIES}/${catFood.id}/position`, { before_id });
    expect((await move(food.id)).status).toBe(422);
    await move(toys.id);
    expect(await under(cats)).toEqual(["Comida", "Juguetes", "Camas"]);

    expect((await put(toys, { parent_id: dogs.id })).status, "it was gathered since").toBe(409);
    const renamed = await put(food, { name: { es: "Pienso" }, parent_id: undefined });
    expect(await under(dogs)).toEqual(["Pienso"]);
    await put(renamed.body.data, { parent_id: null });
    expect((await under(null)).at(-1)).toBe("Pienso");
  });

  test("go no deeper, and in no circle, even when two people save at once", async () => {
    const [a, b, c] = [await add("Uno"), await add("Dos"), await add("Tres")];
    expect((await put(a, { parent_id: a.id })).status).toBe(422);
    expect((await put(a, { gather_ids: [a.id] })).status).toBe(422);
    expect((await put(a, { parent_id: b.id, gather_ids: [c.id] })).status).toBe(422);
    expect((await put(a, { gather_ids: [999_999] })).status).toBe(422);
    const replies = await Promise.all([
      put(a, { parent_id: b.id }),
      put(b, { parent_id: c.id }),
      put(c, { parent_id: a.id }),
    ]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 422, 422]);
    const child: Row = replies.find(({ status }) => status === 200)?.body.data;
    expect((await post("Nieta", { parent_id: child.id })).body.errors.parent_id[0]).toContain(
      "is a subcategory",
    );
    const gathering = await post("Abuela", { gather_ids: [child.parent_id] });
    expect(gathering.body.errors.gather_ids[0]).toContain("has subcategories");
    expect(await under(null)).not.toContain("Abuela");
  });

  test("count, list and are discounted with their parent, for as long as they are under it", async () => {
    const drinks = await add("Bebidas");
    const malts = await add("Maltas frías", drinks);
    const malt = await addProduct(store, "Malta", { categoryId: malts.id, price: 1000 });
    await addDiscount(store, { appliesTo: "category", targetIds: [drinks.id] });
    const shopper = store.visitor();
    const shown = async () =>
      (await shopper.get(`/api/products-for-store?category=${drinks.id}`)).body.data.data;
    expect(await all()).toContainEqual(expect.objectContaining({ id: drinks.id, product_count: 1 }));
    expect((await staff.get(`${PRODUCTS}?category=${drinks.id}`)).body.data.data).toMatchObject([
      { id: malt.id },
    ]);
    expect(await shown()).toMatchObject([{ computed_price: 900 }]);
    await putInCart(shopper, malt, 1);
    expect((await checkOut(shopper, { expected_total: 900 })).status).toBe(200);

    expect((await put(malts, { parent_id: null })).body.data).toMatchObject({ parent_id: null });
    expect(await shown()).toEqual([]);
    expect((await shopper.get(`/api/products-for-store/${malt.slug}`)).body.data.computed_price).toBe(1000);
  });

  test("leave their products to their parent, and take its place when it is deleted", async () => {
    const [home, last] = [await add("Hogar"), await add("Última")];
    const [candles, lamps] = [
      await addSubcategory(store, home, "Velas"),
      await addSubcategory(store, home, "Luces"),
    ];
    await addSubcategory(store, home, "Última");
    const candle = await addProduct(store, "Cirio", { categoryId: candles.id });
    const lamp = await addProduct(store, "Farol", { categoryId: lamps.id });
    await staff.delete(`${CATEGORIES}/${candles.id}`);
    expect(await rowOf(candle)).toMatchObject({ categoryId: home.id });

    expect((await staff.delete(`${CATEGORIES}/${home.id}`)).body.message).toContain("Rename one");
    await put(last, { name: { es: "Final" } });
    await staff.delete(`${CATEGORIES}/${home.id}`);
    expect((await under(null)).slice(-3)).toEqual(["Luces", "Última", "Final"]);
    expect([await rowOf(candle), await rowOf(lamp)]).toMatchObject([
      { categoryId: null },
      { categoryId: lamps.id },
    ]);
  });
});

describe("uploading a picture", () => {
  const upload = (bytes: Uint8Array) =>
    staff.post("/api/admin/pictures", bytes, { "Content-Type": "image/png" });
  const clear = (width: number, height: number) =>
    sharp({ create: { width, height, channels: 4, background: "#0000" } });

  test("it keeps transparency, and a repeat gives the same id", async () => {
    const png = await clear(40, 20).png().toBuffer();
    const { data } = (await upload(png)).body;
    expect((await upload(png)).body.data).toEqual(data);
    const served = await (await fetch(store.url + data.url)).arrayBuffer();
    expect(await sharp(served).metadata()).toMatchObject({ width: 40, hasAlpha: true });
  });

  test("each refusal names its cause", async () => {
    // Only the header claims this size, which is all that is read before the refusal.
    const huge = await clear(8, 8).jpeg().toBuffer();
    const frame = huge.indexOf(Buffer.from([0xff, 0xc0]));
    for (const offset of [5, 7]) huge.writeUInt16BE(9000, frame + offset);
    expect((await upload(huge)).body.message).toContain("64 megapixels");
    for (const text of ["", "hola", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'])
      expect((await upload(Buffer.from(text))).body.message).toContain("not a picture");
    expect((await upload(new Uint8Array(MAX_PICTURE_BYTES + 1))).status).toBe(413);
  });
});
