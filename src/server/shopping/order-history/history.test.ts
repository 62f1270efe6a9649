import { eq, inArray } from "drizzle-orm";
import { expect, test } from "vitest";
import { MAX_CART_LINES } from "#domain/store/limits.ts";
import { products } from "#server/catalog/products/tables.ts";
import { orders } from "#server/orders/records/tables.ts";
import { beneficiaries, deliveryHabits } from "#server/people/beneficiaries/tables.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import {
  addProduct,
  apiLinkOf,
  BENEFICIARY_FORM,
  changeProduct,
  checkOut,
  putInCart,
} from "#server/testing/fixtures.ts";
import type { HttpClient, Reply } from "#server/testing/http-client.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { lockCart } from "../cart/lines.ts";
import { cartLines } from "../cart/tables.ts";

const store = await startTestStore();
const rice = await addProduct(store, "Arroz");

async function buy(buyer: HttpClient, goods = [rice], quantity = 1, fields = {}) {
  for (const product of goods) await putInCart(buyer, product, quantity);
  const { body } = await checkOut(buyer, fields);
  return { ...body.payform.transaction, url: body.order_url };
}

const reorder = (buyer: HttpClient, { url }: { url: string }) => buyer.post(`${apiLinkOf(url)}/reorder`);

const quantities = ({ body }: Reply) =>
  Object.fromEntries(body.data.map((item: Reply["body"]) => [item.product.name, item.quantity]));

test("the history is newest first, one to a page unless the store or the shopper says otherwise", async () => {
  const user = await signedIn(store);
  const [first, second] = [await buy(user), await buy(user), await buy(store.visitor())];
  await advanceOrder(store, first.id, "cancelled");
  const page = async (query = "") => (await user.get(`/api/orders/my${query}`)).body.data;

  expect(await page()).toMatchObject({
    total: 2,
    per_page: 1,
    data: [{ id: second.id, status: { initial: true } }],
  });
  const { data: detail } = (await user.get(`/api/orders/${first.id}`)).body;
  expect(detail).toMatchObject({
    reference: first.reference,
    products: [{ name: "Arroz", quantity: 1, calculatedPriceFormatted: "$10.00\u00a0USD" }],
    shipmentData: { label: "Entrega a domicilio" },
  });
  const { createdAt, totalFormatted, paymentMethod, reference } = detail;
  expect((await page("?page=2")).data).toMatchObject([
    {
      reference,
      createdAt,
      totalFormatted,
      paymentMethod,
      order_url: first.url,
      status: { cancelled: true },
    },
  ]);
  expect((await page("?per_page=10")).data).toHaveLength(2);
  await store.db.update(storeSettings).set({ orderHistoryPageSize: 5 });
  expect((await page()).per_page).toBe(5);
  expect((await store.visitor().get("/api/orders/my")).status).toBe(401);
});

test("ordering again takes what there is, names what there is not, and is safe to repeat", async () => {
  const oil = await addProduct(store, "Aceite", { stock: 5 });
  const milk = await addProduct(store, "Leche", { stock: 3 });
  const [ham, salt, beans] = [
    await addProduct(store, "Jamón"),
    await addProduct(store, "Sal"),
    await addProduct(store, "Frijol"),
  ];
  const order = await buy(store.visitor(), [rice, oil, milk, ham, salt, beans], 3);
  await changeProduct(store, ham, { isPublished: false });
  await store.db.delete(products).where(eq(products.id, salt.id));
  const guest = store.visitor({ language: "en" });
  await putInCart(guest, rice, 1);
  await putInCart(guest, beans, 7);

  const reply = await reorder(guest, order);

  expect(quantities(reply)).toEqual({ Arroz: 3, Frijol: 7, Aceite: 2 });
  expect(reply.body.shortages).toMatchObject([
    { kind: "too_few", ordered: 3, available: 2, message: "Aceite: only 2 of 3 available." },
    { kind: "sold_out", message: "Sold out: Leche." },
    { kind: "gone", message: "No longer sold: Jamón." },
    { kind: "gone", message: "No longer sold: Sal." },
  ]);
  expect((await reorder(guest, order)).body).toEqual(reply.body);
  expect((await guest.get("/api/cart-items")).body.data).toEqual(reply.body.data);
  expect((await reorder(guest, { url: `/order/${order.id}` })).status).toBe(404);
});

test("ordering again never takes a cart past its limit", async () => {
  const user = await signedIn(store);
  const order = await buy(user, [rice, await addProduct(store, "Café")]);
  const fillers = Array.from({ length: MAX_CART_LINES - 1 }, (_, n) => ({
    name: { es: `P${n}` },
    slug: `p${n}`,
    price: 1,
  }));
  const rows = await store.db.insert(products).values(fillers).returning();
  const cartId = await lockCart(store.db, `user:${user.user.id}`, store.now());
  await store.db
    .insert(cartLines)
    .values(rows.map(({ id }) => ({ cartId, productId: id, quantity: 1, priceSeen: 1 })));

  const { body } = await reorder(user, order);
  expect(body.data).toHaveLength(MAX_CART_LINES);
  expect(body.shortages).toMatchObject([{ name: "Café", kind: "cart_full" }]);
});

test("deleting an account keeps its sales, and erases their people as each closes", async () => {
  const user = await signedIn(store);
  const beneficiary_id = (await user.post("/api/beneficiaries", BENEFICIARY_FORM)).body.data.id;
  const own = [];
  for (const buyer of [user, user, user]) own.push(await buy(buyer, [rice], 1, { beneficiary_id }));
  const ids = own.map(({ id }) => id);
  ids.push((await buy(await signedIn(store))).id);
  const [delivered, cancelled, open, anothers] = ids;
  await advanceOrder(store, delivered, "delivered");
  await advanceOrder(store, cancelled, "cancelled");
  await advanceOrder(store, anothers, "delivered");

  const { body: download } = await user.get("/api/user/data");
  expect(download.beneficiaries).toMatchObject([{ id: beneficiary_id, municipality: "Playa" }]);
  expect(download.orders).toMatchObject(
    ids
      .slice(0, 3)
      .map((id) => ({ id, buyer: { last_name: "Pérez Díaz" }, beneficiary: { identifier: "62041512334" } })),
  );

  expect((await user.delete("/api/user/account", { password: TEST_PASSWORD })).status).toBe(200);
  const stored = (wanted: number[]) =>
    store.db.select().from(orders).where(inArray(orders.id, wanted)).orderBy(orders.id);
  const erased = {
    userId: null,
    buyer: null,
    beneficiary: null,
    address: null,
    municipality: "Playa",
    subtotal: 1000,
  };
  const whole = { buyer: { name: "Yanet" }, beneficiary: { name: "Caridad" }, address: expect.any(String) };
  expect(await stored(ids)).toMatchObject([erased, erased, whole, whole]);
  expect(await store.db.$count(beneficiaries, eq(beneficiaries.userId, user.user.id))).toBe(0);
  expect(await store.db.$count(deliveryHabits, eq(deliveryHabits.userId, user.user.id))).toBe(0);

  // The mailed link still follows the open order, and no longer says whom it is for.
  expect((await store.visitor().get(apiLinkOf(own[2].url))).body).toMatchObject({
    data: { id: open, beneficiary: null, shipmentData: { address: "Playa, La Habana" } },
    can_cancel: true,
  });

  await advanceOrder(store, open, "delivered");
  expect(await stored([open])).toMatchObject([erased]);
});
