import { expect, test } from "vitest";
import { MAX_COSTLY_CALLS_A_MINUTE } from "#domain/store/limits.ts";
import { DAY, MINUTE } from "#domain/time/durations.ts";
import { sessions } from "#server/people/accounts/tables.ts";
import { carts } from "#server/shopping/cart/tables.ts";
import { wishes } from "#server/shopping/wishlist/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addProduct, putInCart } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { createApi } from "./api.ts";
import { recurringJobs } from "./jobs.ts";

const store = await startTestStore();

test("an address that floods is refused writes and costly reads for the rest of the minute, and nobody else is", async () => {
  const moment = { now: new Date() };
  const api = createApi({ ...store, now: () => moment.now });
  const call = (address: string, method: string, path: string) => api.request(path, { method }, { address });
  for (const address of ["192.0.2.1", "127.0.0.1"])
    for (let sent = 0; sent < MAX_COSTLY_CALLS_A_MINUTE; sent++)
      expect((await call(address, "POST", "/api/cart-items")).status).toBe(419);

  const refused = await call("192.0.2.1", "POST", "/api/wishlist");
  expect([refused.status, refused.headers.get("Retry-After")]).toEqual([429, "60"]);
  expect((await call("192.0.2.1", "GET", "/api/checkout/quote")).status).toBe(429);
  expect((await call("192.0.2.1", "GET", "/api/products-for-store")).status).toBe(200);
  for (const other of ["192.0.2.2", "127.0.0.1"])
    expect((await call(other, "POST", "/api/logout")).status).toBe(419);
  moment.now = new Date(moment.now.getTime() + MINUTE);
  expect((await call("192.0.2.1", "GET", "/api/checkout/quote")).status).toBe(200);
});

test("the store's jobs sweep what guests leave behind, and keep an account's cart and wishes", async () => {
  const rice = await addProduct(store, "Arroz");
  const [gone, returning, member] = [store.visitor(), store.visitor(), await signedIn(store)];
  for (const client of [gone, returning, member]) {
    await putInCart(client, rice);
    await client.post("/api/wishlist", { product_id: rice.id });
  }
  async function leftAfter(days: number): Promise<number[]> {
    store.advance(days * DAY);
    for (const { name, run } of recurringJobs) if (name.startsWith("sweep-")) await run(store);
    return Promise.all([carts, wishes, sessions].map((table) => store.db.$count(table)));
  }

  expect(await leftAfter(0)).toEqual([3, 3, 1]);
  expect(await leftAfter(89)).toEqual([3, 3, 0]);
  await putInCart(returning, rice, 2);
  expect(await leftAfter(2)).toEqual([2, 3, 0]);
  expect((await returning.get("/api/cart-items")).body.data).toHaveLength(1);
  expect(await leftAfter(275)).toEqual([1, 1, 0]);
});
