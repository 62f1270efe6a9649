import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { orderLines } from "../orders/tables.ts";
import { addProduct, checkOut, putInCart, stockOf } from "../testing/fixtures.ts";
import { startTestStore } from "../testing/test-store.ts";

const store = await startTestStore();

test("40 simultaneous buyers of the last 5 units get exactly 5 orders", async () => {
  const oil = await addProduct(store, "Aceite", { stock: 5 });
  const buyers = Array.from({ length: 40 }, () => store.visitor());
  await Promise.all(buyers.map((buyer) => putInCart(buyer, oil)));

  const replies = await Promise.all(buyers.map((buyer) => checkOut(buyer)));

  const refused = replies.filter(({ status }) => status !== 200);
  expect(refused).toHaveLength(35);
  for (const { status, body } of refused) {
    expect(status).toBe(422);
    expect(body.message).toBe("Estos productos no están disponibles: Aceite");
    expect(body.unavailableProducts).toEqual([{ id: oil.id, name: "Aceite", available: 0 }]);
  }
  expect(await store.db.$count(orderLines, eq(orderLines.productId, oil.id))).toBe(5);
  expect(await stockOf(store, oil)).toBe(0);
});
