import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { orders } from "#server/orders/records/tables.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import {
  addProduct,
  BENEFICIARY_FORM,
  CHECKOUT_FORM,
  checkOut,
  orderOf,
  putInCart,
} from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
const rice = await addProduct(store, "Arroz");

const REQUIRED = ["Este campo es obligatorio"];
const HOME = { province: "La Habana", municipality: "Playa", address: "Calle 42 #1903 e/ 19 y 21" };
const NO_ADDRESS = { province: "", municipality: null, address: undefined };
const TYPED_FIELDS = Object.keys(CHECKOUT_FORM).filter((name) => name.startsWith("beneficiary_"));
const NOBODY = Object.fromEntries(TYPED_FIELDS.map((name) => [name, ""]));

const add = (user: HttpClient, fields = {}) =>
  user.post("/api/beneficiaries", { ...BENEFICIARY_FORM, ...fields });
const list = async (user: HttpClient, query = "") => (await user.get(`/api/beneficiaries${query}`)).body.data;
const defaultsOf = async (user: HttpClient) => (await user.get("/api/checkout/defaults")).body.data;

async function buy(user: HttpClient, fields: object) {
  await putInCart(user, rice);
  return checkOut(user, { ...NOBODY, ...fields });
}

test("an add that is repeated saves one person, and another address or carné is another", async () => {
  const user = await signedIn(store);
  const replies = await Promise.all([add(user, HOME), add(user, { ...HOME, phone_number: "+53 51234567" })]);
  replies.push(await add(user));
  expect(replies.map(({ status }) => status)).toEqual([201, 201, 201]);
  expect(new Set(replies.map(({ body }) => body.data.id)).size).toBe(1);
  await add(user, { ...HOME, address: "Calle 70" });
  await add(user, { identifier: "85010112345" });
  expect((await list(user)).total).toBe(3);
  expect((await add(await signedIn(store), HOME)).body.data.id).not.toBe(replies[0]?.body.data.id);
});

test("an address is cleared only by a change that asks for it", async () => {
  const user = await signedIn(store);
  const path = `/api/beneficiaries/${(await add(user, HOME)).body.data.id}`;
  const put = async (fields: object) =>
    (await user.send("PUT", path, { ...BENEFICIARY_FORM, ...NO_ADDRESS, ...fields })).body.data;
  expect(await put({})).toMatchObject(HOME);
  expect(await put({ replaces_address: true })).toMatchObject({
    province: null,
    municipality: null,
    address: null,
  });
});

test("a beneficiary is stored in its clean form, changed and deleted", async () => {
  const user = await signedIn(store, { language: "en" });
  const typed = { phone_number: "05 1234567", identifier: "620415 12334", email: "Cary@Nauta.cu" };
  const created = await add(user, {
    ...typed,
    province: "habana",
    municipality: "vedado",
    address: "23 y L",
  });
  expect(created).toMatchObject({ status: 201, body: { message: "Beneficiary created" } });
  expect(created.body.data).toMatchObject({
    phone_number: "+5351234567",
    identifier: "62041512334",
    email: "cary@nauta.cu",
    province: "La Habana",
    municipality: "Plaza de la Revolución",
  });

  const path = `/api/beneficiaries/${created.body.data.id}`;
  const changed = await user.send("PUT", path, { ...BENEFICIARY_FORM, ...typed, name: "Cachita" });
  expect(changed.body).toEqual({
    message: "Beneficiary updated",
    data: { ...created.body.data, name: "Cachita" },
  });
  expect((await list(user)).data).toEqual([changed.body.data]);

  expect((await user.delete(path)).body).toEqual({ message: "Beneficiary deleted" });
  expect((await user.delete(path)).status).toBe(404);
  expect((await list(user)).total).toBe(0);
});

test("bad input is refused under its field, and a guest is refused first", async () => {
  const user = await signedIn(store);
  expect((await user.post("/api/beneficiaries", {})).body.errors).toEqual(
    Object.fromEntries(
      ["name", "last_name", "phone_number", "email", "identifier"].map((name) => [name, REQUIRED]),
    ),
  );
  for (const [field, fields] of [
    ["phone_number", { phone_number: "+34 612 345 678" }],
    ["identifier", { identifier: "62133112334" }],
    ["province", { province: "Florida" }],
    ["province", { municipality: "Playa" }],
    ["municipality", { province: "Holguín", municipality: "Playa" }],
  ] as const) {
    expect(Object.keys((await add(user, fields)).body.errors)).toEqual([field]);
  }
  expect((await list(user)).total).toBe(0);
  expect((await store.visitor().post("/api/beneficiaries", {})).status).toBe(401);
  expect((await store.visitor().get("/api/beneficiaries")).status).toBe(401);
});

