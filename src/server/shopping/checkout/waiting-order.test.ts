import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import type { CartItem } from "#contract/cart.ts";
import { HOUR } from "#domain/time/durations.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { orderLines } from "#server/orders/records/tables.ts";
import { newToken } from "#server/platform/tokens.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addProduct, checkOut, orderOf, putInCart } from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();

const ordersOf = ({ id }: ProductRow) => store.db.$count(orderLines, eq(orderLines.productId, id));
const linesOf = ({ id }: ProductRow, quantity: number) => [{ product_id: id, quantity }];
const withdraw = (client: HttpClient, key: string) => client.post("/api/checkout/withdraw", { key });

async function cartOf(client: HttpClient) {
  const items: CartItem[] = (await client.get("/api/cart-items")).body.data;
  return items.map(({ product, quantity }) => `${quantity} ${product.name}`);
}

async function readyBuyer() {
  const rice = await addProduct(store, "Arroz", { stock: 5 });
  const buyer = store.visitor();
  await putInCart(buyer, rice, 2);
  return { buyer, rice };
}

test("named lines are ordered whatever the cart has become, and the rest stays in it", async () => {
  const { buyer, rice } = await readyBuyer();
  const [oil, salt] = [await addProduct(store, "Aceite"), await addProduct(store, "Sal")];
  await putInCart(buyer, rice, 3);
  await putInCart(buyer, oil);
  const lines = [...linesOf(rice, 2), ...linesOf(salt, 1)];

  const placed = await checkOut(buyer, { lines }, "k");
  expect((await orderOf(buyer, placed)).products).toMatchObject([
    { name: "Arroz", quantity: 2 },
    { name: "Sal", quantity: 1 },
  ]);
  const repeat = await checkOut(buyer, { lines }, "k");
  expect(repeat.body.order_url).toBe(placed.body.order_url);
  expect(repeat.headers.has("Idempotency-Mismatch")).toBe(false);
  expect(await cartOf(buyer)).toEqual(["1 Arroz", "1 Aceite"]);
});

test("other lines at the same total are refused, and a first try is repeated by naming its lines", async () => {
  const { buyer, rice } = await readyBuyer();
  const beans = await addProduct(store, "Frijoles");
  const refused = await checkOut(buyer, { expected_lines: linesOf(beans, 2) }, "k");
  expect([refused.status, refused.body.message]).toEqual([409, expect.stringContaining("Tu carrito cambió")]);

  const placed = await checkOut(buyer, { expected_lines: linesOf(rice, 2) }, "k");
  const repeat = await checkOut(buyer, { lines: linesOf(rice, 2) }, "k");
  expect(repeat.body.order_url).toBe(placed.body.order_url);
  expect(repeat.headers.has("Idempotency-Mismatch")).toBe(false);
  expect(await ordersOf(rice)).toBe(1);
});

test("named lines that cannot be sold place nothing", async () => {
  const { buyer, rice } = await readyBuyer();
  for (const [lines, field] of [
    [[], "lines"],
    [[...linesOf(rice, 3), ...linesOf(rice, 3)], "lines"],
    [linesOf(rice, 0), "lines.0.quantity"],
    [[{ product_id: 999_999, quantity: 1 }], "lines.0.product_id"],
    [linesOf(rice, 6), "cart"],
  ] as const) {
    expect(Object.keys((await checkOut(buyer, { lines })).body.errors)).toEqual([field]);
  }
  expect((await checkOut(buyer, { lines: linesOf(rice, 1), expected_total: 1 })).status).toBe(409);
  expect(await ordersOf(rice)).toBe(0);
  expect(await cartOf(buyer)).toEqual(["2 Arroz"]);
});

test("an order goes only under the login that confirmed it", async () => {
  const { buyer: guest, rice } = await readyBuyer();
  const client = await signedIn(store);
  const { user } = client;
  const send = async (sender: HttpClient, expected_user: number) =>
    (await checkOut(sender, { lines: linesOf(rice, 1), expected_user })).status;
  expect([await send(guest, user.id), await send(client, 0), await send(client, user.id + 1)]).toEqual([
    401, 401, 401,
  ]);
  expect(await ordersOf(rice)).toBe(0);
  expect([await send(guest, 0), await send(client, user.id)]).toEqual([200, 200]);
});

test("a withdrawn key places nothing, even if its request arrives later", async () => {
  const { buyer, rice } = await readyBuyer();
  expect((await withdraw(buyer, "k")).body).toEqual({ order_url: null });
  expect((await withdraw(buyer, "k")).body).toEqual({ order_url: null });
  expect((await checkOut(buyer, {}, "k")).body.message).toBe("Este pedido se retiró.");
  expect(await ordersOf(rice)).toBe(0);
});

test("a withdrawal that races its order tells the truth", async () => {
  for (let round = 0; round < 5; round++) {
    const { buyer, rice } = await readyBuyer();
    const [placed, withdrawn] = await Promise.all([checkOut(buyer, {}, "k"), withdraw(buyer, "k")]);
    expect(withdrawn.body.order_url).toBe(placed.body.order_url ?? null);
    expect(await ordersOf(rice)).toBe(withdrawn.body.order_url ? 1 : 0);
  }
});

test("only a secret key finds its order once the visitor has changed", async () => {
  for (const [key, isFound] of [
    [`secret-${newToken()}`, true],
    ["secret-short", false],
    [newToken(), false],
  ] as const) {
    const { order_url } = (await checkOut((await readyBuyer()).buyer, {}, key)).body;
    expect((await withdraw(store.visitor(), key)).body).toEqual({ order_url: isFound ? order_url : null });
  }
});

test("an order that another has overtaken while it waited must be confirmed again", async () => {
  const { buyer, rice } = await readyBuyer();
  await checkOut(buyer);
  const refused = await checkOut(buyer, { lines: linesOf(rice, 2), waited_ms: HOUR }, "k");
  expect([refused.status, refused.body.message]).toEqual([409, expect.stringContaining("otro pedido")]);
  expect(await ordersOf(rice)).toBe(1);
  expect((await checkOut(buyer, { lines: linesOf(rice, 2), waited_ms: 0 }, "k")).status).toBe(200);
});
