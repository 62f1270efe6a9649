import { describe, expect, test } from "vitest";
import type { CartItem } from "#contract/cart.ts";
import type { ListedProduct } from "#contract/catalog.ts";
import { shownTotal } from "#domain/money/shown-price.ts";
import { EXACT_MATCH_THRESHOLD } from "#domain/search/threshold.ts";
import {
  addCategory,
  addCurrency,
  addProduct,
  changeProduct,
  checkOut,
  putInCart,
} from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
await addCurrency(store, "CUP", "367.5");

const read = async (path: string, cookies = {}) => (await store.visitor(cookies).get(path)).body.data;
const shown = (slug: string, cookies = {}) => read(`/api/products-for-store/${slug}`, cookies);
const listed = (query: string) => read(`/api/products-for-store?${query}`);
const namesOf = (products: ListedProduct[]) => products.map(({ name }) => name);

async function found(search: string): Promise<string[]> {
  const { data } = await listed(`search=${search}`);
  return namesOf(data.filter(({ text_rank = 0 }: ListedProduct) => text_rank > EXACT_MATCH_THRESHOLD));
}

describe("a combo", async () => {
  const rice = await addProduct(store, "Arroz blanco 1 kg", { price: 200, salePrice: 189, stock: 10 });
  const pork = await addProduct(store, "Lomo de cerdo", { price: 245, unit: "lb" });
  const beer = await addProduct(store, "Cerveza negra", { price: 65, tiers: [{ from: 10, price: 55 }] });
  const combo = await addProduct(store, "Combo del domingo", {
    price: 1600,
    parts: [
      [rice, 2],
      [pork, 3.5],
      [beer, 10],
    ],
  });

  test("lists its parts, and saves against a cart that has them at today's prices", async () => {
    expect(await shown(combo.slug)).toMatchObject({
      saving: 378 + 858 + 550 - 1600,
      parts: [
        { name: "Arroz blanco 1 kg", slug: rice.slug, quantity: 2 },
        { name: "Lomo de cerdo", quantity: 3.5, unit: "lb" },
        { name: "Cerveza negra", quantity: 10 },
      ],
    });
    const shopper = store.visitor({ currency: "CUP" });
    await putInCart(shopper, rice, 2);
    await putInCart(shopper, pork, 3.5);
    const lines: CartItem[] = (await putInCart(shopper, beer, 10)).body.data;
    const subtotal = lines.reduce((sum, line) => sum + shownTotal(line), 0);
    const { saving, computed_price } = await shown(combo.slug, { currency: "CUP" });
    expect(saving).toBe(subtotal - computed_price);
  });

  test("is found by a part, after the part, and not by words of different parts", async () => {
    expect(await found("arroz")).toEqual(["Arroz blanco 1 kg", "Combo del domingo"]);
    expect(await found("aros blanco")).toEqual(["Arroz blanco 1 kg", "Combo del domingo"]);
    expect(await found("puerco")).toEqual(["Lomo de cerdo", "Combo del domingo"]);
    expect(await found("arroz y cerveza")).toEqual(["Combo del domingo"]);
    expect(await found("combo con arroz")).toEqual(["Combo del domingo"]);
    expect(await found("arroz negro")).toEqual([]);
  });

  test("stays after a part that sells out, since it sells out too", async () => {
    await changeProduct(store, rice, { stock: 0 });
    expect(await found("arroz")).toEqual(["Arroz blanco 1 kg", "Combo del domingo"]);
    await changeProduct(store, rice, { stock: 10 });
  });

  test("claims no saving when it has none, or a part is not sold apart", async () => {
    await changeProduct(store, combo, { price: 1786 });
    expect(await shown(combo.slug)).not.toHaveProperty("saving");
    await changeProduct(store, combo, { price: 100 });
    await changeProduct(store, beer, { isPublished: false });
    const product = await shown(combo.slug);
    expect(product).not.toHaveProperty("saving");
    expect(product.parts[2].slug).toBeNull();
  });

  test("follows the new name of a part that is not sold apart", async () => {
    expect(await found("cerveza")).toEqual(["Combo del domingo"]);
    await changeProduct(store, beer, { name: { es: "Malta" } });
    expect([await found("cerveza"), await found("malta")]).toEqual([[], ["Combo del domingo"]]);
  });
});

describe("a family", async () => {
  const categoryId = (await addCategory(store, "Aseo")).id;
  const scent = (name: string, value: string, price: number, stock: number) =>
    addProduct(store, name, {
      ...{ price, stock, categoryId, family: "Jabón Lis" },
      options: [{ name: "Aroma", value }],
      pictures: [{ id: "a".repeat(16) }, { id: "b".repeat(16) }],
    });
  const lavender = await scent("Pastilla A", "Lavanda", 80, 0);
  const rose = await scent("Pastilla B", "Rosa", 120, 9);
  const lemon = await scent("Pastilla C", "Limón", 100, 9);
  const shampoo = await addProduct(store, "Champú", { price: 110, categoryId });
  const inCategory = async (query = "") => namesOf((await listed(`category=${categoryId}&${query}`)).data);

  test("is one card, which has every variant with one picture", async () => {
    const { data, total, last_page } = await listed(`category=${categoryId}&per_page=1`);
    expect([total, last_page]).toEqual([2, 2]);
    expect(data[0]).toMatchObject({
      id: rose.id,
      family: "Jabón Lis",
      options: [{ name: "Aroma", value: "Rosa" }],
      images: { length: 2 },
      variants: [lavender, rose, lemon].map(({ id, options, stock }) => ({
        ...{ id, options, in_stock: stock !== 0 },
        images: { length: 1 },
      })),
    });
  });

  test("is shown by the variant that fits the order and the filter, in stock if it can be", async () => {
    expect(await inCategory("order=cheapest")).toEqual(["Pastilla C Limón", "Champú"]);
    expect(await inCategory("order=expensive")).toEqual(["Pastilla B Rosa", "Champú"]);
    expect(await inCategory("order=expensive&max=115")).toEqual(["Champú", "Pastilla C Limón"]);
    expect(await inCategory("max=90")).toEqual(["Pastilla A Lavanda"]);
  });

  test("is found by its name and by an option, even a sold-out one", async () => {
    const searches = {
      jabon: "Pastilla B Rosa",
      "jabón de limón": "Pastilla C Limón",
      "lis lavanda": "Pastilla A Lavanda",
    };
    for (const [search, name] of Object.entries(searches)) {
      expect(namesOf((await listed(`search=${search}`)).data)).toEqual([name]);
      expect(namesOf(await read(`/api/search/suggestions?search=${search}`))).toEqual([name]);
    }
  });

  test("comes once among related products and best sellers, and is not related to itself", async () => {
    expect(namesOf(await shown(`${shampoo.id}/related`))).toEqual(["Pastilla B Rosa"]);
    expect(namesOf(await shown(`${rose.id}/related`))).toEqual(["Champú"]);
    const buyer = store.visitor();
    for (const [product, quantity] of [
      [rose, 2],
      [lemon, 3],
      [shampoo, 1],
    ] as const)
      await putInCart(buyer, product, quantity);
    await checkOut(buyer);
    for (const list of ["most-sold", "trending"])
      expect(namesOf(await read(`/api/metrics/products/${list}`))).toEqual(["Pastilla C Limón", "Champú"]);
  });

  test("is a plain product once only one variant is published", async () => {
    for (const variant of [lavender, rose]) await changeProduct(store, variant, { isPublished: false });
    expect(await inCategory()).toEqual(["Pastilla C Limón", "Champú"]);
    expect(await shown(lemon.slug)).not.toHaveProperty("variants");
  });
});
