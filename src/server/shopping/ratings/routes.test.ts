import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import type { OrderState } from "#domain/orders/order-states.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import {
  addProduct,
  apiLinkOf,
  changeProduct,
  checkOut,
  orderOf,
  putInCart,
} from "#server/testing/fixtures.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { ratings } from "./tables.ts";

const store = await startTestStore();
const anyone = store.visitor();
const newEmail = () => `${randomUUID()}@example.com`;

/** The path of the new order's ratings. */
async function buy(
  goods: ProductRow[],
  { client = store.visitor(), email = newEmail(), state = "delivered" as OrderState } = {},
) {
  for (const product of goods) await putInCart(client, product);
  const placed = await checkOut(client, { email, name: "Ana María" });
  await advanceOrder(store, (await orderOf(client, placed)).id, state);
  return `${apiLinkOf(placed.body.order_url)}/ratings`;
}

const rate = (path: string, { id }: ProductRow, stars: unknown, comment?: string) =>
  anyone.post(path, { product_id: id, stars, comment });
const shown = async ({ slug }: ProductRow) => (await anyone.get(`/api/products-for-store/${slug}`)).body.data;
const hide = ({ id }: ProductRow) =>
  store.db.update(ratings).set({ isHidden: true }).where(eq(ratings.productId, id));

test("top rated is empty at first, weighs by count, and leaves out what is poor, hidden or not for sale", async () => {
  const top = async () => (await anyone.get("/api/metrics/products/top-rated")).body.data;
  expect(await top()).toEqual([]);
  const given = { Lone: [5], Loved: [5, 5, 4], Poor: [4, 4, 3], Hidden: [5], Gone: [5], SoldOut: [5] };
  const goods = await Promise.all(Object.keys(given).map((name) => addProduct(store, name)));
  for (const buyer of [0, 1, 2]) {
    const path = await buy(goods);
    for (const [index, stars] of Object.values(given).entries()) {
      if (stars[buyer]) await rate(path, goods[index] as ProductRow, stars[buyer]);
    }
  }
  const [hidden, gone, soldOut] = goods.slice(3) as [ProductRow, ProductRow, ProductRow];
  await hide(hidden);
  await changeProduct(store, gone, { isPublished: false });
  await changeProduct(store, soldOut, { stock: 0 });
  expect(await top()).toMatchObject([
    { name: "Loved", rating: { average: 4.7, count: 3 } },
    { name: "Lone", rating: { average: 5, count: 1 } },
  ]);
});

test("a product shows its average and its latest comments, with a first name only", async () => {
  const rice = await addProduct(store, "Arroz");
  expect(await shown(rice)).toMatchObject({ rating: null, recent_comments: [] });
  const path = await buy([rice]);
  expect((await anyone.get(path)).body.data).toMatchObject([{ product: { name: "Arroz" }, stars: null }]);
  expect((await rate(path, rice, 5, " <b>Rico</b> ")).body.data).toMatchObject([{ stars: 5 }]);
  await rate(await buy([rice]), rice, 4, "Bueno");
  await rate(await buy([rice]), rice, "4", "");
  const product = await shown(rice);
  expect(product.rating).toEqual({ average: 4.3, count: 3 });
  expect(product.recent_comments).toMatchObject([
    { author: "Ana", stars: 4, text: "Bueno" },
    { author: "Ana", stars: 5, text: "<b>Rico</b>" },
  ]);
  expect(JSON.stringify(product)).not.toMatch(/María|Pérez|example\.com/);
});

test("only a delivered order rates, only its own products, and only with 1 to 5 stars", async () => {
  const [rice, beans] = [await addProduct(store, "Arroz"), await addProduct(store, "Frijoles")];
  for (const state of ["out_for_delivery", "cancelled"] as const) {
    const path = await buy([rice], { state });
    expect([(await anyone.get(path)).status, (await rate(path, rice, 5)).status]).toEqual([409, 409]);
  }
  expect((await rate("/api/order-links/unknown/ratings", rice, 5)).status).toBe(404);
  const path = await buy([rice]);
  expect((await rate(path, beans, 5)).body.errors).toHaveProperty("product_id");
  for (const stars of [0, 6, 4.5, "", true])
    expect((await rate(path, rice, stars)).body.errors).toHaveProperty("stars");
  expect((await rate(path, rice, 5, "a".repeat(501))).body.errors.comment[0]).toContain("500");
  expect([(await shown(rice)).rating, (await shown(beans)).rating]).toEqual([null, null]);
});

