import { expect, test } from "vitest";
import { DAY } from "#domain/time/durations.ts";
import { recurringJobs } from "#server/app/jobs.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import { addProduct, changeProduct, checkOut, orderOf, putInCart } from "#server/testing/fixtures.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();

const soldOut = (name = "Café") => addProduct(store, name, { stock: 0, name: { es: name, en: "Coffee" } });
const ask = ({ id }: { id: number }, email: string, client = store.visitor()) =>
  client.post("/api/stock-alerts", { product_id: id, email });

async function mailAfterJob(address: string) {
  await recurringJobs.find(({ name }) => name === "send-stock-alerts")?.run(store);
  return store.mailbox(address);
}

test("one mail, once, in each requester's language, when the product is published and in stock", async () => {
  const coffee = await soldOut();
  for (const email of ["ana@example.com", "ANA@example.com"])
    expect((await ask(coffee, email)).status).toBe(200);
  await ask(coffee, "bob@example.com", store.visitor({ language: "en" }));
  expect(await mailAfterJob("ana@example.com")).toEqual([]);
  await changeProduct(store, coffee, { stock: 5, isPublished: false });
  expect(await mailAfterJob("ana@example.com")).toEqual([]);

  await changeProduct(store, coffee, { isPublished: true });
  await Promise.all([mailAfterJob("nobody@example.com"), mailAfterJob("nobody@example.com")]);
  const mails = await mailAfterJob("ana@example.com");
  expect(mails.map(({ subject }) => subject)).toEqual(["Ya está disponible: Café"]);
  expect(mails[0]?.links).toContain(`${store.url}/products/${coffee.slug}`);
  expect(await store.mailbox("bob@example.com")).toMatchObject([{ subject: "Back in stock: Coffee" }]);
});

test("a cancelled order brings a product back, and so does no longer counting it", async () => {
  const [buyer, last, uncounted] = [
    store.visitor(),
    await addProduct(store, "Miel", { stock: 1 }),
    await soldOut(),
  ];
  await putInCart(buyer, last);
  const order = await orderOf(buyer, await checkOut(buyer));
  for (const product of [last, uncounted]) await ask(product, "cira@example.com");
  await advanceOrder(store, order.id, "cancelled");
  expect(await mailAfterJob("cira@example.com")).toMatchObject([{ subject: "Ya está disponible: Miel" }]);
  await changeProduct(store, uncounted, { stock: null });
  expect(await mailAfterJob("cira@example.com")).toHaveLength(2);
});

test("it takes only a sold-out product and a real address", async () => {
  expect((await ask(await addProduct(store, "Sal"), "ana@example.com")).status).toBe(409);
  expect((await ask({ id: 999_999 }, "ana@example.com")).body.errors).toHaveProperty("product_id");
  expect((await ask(await soldOut(), "ana@")).body.errors).toHaveProperty("email");
});

test("an email gets 20 requests a day, and its neighbours are not held back", async () => {
  const coffee = await soldOut();
  for (let count = 0; count < 20; count++) expect((await ask(coffee, "dora@example.com")).status).toBe(200);
  expect((await ask(coffee, "dora@example.com")).status).toBe(429);
  expect((await ask(coffee, "eva@example.com")).status).toBe(200);
});

test("requests follow a guest into their account and its download, and go with it", async () => {
  const [{ user }, guest] = [await signedIn(store, { emailStatus: "confirmed" }), store.visitor()];
  const [coffee, tea] = [await soldOut(), await soldOut("Té")];
  await ask(coffee, "work@example.com", guest);
  await ask(tea, user.email);
  await guest.post("/api/login", { email: user.email, password: TEST_PASSWORD });
  expect((await guest.get("/api/user/data")).body.stock_alerts).toMatchObject([
    { email: "work@example.com" },
    { email: user.email },
  ]);
  expect((await guest.delete("/api/user/account")).status).toBe(200);
  for (const product of [coffee, tea]) await changeProduct(store, product, { stock: 1 });
  expect([await mailAfterJob("work@example.com"), await store.mailbox(user.email)]).toEqual([[], []]);
});

test("a request lapses after 90 days, unless it is made again", async () => {
  const coffee = await soldOut();
  for (const email of ["fe@example.com", "gil@example.com"]) await ask(coffee, email);
  store.advance(2 * DAY);
  await ask(coffee, "gil@example.com");
  store.advance(89 * DAY);
  await changeProduct(store, coffee, { stock: 1 });
  expect(await mailAfterJob("fe@example.com")).toEqual([]);
  expect(await store.mailbox("gil@example.com")).toHaveLength(1);
});

test("an account that has not confirmed its email does not reach the requests made for it", async () => {
  const [stranger, tea] = [await signedIn(store), await soldOut("Té")];
  await ask(tea, stranger.user.email);
  expect((await stranger.get("/api/user/data")).body.stock_alerts).toEqual([]);
  await stranger.delete("/api/user/account");
  await changeProduct(store, tea, { stock: 1 });
  expect(await mailAfterJob(stranger.user.email)).toHaveLength(1);
});
