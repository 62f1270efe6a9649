import { expect, test } from "vitest";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { addDiscount, addProduct } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { orderOfLines } from "#server/testing/payments.ts";

const { store, merchant, rice, books, asMerchant } = await startPayingStore();
const cheese = await addProduct(store, "Queso", { price: 500 });
const ham = await addProduct(store, "Jamón", { price: 800 });
await addDiscount(store, { code: "QUESO", appliesTo: "product", targetIds: [cheese.id], value: 5000 });

const lineOf = (order: AdminOrder, { id }: { id: number }) =>
  order.products.find(({ product_id }) => product_id === id)?.id;
const paidForGoods = (order: AdminOrder) => order.subtotal - (order.discount?.amount ?? 0);
const sell = async (fields: object, ricePrice?: number): Promise<AdminOrder> => {
  const lines = [
    { product_id: cheese.id, quantity: 2 },
    { product_id: rice.id, quantity: 1, unit_price: ricePrice },
  ];
  const sale = { lines, shipping_method: "counter", coupon: "QUESO", ...fields };
  return (await merchant.post("/api/admin/orders", sale)).body.data;
};

// Two cheeses for 10.00 at half price, and rice for 10.00: the goods come to 15.00.
test.each([
  ["the rice is missing", rice, { kind: "quantity", quantity: 0 }, 500],
  ["the cheese is missing", cheese, { kind: "quantity", quantity: 0 }, 1000],
  ["one cheese is missing", cheese, { kind: "quantity", quantity: 1 }, 1250],
  ["a third cheese is added", cheese, { kind: "quantity", quantity: 3 }, 2000],
  ["ham is added", cheese, { kind: "add", product_id: ham.id, quantity: 1 }, 2300],
  ["ham replaces both cheeses", cheese, { kind: "substitute", product_id: ham.id, quantity: 1 }, 1400],
  ["ham replaces one cheese", cheese, { kind: "substitute", product_id: ham.id, quantity: 1, keep: 1 }, 1500],
  ["ham replaces the rice", rice, { kind: "substitute", product_id: ham.id, quantity: 1 }, 1300],
])("a discount on the cheese stays with the cheese when %s", async (_, product, change, goods) => {
  const placed = await orderOfLines(
    store,
    [
      [cheese, 2],
      [rice, 1],
    ],
    { coupon: "QUESO" },
  );
  const order = await books(placed);
  const changes = [{ ...change, line_id: lineOf(order, product) }];
  const { data } = (await asMerchant(placed, "amendments", { version: order.version, changes })).body;
  expect(paidForGoods(data)).toBe(goods);
});

test("goods that come back are refunded at what each one cost", async () => {
  const sale = await sell({ tenders: [{ amount: 1500, currency: "USD", method: "cash" }] });
  const refundFor = async (product: { id: number }) => {
    const asked = { version: sale.version, lines: [{ line_id: lineOf(sale, product), quantity: 1 }] };
    return (await merchant.post(`/api/admin/orders/${sale.id}/returns/quote`, asked)).body.data.refundDue;
  };
  expect([await refundFor(rice), await refundFor(cheese)]).toEqual([1000, 250]);
});

test("cheaper rice from staff leaves the cheese's discount whole, and their own is shared by what is left to pay", async () => {
  const sale = await sell({ discount: 100 }, 500);
  expect(paidForGoods(sale)).toBe(900);
  expect(sale.products.map(({ own_discount }) => own_discount?.discount).sort()).toEqual([50, 550]);
});
