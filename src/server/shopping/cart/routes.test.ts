import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { MAX_CART_LINES } from "#domain/store/limits.ts";
import { products } from "#server/catalog/products/tables.ts";
import { addCurrency, addDiscount, addProduct, changeProduct, putInCart } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { cartLines } from "./tables.ts";

const store = await startTestStore();
await addCurrency(store, "CUP", "367.5");
const rice = await addProduct(store, "Arroz", { price: 199, name: { es: "Arroz", en: "Rice" }, stock: 5 });
const oil = await addProduct(store, "Aceite");

const line = ({ id }: { id: number }, quantity: number) => ({ product: { id }, quantity });

describe("a cart", () => {
  test("takes absolute quantities, keeps its order, and is safe to repeat", async () => {
    const shopper = store.visitor();
    await putInCart(shopper, oil);
    await putInCart(shopper, rice, 2);
    await Promise.all([putInCart(shopper, oil, 3), putInCart(shopper, oil, 3)]);
    expect((await shopper.get("/api/cart-items")).body.data).toMatchObject([line(oil, 3), line(rice, 2)]);

    for (let time = 0; time < 2; time++) {
      expect(await shopper.delete(`/api/cart-items/${oil.id}`)).toMatchObject({
        status: 200,
        body: { data: [line(rice, 2)] },
      });
    }
  });

  test("that does not exist yet keeps every line that is sent at once", async () => {
    const shopper = store.visitor();
    await shopper.get("/sanctum/csrf-cookie");
    const replies = await Promise.all([rice, oil].map((product) => putInCart(shopper, product)));
    expect(replies.map(({ body }) => body.data.length).sort()).toEqual([1, 2]);
  });

  test("belongs to one visitor, and no shared cache may keep it", async () => {
    const [owner, other] = [store.visitor(), store.visitor()];
    await putInCart(owner, rice, 3);
    expect((await other.delete(`/api/cart-items/${rice.id}`)).body.data).toEqual([]);
    const { body, headers } = await owner.get("/api/cart-items");
    expect(body.data).toMatchObject([line(rice, 3)]);
    expect(headers.get("Cache-Control")).toContain("private");
  });

  test.each([
    ["es", "Solo quedan 5 unidades de Arroz.", "Se agotó: Sal."],
    ["en", "Only 5 left of Rice.", "Sold out: Sal."],
  ])("refuses in %s more than there is, and stays as it was", async (language, tooFew, soldOut) => {
    const shopper = store.visitor({ language });
    await putInCart(shopper, rice, 5);
    expect(await putInCart(shopper, rice, 6)).toMatchObject({
      status: 422,
      body: { message: tooFew, errors: { quantity: [tooFew] } },
    });
    const salt = await addProduct(store, "Sal", { stock: 0 });
    expect(await putInCart(shopper, salt)).toMatchObject({ status: 422, body: { message: soldOut } });
    const draft = await addProduct(store, "Borrador", { isPublished: false });
    expect((await putInCart(shopper, draft)).status).toBe(422);
    expect((await shopper.get("/api/cart-items")).body.data).toMatchObject([line(rice, 5)]);
  });

  test("says that a price changed, until the line is set again", async () => {
    const coffee = await addProduct(store, "Café", { salePrice: 800 });
    const shopper = store.visitor();
    await putInCart(shopper, coffee);
    await changeProduct(store, coffee, { salePrice: null });
    expect((await shopper.get("/api/cart-items")).body.data).toMatchObject([
      { product: { computed_price: 1000 }, previous_price: 800 },
    ]);
    expect((await putInCart(shopper, coffee)).body.data[0]).not.toHaveProperty("previous_price");
  });

  test("marks the lines that can no longer be bought, and drops a deleted product", async () => {
    const shopper = store.visitor();
    for (const change of [{ stock: 1 }, { stock: 0 }, { isPublished: false }]) {
      const soap = await addProduct(store, "Jabón");
      await putInCart(shopper, soap, 2);
      await changeProduct(store, soap, change);
    }
    const deleted = await addProduct(store, "Vela");
    await putInCart(shopper, deleted);
    await store.db.delete(products).where(eq(products.id, deleted.id));

    expect((await shopper.get("/api/cart-items")).body.data).toMatchObject([
      { problem: { kind: "too_few", available: 1 } },
      { problem: { kind: "sold_out" } },
      { problem: { kind: "gone" } },
    ]);
  });

  test("that is full takes no other product, even of several sent at once, but its lines can change", async () => {
    const rows = Array.from({ length: MAX_CART_LINES - 2 }, (_, n) => ({
      slug: `p-${n}`,
      name: { es: "P" },
      price: 1,
    }));
    const fillers = await store.db.insert(products).values(rows).returning();
    const first = await addProduct(store, "Primero");
    const shopper = store.visitor({ language: "en" });
    await putInCart(shopper, first);
    const [stored] = await store.db.select().from(cartLines).where(eq(cartLines.productId, first.id));
    await store.db
      .insert(cartLines)
      .values(
        fillers.map(({ id }) => ({ cartId: stored?.cartId ?? 0, productId: id, quantity: 1, priceSeen: 1 })),
      );

    const rivals = [oil, rice, await addProduct(store, "Último")];
    const replies = await Promise.all(rivals.map((product) => putInCart(shopper, product)));
    expect(replies.flatMap(({ body }) => body.message ?? [])).toEqual(
      Array(2).fill("A cart holds at most 200 different products."),
    );
    expect((await putInCart(shopper, first, 2)).body.data).toHaveLength(MAX_CART_LINES);
  });
});

