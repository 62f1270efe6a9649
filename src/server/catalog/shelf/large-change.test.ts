import { setTimeout as pause } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { signedIn } from "#server/testing/accounts.ts";
import { addProduct, changeProduct, putInCart } from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { catalogCacheOf } from "./snapshot.ts";

const store = await startTestStore();
const rice = await addProduct(store, "Arroz", { price: 100, stock: 5 });
const [guest, customer] = [store.visitor(), await signedIn(store)];
for (const shopper of [guest, customer]) await putInCart(shopper, rice);

async function seenBy(shopper: HttpClient): Promise<unknown[]> {
  const read = async (path: string) => (await shopper.get(`/api/${path}`)).body.data;
  const product = await read(`products-for-store/${rice.slug}`);
  for (const path of ["home", "metrics/products/most-sold", "metrics/products/top-rated"]) await read(path);
  return [
    (await read("products-for-store")).data[0].price,
    (await read("products-for-store?search=arroz")).data[0].price,
    (await read("frame")).cart.data[0].product.price,
    product.price,
    product.stock,
  ];
}

/** Shoppers look while the change is written and not yet committed. They would wait for ever if they had to wait. */
function changeWhileTheyLook(before: unknown[], price: number, isUndone = false): Promise<void> {
  return store.db.transaction(async (tx) => {
    await catalogCacheOf(store.db).changeMany(tx, async () => {
      await tx.execute(sql`update products set price = ${price}, stock = stock + 1`);
    });
    for (const shopper of [guest, customer]) expect(await seenBy(shopper)).toEqual(before);
    if (isUndone) throw new Error("Undone");
  });
}

test("shoppers browse the old catalogue until a large change commits, and the new one from then on", async () => {
  expect(await seenBy(guest)).toEqual([100, 100, 100, 100, 5]);
  // Nobody has read this one when the large change begins.
  await changeProduct(store, rice, { price: 110 });
  await changeWhileTheyLook([110, 110, 110, 110, 5], 200);
  expect(await seenBy(customer)).toEqual([200, 200, 200, 200, 6]);

  await expect(changeWhileTheyLook([200, 200, 200, 200, 6], 300, true)).rejects.toThrow("Undone");
  expect(await seenBy(guest)).toEqual([200, 200, 200, 200, 6]);
  await changeProduct(store, rice, { price: 120 });
  expect(await seenBy(guest)).toEqual([120, 120, 120, 120, 6]);
});

test("a shopper who was waiting for a change to be read does not wait for the long transaction that came first", async () => {
  await seenBy(guest);
  await changeProduct(store, rice, { price: 130 });
  await store.db.transaction(async (tx) => {
    const early = catalogCacheOf(store.db).current();
    await pause(10);
    await catalogCacheOf(store.db).letShoppersBrowse(tx);
    expect((await early).byId.get(rice.id)?.price).toBe(130);
    expect((await seenBy(customer)).slice(0, 4)).toEqual([130, 130, 130, 130]);
  });
});
