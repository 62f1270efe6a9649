import { describe, expect, test } from "vitest";
import { customerNotes } from "#server/orders/records/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { CHECKOUT_FORM, putInCart } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { formId } from "#server/testing/payments.ts";

const { store, merchant, rice } = await startPayingStore();
const staff = await signedIn(store, { role: "staff" });
const HOME = { province: "La Habana", municipality: "Playa", address: "Calle 42 #1" };

/** A chat's order of rice, at 10.00 a bag. */
async function enter(phone: string, fields = {}, quantity = 1): Promise<number> {
  const order = {
    lines: [{ product_id: rice.id, quantity }],
    shipping_method: "local_pickup",
    name: "Caridad",
    phone,
  };
  const { status, body } = await merchant.post("/api/admin/orders", { ...order, ...fields });
  expect(status, JSON.stringify(body)).toBe(200);
  return body.data.id;
}
const act = async (id: number, action: string, body = {}) =>
  expect((await merchant.post(`/api/admin/orders/${id}/${action}`, body)).status).toBe(200);
const customer = async (phone: string) => (await staff.get(`/api/admin/customers/${phone}`)).body.data;
const found = async (query: string): Promise<string[]> =>
  (await staff.get(`/api/admin/customers?${query}`)).body.data.data.map(
    ({ phone }: { phone: string }) => phone,
  );

test("a customer's figures leave out what was cancelled or refunded, and tell a debt from what is still open", async () => {
  const phone = "52000001";
  const refunded = await enter(phone, { shipping_method: "counter" }, 3);
  await act(refunded, "payments", { amount: 3000, method: "cash" });
  await act(refunded, "refunds", { amount: 500, method: "cash" });
  await act(await enter(phone, { shipping_method: "counter" }, 2), "payments", {
    amount: 1200,
    method: "cash",
  });
  await enter(phone, { shipping_method: "counter", currency: "CUP" });
  await act(await enter(phone, {}, 5), "state", { state: "cancelled" });
  await enter(phone);
  await enter("52000002");

  expect(await customer(phone)).toMatchObject({
    orders: 4,
    total: 2500 + 2000 + 1000 + 1000,
    currency: "USD",
    debt: [
      { currency: "CUP", amount: 400_000 },
      { currency: "USD", amount: 800 },
    ],
    to_pay: [{ currency: "USD", amount: 1000 }],
  });
  expect(await found("show=owing&search=5200000")).toEqual(["+5352000001"]);
  const listed = async (query: string) =>
    (await staff.get(`/api/admin/customers/${phone}/orders${query}`)).body.data.total;
  expect([await listed(""), await listed("?show=owing")]).toEqual([5, 2]);
});

describe("the list", () => {
  test("has each phone once, the latest buyer first, in pages", async () => {
    for (const phone of ["52100001", "52100002", "52100003", "52100001"]) await enter(phone);
    await merchant.post("/api/admin/orders", {
      lines: [{ product_id: rice.id, quantity: 1 }],
      shipping_method: "counter",
    });
    expect(await found("per_page=3")).toEqual(["+5352100001", "+5352100003", "+5352100002"]);
    const { body } = await staff.get("/api/admin/customers?search=521000&per_page=2&page=2");
    expect(body.data).toMatchObject({ total: 3, last_page: 2, data: [{ phone: "+5352100002" }] });
  });

  test("is searched by part of the buyer's name or phone, whatever the accents", async () => {
    await enter("52200001", {
      name: "Lázaro",
      last_name: "Muñoz",
      beneficiary_name: "Odalys",
      beneficiary_phone: "52200002",
    });
    for (const search of ["munoz laz", "LÁZARO", "220 0001", "+53 5 220 0001"])
      expect(await found(`search=${encodeURIComponent(search)}`), search).toEqual(["+5352200001"]);
    for (const search of ["odalys", "%25", "_"]) expect(await found(`search=${search}`), search).toEqual([]);
  });

  test("finds a mere recipient by their whole phone, with their address and nothing of the buyer", async () => {
    const gift = {
      beneficiary_name: "Idalmis",
      beneficiary_phone: "52300002",
      beneficiary_email: "hijo@example.com",
    };
    await enter("+13055550123", {
      ...gift,
      ...HOME,
      shipping_method: "home_shipping",
      email: "hijo@example.com",
    });
    const { body } = await staff.get("/api/admin/customers?search=5+230+0002");
    expect(body.data.data).toMatchObject([
      {
        name: "Idalmis",
        email: "",
        is_recipient_only: true,
        orders: 0,
        usual: { home: HOME, recipient: null, payment: null },
      },
    ]);
    expect((await customer("%2B13055550123")).usual).toMatchObject({
      recipient: { name: "Idalmis" },
      home: HOME,
    });
  });
});