describe("the currency", () => {
  test("is chosen once, and reprices the cart without calling that a price change", async () => {
    const shopper = store.visitor({ language: "en" });
    await putInCart(shopper, rice);
    const changed = await shopper.post("/api/currencies/change-currency", { currency_short_name: "cup" });
    expect(changed.body.message).toBe("Currency changed successfully");
    expect((await shopper.get("/api/currencies/list")).body).toMatchObject({
      data: [
        { short_name: "USD", name: "US dollar", main: true, position: "front" },
        { short_name: "CUP", main: false },
      ],
      current_currency: { short_name: "CUP", exchange_rate: "367.5" },
    });
    const { body } = await shopper.get("/api/cart-items");
    expect(body).toMatchObject({
      currency: "CUP",
      data: [{ product: { name: "Rice", computed_price: 73_133 } }],
    });
    expect(body.data[0]).not.toHaveProperty("previous_price");
  });

  test("is the main one when the chosen one does not exist", async () => {
    const shopper = store.visitor({ currency: "CUC" });
    expect((await shopper.get("/api/currencies/list")).body.current_currency.short_name).toBe("USD");
    expect(
      await shopper.post("/api/currencies/change-currency", { currency_short_name: "CUC" }),
    ).toMatchObject({
      status: 422,
      body: { message: "La tienda no usa esa moneda. Elige una de estas: USD, CUP." },
    });
  });
});

describe("discounts", async () => {
  const fixed = await addDiscount(store, { kind: "fixed", value: 300, minimumOrder: 2000 });
  const percent = await addDiscount(store, { minimumOrder: 2000 });
  await addDiscount(store, { value: 9000, isActive: false });
  await addDiscount(store, { value: 9000, endsAt: store.now() });

  test("that are running are listed with their minimum in the visitor's currency", async () => {
    const { body } = await store.visitor({ language: "en", currency: "CUP" }).get("/api/all-discounts");
    const shown = {
      name: "Sale",
      description: "A sale",
      applies_to: "cart",
      is_active: true,
      minimum_order_amount: 735_000,
    };
    expect(body).toEqual({
      currency: "CUP",
      data: [
        { id: fixed.id, ...shown },
        { id: percent.id, ...shown },
      ],
    });
  });

  test.each([
    [0, "USD", 0, null],
    [1, "USD", 0, null],
    [2, "USD", 300, { id: fixed.id }],
    [2, "CUP", 110_250, { id: fixed.id }],
    [4, "USD", 400, { id: percent.id }],
  ])("on %i bottles at 10.00, in %s, take off %i at best", async (quantity, currency, amount, discount) => {
    const cart_items = quantity === 0 ? [] : [{ product_id: oil.id, quantity }];
    const { body } = await store.visitor({ currency }).post("/api/cart-discount", { cart_items });
    expect(body).toMatchObject({ currency, data: { amount, discount } });
  });
});
