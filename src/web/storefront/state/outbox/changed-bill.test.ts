import { expect, test } from "vitest";
import type { CartItem } from "#contract/cart.ts";
import { seenBill } from "../checkout/seen-bill.ts";
import { changedBill } from "./changed-bill.ts";
import type { WaitingOrder } from "./outbox.ts";

function cans(price: number, tierPrice: number): CartItem {
  const product = { id: 1, slug: "", name: "Cerveza", images: [], in_stock: true };
  const tiers = [{ from: 10, price: tierPrice }];
  return { quantity: 10, product: { ...product, price, computed_price: price, tiers } };
}

const quoteOf = (item: CartItem) => ({ items: [item], currency: "USD", discount: { amount: 0 } });

/** The order was confirmed at 0.55 a can, and the store has answered with this line. */
function refusedWith(item: CartItem): WaitingOrder {
  const bill = { quote: quoteOf(cans(65, 55)), currency: { exchange_rate: "1" } };
  return { bill, question: { data: quoteOf(item) } } as WaitingOrder;
}

const shownAfter = (item: CartItem) => changedBill(refusedWith(item), []).quote.items[0];

test("the price that was agreed to is the tier's", () => {
  expect(seenBill(refusedWith(cans(65, 55)).bill).lines).toEqual([[1, "Cerveza", 10, 55]]);
  expect(shownAfter(cans(70, 55))?.previous_price).toBeUndefined();
  expect(shownAfter(cans(65, 60))?.previous_price).toBe(55);
});

test("a refused line keeps the store's reason", () => {
  const problem = { kind: "over_max", available: 6, message: "Cerveza: máximo 6 por pedido." } as const;
  expect(shownAfter({ ...cans(65, 55), problem })?.problem).toEqual(problem);
});