describe("the details for the next order", () => {
  test("keep the last home address through a pickup and a counter sale", async () => {
    await enter("52400001", { ...HOME, shipping_method: "home_shipping" });
    await enter("52400001", { last_name: "Soto", currency: "CUP" });
    await enter("52400001", { shipping_method: "counter" });
    expect(await customer("52400001")).toMatchObject({
      last_name: "Soto",
      usual: { recipient: null, shipping_method: "local_pickup", home: HOME, currency: "CUP" },
    });
  });

  test("are not replaced by an order that a stranger placed with that phone", async () => {
    const phone = "52500001";
    const stranger = store.visitor();
    await enter(phone);
    await putInCart(stranger, rice);
    const { body } = await stranger.post("/api/orders", {
      ...CHECKOUT_FORM,
      phone,
      beneficiary_phone: phone,
    });
    const trusted = {
      name: "Caridad",
      email: "",
      is_confirmed: true,
      usual: { home: null, recipient: null },
    };
    expect(await customer(phone)).toMatchObject({ ...trusted, orders: 2 });
    await act(body.payform.transaction.id, "state", { state: "cancelled" });
    expect(await customer(phone)).toMatchObject({ ...trusted, orders: 1 });
  });
});

describe("the note", () => {
  const write = async (phone: string, note: string, version?: string) =>
    staff.send("PUT", `/api/admin/customers/${phone}/note`, {
      note,
      version: version ?? (await customer(phone)).version,
    });
  const stored = async () => (await store.db.select().from(customerNotes)).map(({ text }) => text);

  test("is safe to repeat, refuses a second editor, and stays out of the log", async () => {
    await enter("52600001");
    const { version } = await customer("52600001");
    expect((await write("52600001", "Tiene perro", version)).body.data.note).toBe("Tiene perro");
    expect((await write("52600001", "Tiene perro", version)).status).toBe(200);
    expect(await write("52600001", "Paga tarde", version)).toMatchObject({
      status: 409,
      body: { current: { note: "Tiene perro" } },
    });
    const log = JSON.stringify((await merchant.get("/api/admin/log")).body);
    expect(log.match(/nota de un cliente/g)).toHaveLength(1);
    expect(log).not.toMatch(/perro|52600001/);
    await write("52600001", "");
    expect(await stored()).toEqual([]);
  });

  test("is erased with the customer's last order", async () => {
    const sale = { shipping_method: "counter" };
    const [first, last] = [await enter("52700001", sale), await enter("52700001", sale)];
    const { version } = (await write("52700001", "Vecina de Raúl")).body.data;
    await act(first, "erasure");
    expect(await stored()).toEqual(["Vecina de Raúl"]);
    await act(last, "erasure");
    expect((await write("52700001", "Otra", version)).status).toBe(404);
    expect([await stored(), await found("search=52700001")]).toEqual([[], []]);
  });

  test.each([
    ["52800001", "confirmed", ""],
    ["52800002", "cancelled", "Sin sal"],
  ])("of %s, whose account had a %s order, is %j once the account is deleted", async (phone, state, note) => {
    const shopper = await signedIn(store);
    await enter(phone);
    await putInCart(shopper, rice);
    const { body } = await shopper.post("/api/orders", { ...CHECKOUT_FORM, payment: formId("cash"), phone });
    await act(body.payform.transaction.id, "state", { state });
    await write(phone, "Sin sal");
    await shopper.delete("/api/user/account");
    // What waits to be erased is not offered for another order.
    expect(await customer(phone)).toMatchObject({ note, name: "Caridad", email: "", usual: { home: null } });
  });
});
