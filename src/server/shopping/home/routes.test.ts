import { readFileSync } from "node:fs";
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import type { Highlights } from "#contract/home.ts";
import { EMBLEM_WORDS } from "#domain/emblems/words.ts";
import { categories } from "#server/catalog/products/tables.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import { addCategory, addProduct, changeProduct, checkOut, putInCart } from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { sweepOrderReminders } from "../open-orders/reminders.ts";

const store = await startTestStore();
const drinks = await addCategory(store, "Bebidas");
const malt = await addProduct(store, "Bucanero", { categoryId: drinks.id });
const rice = await addProduct(store, "Arroz");
const oil = await addProduct(store, "Aceite");

const home = async (client = store.visitor()): Promise<Highlights> => (await client.get("/api/home")).body;
const names = (list: { name: string }[]) => list.map(({ name }) => name);
const usualOf = async (client: HttpClient) => names((await home(client)).usual);

async function buy(client: HttpClient, products: { id: number }[], fields = {}): Promise<number> {
  for (const product of products) await putInCart(client, product);
  return (await checkOut(client, fields)).body.payform.transaction.id;
}

test("tiles are the 12 largest top categories in the merchant's order, and one alone is not shown", async () => {
  expect((await home()).categories).toEqual([]);
  for (let aisle = 1; aisle <= 12; aisle++)
    await addProduct(store, "Vela", { categoryId: (await addCategory(store, `Pasillo ${aisle}`)).id });
  const [meat, cuts] = [await addCategory(store, "Carnes"), await addCategory(store, "Cortes")];
  await store.db.update(categories).set({ parentId: meat.id }).where(eq(categories.id, cuts.id));
  for (const name of ["Lacón", "Falda"]) await addProduct(store, name, { categoryId: cuts.id });

  const tiles = (await home()).categories;
  expect(tiles).toHaveLength(12);
  expect([tiles[0], tiles[11]]).toEqual([
    { id: drinks.id, name: "Bebidas", emblem: "soda" },
    { id: meat.id, name: "Carnes", emblem: "meat" },
  ]);
  expect((await store.visitor().get("/api/products-for-store/lacon")).body.data.emblem).toBe("meat");
});

test("a cart's line has its category's drawing, which is not among the pictures, until it has a photo", async () => {
  const shopper = store.visitor();
  await putInCart(shopper, malt);
  const shown = async () => (await shopper.get("/api/cart-items")).body.data[0].product;
  expect(await shown()).toMatchObject({ images: ["/placeholder.svg"], emblem: "soda" });
  await changeProduct(store, malt, { pictures: [{ id: "0123456789abcdef" }] });
  expect(await shown()).not.toHaveProperty("emblem");
});

test("combos are the mixed ones in stock, newest first", async () => {
  const gone = await addProduct(store, "Sal", { stock: 0 });
  const held = { Viejo: [rice, oil], Caja: [malt], Agotado: [rice, gone], Nuevo: [malt, oil] };
  for (const [name, parts] of Object.entries(held))
    await addProduct(store, name, { parts: parts.map((part) => [part, 1]) });
  expect(names((await home()).combos)).toEqual(["Nuevo", "Viejo"]);
});

test("a buyer's usual products go by how many orders had them, without what is cancelled or sold out", async () => {
  const [buyer, other] = [await signedIn(store), await signedIn(store)];
  const last = await addProduct(store, "Último", { stock: 1 });
  await advanceOrder(store, await buy(buyer, [oil, rice, last]), "delivered");
  await buy(buyer, [rice]);
  await advanceOrder(store, await buy(buyer, [malt]), "cancelled");
  expect(await usualOf(buyer)).toEqual(["Arroz", "Aceite"]);
  expect(await usualOf(other)).toEqual([]);
  await buyer.post("/api/logout");
  expect(await usualOf(buyer)).toEqual([]);
});

test("a guest's are never stored, and pass to nobody who uses the phone next", async () => {
  const phone = store.visitor();
  await buy(phone, [oil]);
  expect(await usualOf(phone)).toEqual(["Aceite"]);
  expect((await phone.get("/api/home")).headers.get("Cache-Control")).toBe("private, no-store");
  expect(await usualOf(store.visitor())).toEqual([]);

  await phone.post("/api/login", { email: (await signedIn(store)).user.email, password: TEST_PASSWORD });
  expect(await usualOf(phone)).toEqual([]);
  await phone.post("/api/logout");
  expect(await usualOf(phone)).toEqual([]);
});

test("a guest who is remembered keeps them after the order has closed, until they are forgotten", async () => {
  const phone = store.visitor();
  await advanceOrder(store, await buy(phone, [oil], { remember: 1 }), "delivered");
  await sweepOrderReminders(store);
  expect(await usualOf(phone)).toEqual(["Aceite"]);
  await phone.delete("/api/checkout/remembered");
  expect(await usualOf(phone)).toEqual([]);
});

test("the assortment takes from each category in turn, the largest first, and leaves what is sold out for last", async () => {
  const [yogurts, soaps] = [await addCategory(store, "Yogures"), await addCategory(store, "Jabones")];
  for (let made = 1; made <= 11; made++) {
    await addProduct(store, `Yogur ${made}`, { categoryId: yogurts.id, stock: made === 1 ? 0 : 5 });
    if (made < 11) await addProduct(store, `Jabón ${made}`, { categoryId: soaps.id });
  }
  const shown = names((await store.visitor().get("/api/home/assortment")).body.data);
  expect([shown.length, ...shown.slice(0, 2)]).toEqual([24, "Yogur 2", "Jabón 1"]);
  expect(shown).not.toContain("Yogur 1");
});

test("the placeholder has a drawing for each emblem, and no other", () => {
  const drawings = readFileSync("public/placeholder.svg", "utf8").match(/(?<=<g id=")\w+/g);
  expect(drawings).toEqual(Object.keys(EMBLEM_WORDS));
});
