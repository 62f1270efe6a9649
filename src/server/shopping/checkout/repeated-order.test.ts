import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { DRAFT_HOURS } from "#domain/store/limits.ts";
import { HOUR } from "#domain/time/durations.ts";
import { orders } from "#server/orders/records/tables.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import {
  addProduct,
  apiLinkOf,
  BENEFICIARY_FORM,
  CHECKOUT_FORM,
  checkOut,
  putInCart,
} from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
const rice = await addProduct(store, "Arroz");

const NOBODY = Object.fromEntries(
  Object.keys(CHECKOUT_FORM).flatMap((name) => (name.startsWith("beneficiary") ? [[name, ""]] : [])),
);
const HOME = {
  shipping_method: "home_shipping",
  province: "La Habana",
  municipality: "Playa",
  address: CHECKOUT_FORM.address,
};
const UNSHOWN = /62041512334|caridad@/;

async function buy(buyer: HttpClient, fields = {}) {
  await putInCart(buyer, rice);
  const { body } = await checkOut(buyer, fields);
  return { id: body.payform.transaction.id as number, link: apiLinkOf(body.order_url) };
}

const repeatOf = async (buyer: HttpClient) => (await buyer.get("/api/checkout/start")).body.data.repeat;

async function again(buyer: HttpClient, { link }: { link: string }) {
  expect((await buyer.post(`${link}/reorder`, {}, { "Order-Links": "session" })).status).toBe(200);
  return repeatOf(buyer);
}

const recipientIn = async ({ id }: { id: number }) =>
  (await store.db.select().from(orders).where(eq(orders.id, id)))[0]?.beneficiary;

test("a link's holder orders for the same person, and is never shown the ID number or the email", async () => {
  const first = await buy(store.visitor());
  for (const holder of [store.visitor(), await signedIn(store)]) {
    const repeat = await again(holder, first);
    expect(repeat.recipient).toEqual({ name: "Caridad Díaz Soto", phone: "+53 5 1234567" });
    expect(repeat.fields).toEqual({ ...HOME, beneficiary_order_id: String(first.id) });

    const second = await buy(holder, { ...NOBODY, ...repeat.fields });
    expect(await recipientIn(second)).toMatchObject({ name: "Caridad", identifier: "62041512334" });
    expect(await repeatOf(holder)).toBeNull();
    const paths = [second.link, `/api/orders/${second.id}`, "/api/user/data", "/api/beneficiaries"];
    const seen = await Promise.all(paths.map(async (path) => (await holder.get(path)).body));
    expect(JSON.stringify([repeat, seen, await again(holder, second)])).not.toMatch(UNSHOWN);
  }
  expect(JSON.stringify(await store.mailbox("yanet@example.com"))).not.toMatch(UNSHOWN);
});

test("an order's number alone lends nobody", async () => {
  const { id } = await buy(store.visitor());
  const other = store.visitor();
  await putInCart(other, rice);
  const { status, body } = await checkOut(other, { ...NOBODY, beneficiary_order_id: id });
  expect([status, Object.keys(body.errors)]).toEqual([422, ["beneficiary_order_id"]]);
});

test("a user gets that order's beneficiary as saved today, or its copy once they are deleted, and not the last one", async () => {
  const user = await signedIn(store);
  const save = async (fields = {}) =>
    (await user.post("/api/beneficiaries", { ...BENEFICIARY_FORM, ...fields })).body.data.id;
  const [mother, uncle] = [await save(), await save({ name: "Ramón", identifier: "70010112345" })];
  const forMother = await buy(user, { beneficiary_id: mother });
  const forSelf = await buy(user, { ...NOBODY, address: "Obispo 12" });
  await buy(user, { beneficiary_id: uncle, address: "Casa del tío" });
  expect((await again(user, forSelf)).fields).toEqual({ ...HOME, address: "Obispo 12" });

  const path = `/api/beneficiaries/${mother}`;
  await user.send("PUT", path, { ...BENEFICIARY_FORM, phone_number: "57654321", address: "Otra casa" });
  expect((await again(user, forMother)).fields).toEqual({ ...HOME, beneficiary_id: String(mother) });
  await user.delete(path);
  expect((await repeatOf(user)).fields).toEqual({ ...HOME, beneficiary_order_id: String(forMother.id) });
});

