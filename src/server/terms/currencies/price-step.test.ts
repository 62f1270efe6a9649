import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import type { AdminCurrency } from "#contract/admin/currencies.ts";
import { products } from "#server/catalog/products/tables.ts";
import { orderLines } from "#server/orders/records/tables.ts";
import { changeLog } from "#server/people/change-log/tables.ts";
import { addProduct, checkOut, putInCart } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { orderOfLines } from "#server/testing/payments.ts";

const { store, merchant, books, asMerchant } = await startPayingStore();
const PATH = "/api/admin/currencies";
const inPesos = () => store.visitor({ currency: "CUP" });

async function change(method: string, suffix: string, fields: object) {
  const all: AdminCurrency[] = (await merchant.get(PATH)).body.data;
  const pesos = all.find(({ short_name }) => short_name === "CUP");
  return merchant.send(method, `${PATH}/${pesos?.id}${suffix}`, { ...pesos, unit: "USD", ...fields });
}

await change("PUT", "/rate", { rate: "490", confirm: true });
const beer = await addProduct(store, "Cerveza", { price: 58, cost: 41, tiers: [{ from: 10, price: 55 }] });
const sweet = await addProduct(store, "Caramelo", {
  price: 26,
  salePrice: 25,
  tiers: [{ from: 10, price: 25 }],
});

test("the owner sets it, it is logged, and a request without it keeps it", async () => {
  for (const price_step of [0, 1.5, 1000_01])
    expect((await change("PUT", "", { price_step })).status).toBe(422);
  await change("PUT", "", { price_step: 500 });
  await change("PUT", "", { price_step: undefined });
  expect((await inPesos().get("/api/currencies/list")).body.current_currency.price_step).toBe(500);
  expect((await store.db.select().from(changeLog).orderBy(changeLog.id)).at(-1)?.fields).toMatchObject([
    { field: { es: "Redondeo" }, from: null, to: "5.00" },
  ]);
});

test("the shelf, its filter, the cart, the order, an amendment and staff agree, and the cost is not rounded", async () => {
  const buyer = inPesos();
  const { data } = (await buyer.get("/api/products-for-store?min=28500&max=28500")).body.data;
  expect(data).toMatchObject([{ id: beer.id, computed_price: 285_00, tiers: [{ price: 270_00 }] }]);
  expect((await putInCart(buyer, beer, 2)).body.data[0]).not.toHaveProperty("previous_price");

  const placed = await orderOfLines(store, [[sweet, 1]], {}, inPesos());
  const { version } = await books(placed);
  await asMerchant(placed, "amendments", {
    version,
    changes: [{ kind: "add", product_id: beer.id, quantity: 2 }],
  });
  expect((await books(placed)).products).toMatchObject([{ unitPrice: 125_00 }, { unitPrice: 285_00 }]);
  const lines = await store.db.select().from(orderLines).where(eq(orderLines.productId, beer.id));
  expect(lines).toMatchObject([{ unitCost: 200_90 }]);

  const sale = {
    lines: [{ product_id: beer.id, quantity: 10 }],
    shipping_method: "counter",
    currency: "CUP",
  };
  expect((await merchant.post("/api/admin/orders/quote", sale)).body.data.total).toBe(2700_00);
});

test("a bill that was seen at another rate is told of the rate, and of no price", async () => {
  const buyer = inPesos();
  await putInCart(buyer, beer);
  const expected_bill = { rate: "400", shipping: 0, discount: 0, lines: [[beer.id, "Cerveza", 1, 230_00]] };
  const { status, body } = await checkOut(buyer, { expected_total: 230_00, expected_bill });
  expect([status, body.message]).toEqual([409, expect.stringContaining("Tasa de cambio")]);
  expect(body.message).not.toContain("Cerveza");
});

test("as the main currency it keeps its step, and the prices that shoppers were paying", async () => {
  const buyer = inPesos();
  await putInCart(buyer, beer);
  expect((await change("POST", "/make-main", { convert: true })).body.data[0]).toMatchObject({
    short_name: "CUP",
    price_step: 500,
  });
  expect((await store.db.select().from(products).orderBy(products.id)).slice(1)).toMatchObject([
    { price: 285_00, cost: 200_90, tiers: [{ price: 270_00 }] },
    { price: 125_00, salePrice: null, tiers: [] },
  ]);
  expect((await buyer.get("/api/cart-items")).body.data[0]).not.toHaveProperty("previous_price");
});