test("a buyer has one vote, across orders and calls made at once", async () => {
  const [rice, email, client] = [await addProduct(store, "Arroz"), newEmail(), await signedIn(store)];
  const [first, second] = [await buy([rice], { email }), await buy([rice], { email })];
  await Promise.all([first, second, first].map((path) => rate(path, rice, 2, "Regular")));
  expect((await shown(rice)).rating).toEqual({ average: 2, count: 1 });

  await rate(await buy([rice], { client }), rice, 3);
  await rate(await buy([rice], { client }), rice, 4);
  expect((await shown(rice)).rating).toEqual({ average: 3, count: 2 });
});

test.each(["user", "guest"])(
  "typing a %s's email at checkout neither shows nor changes their rating",
  async (who) => {
    const [rice, email] = [await addProduct(store, "Arroz"), newEmail()];
    const client = who === "user" ? await signedIn(store) : store.visitor();
    await rate(await buy([rice], { client, email }), rice, 5, "Mío");
    for (const other of [store.visitor(), await signedIn(store)]) {
      const path = await buy([rice], { client: other, email });
      expect((await anyone.get(path)).body.data).toMatchObject([{ stars: null, comment: null }]);
      expect((await rate(path, rice, 1)).status).toBe(409);
    }
    expect((await shown(rice)).rating).toEqual({ average: 5, count: 1 });
  },
);

test("a hidden rating stays hidden when it is changed", async () => {
  const rice = await addProduct(store, "Arroz");
  const path = await buy([rice]);
  await rate(path, rice, 1, "Una grosería");
  await hide(rice);
  expect((await rate(path, rice, 1, "Otra grosería")).status).toBe(200);
  expect(await shown(rice)).toMatchObject({ rating: null, recent_comments: [] });
});

test("ratings are in the user's download, and only the stars outlive the account", async () => {
  const [rice, client] = [await addProduct(store, "Arroz"), await signedIn(store)];
  const path = await buy([rice], { client });
  await rate(path, rice, 4, "Para mi tía Caridad");
  expect((await client.get("/api/user/data")).body.ratings).toMatchObject([
    { name: "Arroz", stars: 4, comment: "Para mi tía Caridad" },
  ]);
  expect((await client.delete("/api/user/account")).status).toBe(200);
  expect(await shown(rice)).toMatchObject({ rating: { average: 4, count: 1 }, recent_comments: [] });
  expect(JSON.stringify(await store.db.select().from(ratings))).not.toContain("Caridad");
  expect((await rate(path, rice, 1, "Otra vez")).status).toBe(409);
});

test("an owner hides a rating and shows it again, and the average follows", async () => {
  const owner = await signedIn(store, { role: "owner" });
  const coffee = await addProduct(store, "Café molido");
  await rate(await buy([coffee]), coffee, 5);
  await rate(await buy([coffee]), coffee, 1, "Malo");
  const [worst] = (await owner.get("/api/admin/ratings")).body.data.data;
  expect(worst).toMatchObject({ product: { name: "Café molido" }, stars: 1, comment: "Malo" });

  await owner.send("PATCH", `/api/admin/ratings/${worst.id}`, { is_hidden: true });
  expect((await shown(coffee)).rating).toEqual({ average: 5, count: 1 });
  expect((await owner.get("/api/admin/ratings?state=hidden")).body.data.data[0].id).toBe(worst.id);
  await owner.send("PATCH", `/api/admin/ratings/${worst.id}`, { is_hidden: false });
  expect((await shown(coffee)).rating).toEqual({ average: 3, count: 2 });
});