test("they come 4 to a page, newest first, and a user can keep 100", async () => {
  const user = await signedIn(store);
  for (const name of "ABCDE") await add(user, { name });
  expect(await list(user)).toMatchObject({
    total: 5,
    per_page: 4,
    data: [..."EDCB"].map((name) => ({ name })),
  });
  expect(await list(user, "?page=2")).toMatchObject({ from: 5, to: 5, data: [{ name: "A" }] });

  const replies = await Promise.all(
    Array.from({ length: 98 }, (_, at) => add(user, { name: `Prima ${at}` })),
  );
  const refused = replies.filter(({ status }) => status === 422);
  expect(refused.map(({ body }) => body.message)).toEqual(
    Array(3).fill(expect.stringContaining("100 beneficiarios")),
  );
  expect((await list(user, "?per_page=100")).data).toHaveLength(100);
});

describe("in checkout", () => {
  test("a saved one's id is enough, and its first order gives it the address for the next", async () => {
    const user = await signedIn(store);
    const beneficiary_id = (await add(user)).body.data.id;
    const early = await buy(user, { beneficiary_id, ...NO_ADDRESS });
    expect(early.body.errors).toEqual({ province: REQUIRED, municipality: REQUIRED, address: REQUIRED });

    await buy(user, { beneficiary_id });
    expect((await list(user)).data).toMatchObject([HOME]);
    expect(await defaultsOf(user)).toMatchObject({
      beneficiary_id,
      payment: 1,
      own_address: { address: null },
    });

    const half = await buy(user, { beneficiary_id, ...NO_ADDRESS, municipality: "Cerro" });
    expect(half.body.errors).toEqual({ province: REQUIRED, address: REQUIRED });

    const placed = await buy(user, { beneficiary_id, ...NO_ADDRESS });
    await user.delete(`/api/beneficiaries/${beneficiary_id}`);
    expect(await orderOf(user, placed)).toMatchObject({
      beneficiary: { name: "Caridad Díaz Soto" },
      shipmentData: { address: `${HOME.address}, Playa, La Habana` },
    });
    expect(
      await store.db.select().from(orders).where(eq(orders.id, placed.body.payform.transaction.id)),
    ).toMatchObject([{ userId: user.user.id, beneficiary: { identifier: "62041512334" } }]);
    expect((await defaultsOf(user)).beneficiary_id).toBeNull();
  });

  test("a user who names nobody is the recipient, and the order fills only what the profile lacks", async () => {
    const user = await signedIn(store, { address: "Hialeah" });
    expect((await orderOf(user, await buy(user, {}))).beneficiary?.name).toBe("Yanet Pérez Díaz");
    expect(await defaultsOf(user)).toMatchObject({
      last_name: "Pérez Díaz",
      phone: "+1 305 555 0123",
      email: user.user.email,
      buyer_address: "Hialeah",
      beneficiary_id: null,
      own_address: HOME,
    });

    await store.db.update(storeSettings).set({ pickupAddress: "Obispo 1" });
    expect((await buy(user, { shipping_method: "local_pickup" })).status).toBe(200);
    expect((await buy(user, { ...CHECKOUT_FORM, address: "Casa de otra persona" })).status).toBe(200);
    expect((await defaultsOf(user)).own_address).toEqual(HOME);
  });

  test("a guest must name someone, as must a user who has started to, and every gap comes at once", async () => {
    const gaps = { ...NO_ADDRESS, email: "yanet" };
    const expected = ["email", "province", "municipality", "address", ...TYPED_FIELDS];
    const guest = store.visitor();
    expect(new Set(Object.keys((await buy(guest, gaps)).body.errors))).toEqual(new Set(expected));
    expect(Object.keys((await buy(guest, {})).body.errors)).toEqual(TYPED_FIELDS);
    expect(await defaultsOf(guest)).toBeNull();

    const started = await buy(await signedIn(store), { ...gaps, beneficiary_ci: "123" });
    expect(new Set(Object.keys(started.body.errors))).toEqual(new Set(expected));
  });
});
