import { expect, test } from "vitest";
import { MAX_WISHES } from "#domain/store/limits.ts";
import { products } from "#server/catalog/products/tables.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import { addCurrency, addProduct, changeProduct } from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { wishes } from "./tables.ts";

const store = await startTestStore();
const rice = await addProduct(store, "Arroz", { name: { es: "Arroz", en: "Rice" } });
const beans = await addProduct(store, "Frijoles", { stock: 0 });
const oil = await addProduct(store, "Aceite");
const many = await store.db
  .insert(products)
  .values(
    Array.from({ length: MAX_WISHES - 1 }, (_, n) => ({ slug: `p${n}`, name: { es: `P${n}` }, price: 1 })),
  )
  .returning();

const wish = (client: HttpClient, { id }: { id: unknown }) =>
  client.post("/api/wishlist", { product_id: id });
const wished = async (client: HttpClient) => (await client.get("/api/wishlist/ids")).body.data;
const logIn = (client: HttpClient, email: string) =>
  client.post("/api/login", { email, password: TEST_PASSWORD });

async function userWithRoomForOne() {
  const client = await signedIn(store);
  const owner = `user:${client.user.id}`;
  await store.db
    .insert(wishes)
    .values(many.map(({ id }) => ({ owner, productId: id, createdAt: store.now() })));
  return client;
}

test("a guest's wishes are their own, latest first, and every call is safe to repeat", async () => {
  const [guest, other] = [store.visitor(), store.visitor()];
  expect((await guest.get("/api/wishlist")).body.data).toMatchObject({ data: [], total: 0 });
  for (const product of [rice, beans, rice]) expect((await wish(guest, product)).status).toBe(200);
  await other.delete(`/api/wishlist/${rice.id}`);
  expect(await wished(other)).toEqual([]);
  expect(await wished(guest)).toEqual([beans.id, rice.id]);
  for (const _ of [1, 2])
    expect((await guest.delete(`/api/wishlist/${beans.id}`)).body.data).toEqual([rice.id]);
});

test("the list is paged, in the visitor's language and currency", async () => {
  await addCurrency(store, "CUP", "400");
  const guest = store.visitor({ language: "en", currency: "CUP" });
  for (const product of [rice, beans, oil]) await wish(guest, product);
  expect((await guest.get("/api/wishlist?per_page=2&page=2")).body).toMatchObject({
    currency: "CUP",
    data: { total: 3, last_page: 2, data: [{ name: "Rice", computed_price: 400_000 }] },
  });
});

test("a product off sale cannot be wished, and an earlier wish waits for its return", async () => {
  const [guest, mango] = [store.visitor(), await addProduct(store, "Mango")];
  await wish(guest, mango);
  await changeProduct(store, mango, { isPublished: false });
  expect(await wished(guest)).toEqual([]);
  for (const id of [mango.id, 999_999, "abc", -1]) {
    const { status, body } = await wish(guest, { id });
    expect([status, Object.keys(body.errors)]).toEqual([422, ["product_id"]]);
  }
  await changeProduct(store, mango, { isPublished: true });
  expect(await wished(guest)).toEqual([mango.id]);
});

test("the limit holds against calls made at once, and a repeat at the limit is no error", async () => {
  const user = await userWithRoomForOne();
  const replies = await Promise.all([rice, beans, oil].map((product) => wish(user, product)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 422, 422]);
  expect(replies.find(({ status }) => status === 422)?.body.message).toContain("200 productos");
  const ids = await wished(user);
  expect(ids).toHaveLength(200);
  expect((await wish(user, { id: ids[0] })).status).toBe(200);
});

test("login unites the two lists, and logout leaves none behind", async () => {
  const [user, guest] = [await signedIn(store), store.visitor()];
  for (const product of [rice, beans]) await wish(user, product);
  for (const product of [beans, oil]) await wish(guest, product);
  const guestAgain = store.visitor(Object.fromEntries(guest.cookies));
  await logIn(guest, user.user.email);
  expect(await wished(user)).toEqual([oil.id, beans.id, rice.id]);
  expect(await wished(guestAgain)).toEqual([]);
  await guest.post("/api/logout");
  expect(await wished(guest)).toEqual([]);
});

test("at login the guest's latest wishes fill the room that is left", async () => {
  const [user, guest] = [await userWithRoomForOne(), store.visitor()];
  for (const product of [rice, oil]) await wish(guest, product);
  await logIn(guest, user.user.email);
  expect(await wished(guest)).toEqual([oil.id, ...many.map(({ id }) => id).reverse()]);
});

test("wishes are in the user's download, and go with the account", async () => {
  const user = await signedIn(store);
  const before = await store.db.$count(wishes);
  await wish(user, rice);
  expect((await user.get("/api/user/data")).body.wishlist).toMatchObject([{ name: "Arroz" }]);
  expect((await user.delete("/api/user/account")).status).toBe(200);
  expect(await store.db.$count(wishes)).toBe(before);
});
