import { expect, test } from "vitest";
import { ONE } from "#domain/catalog/quantity.ts";
import { releaseStock } from "#server/catalog/inventory/reservations.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import { users } from "#server/people/accounts/tables.ts";
import { onlyRow } from "#server/platform/database/database.ts";
import { chosenForm } from "#server/terms/payment-forms/forms.ts";
import { termsFor } from "#server/terms/store-terms/terms.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addDiscount, addProduct, stockOf } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { amendOrder } from "../amending/amend-order.ts";
import type { OrderLineRow, OrderRow } from "../records/tables.ts";
import { lockOrder } from "../records/write.ts";
import { readLines } from "../views/parts.ts";
import { placeDraft } from "./place-draft.ts";

const store = await startTestStore();
const owner = await signedIn(store, { role: "owner" });
const author = { user: onlyRow(await store.db.select().from(users)), at: store.now() };
await addDiscount(store, { kind: "fixed", value: 100 });
const person = { name: "Caridad", lastName: "Díaz", phone: "+5351234567", email: "caridad@example.com" };

/** With no visitor and no cart, as staff would. */
async function place(...lines: [ProductRow, number][]) {
  const terms = await currentTerms(store);
  return store.db.transaction((tx) =>
    placeDraft(tx, store, {
      buyer: { ...person, address: "Calle 42" },
      beneficiary: { ...person, identifier: null },
      lines: lines.map(([product, quantity]) => ({
        product: { ...product, contents: [] },
        quantity: quantity * ONE,
      })),
      terms: termsFor(terms, { language: "es", currencyCode: undefined }, store.now()),
      dayRates: {},
      delivery: { method: "local_pickup", address: "Calle 23", amount: 0 },
      paymentForm: chosenForm(store, terms, 1),
    }),
  );
}

const linesOf = async ({ id }: OrderRow) => (await readLines(store.db, [id]))(id);
const figuresOf = async (order: OrderRow) =>
  (await linesOf(order)).map(({ total, discount }) => `${total} ${discount}`);

function reduce({ id }: OrderRow, ...lowered: [OrderLineRow | undefined, number, boolean][]) {
  const changes = lowered.map(([line, quantity, restock]) => ({
    kind: "quantity" as const,
    line_id: line?.id ?? 0,
    quantity,
    restock,
  }));
  return store.db.transaction(async (tx) =>
    amendOrder(tx, store, author, await lockOrder(tx, id), { changes, language: "es" }),
  );
}

test("a draft becomes an order whose lines hold their totals, their shares and their stock", async () => {
  const [rice, yuca] = [await addProduct(store, "Arroz", { stock: 10 }), await addProduct(store, "Yuca")];
  const order = await place([rice, 1], [yuca, 1], [rice, 1]);
  expect(order).toMatchObject({ state: "pending", subtotal: 3000, discount: 100, total: 2900 });
  expect(await figuresOf(order)).toEqual(["1000 34", "1000 33", "1000 33"]);
  expect([await stockOf(store, rice), await stockOf(store, yuca)]).toEqual([8, null]);
  expect((await store.mailbox(person.email)).at(-1)?.subject).toContain(order.reference);

  await owner.post(`/api/admin/orders/${order.id}/state`, { state: "cancelled" });
  expect(await stockOf(store, rice)).toBe(10);
  await releaseStock(store.db, order.id, await linesOf(order), store.now());
  expect(await stockOf(store, rice)).toBe(10);
});

test("lines that together ask for more than there is are refused, by the product's name", async () => {
  const oil = await addProduct(store, "Aceite", { stock: 3 });
  await expect(place([oil, 2], [oil, 2])).rejects.toMatchObject({
    status: 422,
    details: { extra: { unavailableProducts: [{ name: "Aceite", available: 1 }] } },
  });
  expect(await stockOf(store, oil)).toBe(3);
});

test("changes to an order count together or not at all, and each line lets go of only its own stock", async () => {
  const beans = await addProduct(store, "Frijoles", { stock: 10 });
  const order = await place([beans, 4], [beans, 3], [beans, 2]);
  const [first, second, third] = await linesOf(order);
  await expect(reduce(order, [first, 1, true], [second, 1.5, true])).rejects.toMatchObject({ status: 422 });
  expect([await stockOf(store, beans), await linesOf(order)]).toEqual([1, [first, second, third]]);

  const mailsBefore = (await store.mailbox(person.email)).length;
  expect(await reduce(order, [first, 1, true], [second, 0, false])).toMatchObject({
    subtotal: 3000,
    discount: 33,
  });
  expect(await figuresOf(order)).toEqual(["1000 11", "2000 22"]);
  expect(await stockOf(store, beans)).toBe(4);
  expect(await store.mailbox(person.email)).toHaveLength(mailsBefore + 1);

  await owner.post(`/api/admin/orders/${order.id}/state`, { state: "cancelled" });
  expect(await stockOf(store, beans)).toBe(7);
});