test("people who are erased are not brought, even to a checkout that was already open", async () => {
  const guest = store.visitor();
  const order = await buy(guest);
  const { fields } = await again(guest, order);
  await guest.post(`${order.link}/cancel`);
  await guest.post(`${order.link}/erasure`);
  expect((await checkOut(guest, { ...NOBODY, ...fields })).body.errors).toHaveProperty(
    "beneficiary_order_id",
  );
  expect(await again(guest, order)).toBeNull();

  const user = await signedIn(store);
  const stillOpen = await buy(user);
  await user.delete("/api/user/account");
  expect(await again(store.visitor(), stillOpen)).toBeNull();
});

test("on the phone that its owner has logged out of, an order brings only its products", async () => {
  const phone = await signedIn(store);
  const order = await buy(phone);
  await again(phone, order);
  await phone.post("/api/logout");
  expect(await again(phone, order)).toBeNull();
  expect((await checkOut(phone, { ...NOBODY, beneficiary_order_id: order.id })).status).toBe(422);
});

test("the recipient outlasts a login, and gives way to a shared cart and to time", async () => {
  const [guest, sender] = [store.visitor(), store.visitor()];
  const order = await buy(guest);
  const { key } = await again(guest, order);
  await guest.post("/api/login", { email: (await signedIn(store)).user.email, password: TEST_PASSWORD });
  expect((await repeatOf(guest)).key).toBe(key);

  await putInCart(sender, rice);
  const token = (await sender.post("/api/shared-carts", {})).body.url.split("/").at(-2);
  await guest.post(`/api/cart-links/${token}/take`, { own_lines: "keep" });
  expect(await repeatOf(guest)).toBeNull();

  expect(await again(sender, order)).not.toBeNull();
  store.advance(DRAFT_HOURS * HOUR);
  expect(await repeatOf(sender)).toBeNull();
});

test("an order that staff entered is ordered again for its own recipient, and never for the counter", async () => {
  const [user, staff] = [
    await signedIn(store, { emailStatus: "confirmed" }),
    await signedIn(store, { role: "staff" }),
  ];
  async function repeatEntered(fields: object) {
    const buyer = { name: "Odalys", phone: "52223344", email: user.user.email };
    const lines = [{ product_id: rice.id, quantity: 1 }];
    const { data } = (await staff.post("/api/admin/orders", { lines, ...buyer, ...fields })).body;
    await user.get("/api/user/data");
    return again(user, { link: `/api/order-links/my-${data.id}` });
  }
  const forAunt = await repeatEntered({ ...HOME, beneficiary_name: "Nena", beneficiary_phone: "53334455" });
  expect(forAunt.recipient.name).toBe("Nena");
  const second = await buy(user, { ...NOBODY, ...forAunt.fields });
  expect(await recipientIn(second)).toMatchObject({ name: "Nena", phone: "+5353334455" });
  expect((await repeatEntered(HOME)).fields).toEqual(HOME);
  expect((await repeatEntered({ shipping_method: "counter" })).fields).toEqual({});
});

test("staff are not offered a copied recipient's ID number or email for that buyer's next order", async () => {
  const holder = store.visitor();
  const { fields } = await again(holder, await buy(store.visitor()));
  await buy(holder, { ...NOBODY, ...fields, phone: "54445566" });
  const staff = await signedIn(store, { role: "staff" });
  const { recipient } = (await staff.get("/api/admin/customers/+5354445566")).body.data.usual;
  expect(recipient).toMatchObject({ name: "Caridad", email: "", identifier: null });
});
