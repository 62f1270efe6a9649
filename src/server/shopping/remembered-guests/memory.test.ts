import { expect, test } from "vitest";
import { REMEMBERED_DAYS } from "#domain/store/limits.ts";
import { DAY } from "#domain/time/durations.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import { addProduct, CHECKOUT_FORM, checkOut, putInCart } from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { sweepRememberedGuests } from "./memory.ts";
import { rememberedGuests } from "./tables.ts";

const store = await startTestStore();
const rice = await addProduct(store, "Arroz");

const start = (client: HttpClient) => client.get("/api/checkout/start");
const remembered = async (client: HttpClient) => (await start(client)).body.data.remembered;

async function order(client: HttpClient, fields: object = { remember: 1 }): Promise<number> {
  await putInCart(client, rice);
  return (await checkOut(client, fields)).body.payform.transaction.id;
}

test("a guest who asks starts the next checkout with the last order's details, and nobody else does", async () => {
  const guest = store.visitor();
  await order(guest, { remember: 1, beneficiary_email: CHECKOUT_FORM.email, gift_message: "Felicidades" });
  const { body, headers } = await start(guest);
  expect(body.data.remembered).toEqual({
    name: "Yanet",
    last_name: "Pérez Díaz",
    phone: expect.stringMatching(/^\+1 ?305/),
    email: "yanet@example.com",
    buyer_address: "100 SW 8th St, Miami",
    beneficiary_name: "Caridad",
    beneficiary_lastname: "Díaz Soto",
    beneficiary_phone: "+53 5 1234567",
    beneficiary_ci: "62041512334",
    no_email: "1",
    shipping_method: "home_shipping",
    province: "La Habana",
    municipality: CHECKOUT_FORM.municipality,
    address: CHECKOUT_FORM.address,
    payment: String(CHECKOUT_FORM.payment),
  });
  expect(headers.get("Cache-Control")).toBe("private, no-store");
  expect(await remembered(store.visitor())).toBeUndefined();

  await order(guest, { remember: 1, beneficiary_name: "Zoila" });
  expect(await remembered(guest)).toMatchObject({
    beneficiary_name: "Zoila",
    beneficiary_email: "caridad@example.com",
  });
});

test.each<[string, (guest: HttpClient, orderId: number) => Promise<unknown>]>([
  ["saying that it is someone else", (guest) => guest.delete("/api/checkout/remembered")],
  ["an order that does not ask", (guest) => order(guest, {})],
  ["hiding the order", (guest, id) => guest.delete(`/api/open-orders/${id}`)],
  [
    "a login and a logout",
    async (guest) => {
      await guest.post("/api/login", { email: (await signedIn(store)).user.email, password: TEST_PASSWORD });
      expect(await remembered(guest)).toBeUndefined();
      await guest.post("/api/logout");
    },
  ],
  [
    "erasing the order's people",
    async (_, id) => {
      await advanceOrder(store, id, "cancelled");
      await (await signedIn(store, { role: "owner" })).post(`/api/admin/orders/${id}/erasure`);
    },
  ],
])("a guest is forgotten after %s", async (_, act) => {
  const guest = store.visitor();
  const id = await order(guest);
  expect(await remembered(guest)).toMatchObject({ name: "Yanet" });
  await act(guest, id);
  expect(await remembered(guest)).toBeUndefined();
});

test("saying that it is someone else also hides the orders, whose links tell the recipient", async () => {
  const phone = store.visitor();
  for (const _ of [1, 2]) await order(phone);
  await phone.delete("/api/checkout/remembered");
  expect((await phone.get("/api/open-orders")).body.data).toEqual([]);
});

test("the recipient of someone else's shared cart is not remembered", async () => {
  const [sender, payer] = [store.visitor(), store.visitor()];
  await putInCart(sender, rice);
  const { url } = (await sender.post("/api/shared-carts", { delivery: CHECKOUT_FORM })).body;
  await payer.post(`/api/cart-links/${url.split("/").at(-2)}/take`, {});
  const { id } = (await payer.get("/api/checkout/shared-cart")).body.data;
  await checkOut(payer, { remember: 1, shared_cart: id });
  expect(Object.keys(await remembered(payer)).sort()).toEqual([
    "buyer_address",
    "email",
    "last_name",
    "name",
    "payment",
    "phone",
  ]);
});

test("a guest is remembered for 90 days, and then the tie is swept", async () => {
  const guest = store.visitor();
  await order(guest);
  store.advance(REMEMBERED_DAYS * DAY - 60_000);
  expect(await remembered(guest)).toMatchObject({ name: "Yanet" });
  store.advance(120_000);
  expect(await remembered(guest)).toBeUndefined();
  await sweepRememberedGuests(store);
  expect(await store.db.$count(rememberedGuests)).toBe(0);
});
