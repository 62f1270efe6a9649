import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import type { AdminCurrency } from "#contract/admin/currencies.ts";
import type { Today } from "#contract/admin/today.ts";
import { addDays, havanaDay, startOfHavanaDay } from "#domain/time/havana-time.ts";
import { type ProductRow, products } from "#server/catalog/products/tables.ts";
import { ledgerEntries } from "#server/orders/ledger/tables.ts";
import { orders } from "#server/orders/records/tables.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { shippingZones } from "#server/terms/zones/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { goToNextNoon } from "#server/testing/clock.ts";
import { addCurrency, addProduct, checkOut, orderOf, putInCart } from "#server/testing/fixtures.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
goToNextNoon(store);
const { db } = store;
const owner = await signedIn(store, { role: "owner" });
const staff = await signedIn(store, { role: "staff" });

async function today(client = owner, days = 7): Promise<Today> {
  return (await client.get(`/api/admin/today?days=${days}`)).body.data;
}

interface Purchase {
  currency?: string;
  quantity?: number;
  municipality?: string;
  /** Set on the order afterwards. */
  row?: Partial<typeof orders.$inferInsert>;
}

async function buy(
  product: ProductRow,
  { currency = "USD", quantity = 1, municipality = "Playa", row }: Purchase = {},
): Promise<number> {
  const buyer = store.visitor({ currency });
  await putInCart(buyer, product, quantity);
  const { id } = await orderOf(buyer, await checkOut(buyer, { municipality }));
  await advanceOrder(store, id, "confirmed");
  if (row) await db.update(orders).set(row).where(eq(orders.id, id));
  return id;
}

async function cancelAll(): Promise<void> {
  await db.update(orders).set({ state: "cancelled" });
}

test("the checklist follows the store's data, for the owner, until the first order", async () => {
  const checklist = async () => (await today()).checklist;
  expect(await today(staff)).toMatchObject({ checklist: null, sales: { orders: 0, total: 0, products: [] } });
  expect(await checklist()).toMatchObject({
    done: { details: false, currency: false, delivery: false, payment: false, products: false },
    main_currency: "USD",
    delivery: "free_everywhere",
    payment_forms: ["Efectivo al recibir"],
  });

  for (const step of ["currency", "delivery", "payment", "payment"])
    await owner.post(`/api/admin/checklist/${step}`, {});
  expect((await owner.get("/api/admin/log")).body.data.total).toBe(3);
  await db.update(storeSettings).set({ phone: "+5351234567" });
  await addProduct(store, "Borrador", { isPublished: false });
  await db.update(shippingZones).set({ isPaused: true });
  await db.update(paymentForms).set({ isActive: false });
  expect(await checklist()).toMatchObject({
    done: { details: true, currency: true, delivery: false, payment: false, products: false },
    delivery: "none",
  });

  // An open province whose only municipality is paused.
  await db.update(shippingZones).set({ isPaused: false }).where(eq(shippingZones.divisionCode, "40"));
  await db.insert(shippingZones).values({ divisionCode: "4001", isPaused: true });
  expect((await checklist())?.delivery).toBe("none");

  await db.update(shippingZones).set({ isPaused: false }).where(eq(shippingZones.divisionCode, "23"));
  await db.update(paymentForms).set({ isActive: true });
  const yuca = await addProduct(store, "Yuca");
  expect(await checklist()).toMatchObject({
    done: { delivery: true, payment: true, products: true },
    delivery: "custom",
  });
  await buy(yuca);
  expect(await checklist()).toBeNull();
});

test("each count is that of its list, and only the owner hears of a stuck rate", async () => {
  const [eggs] = [
    await addProduct(store, "Huevos", { stock: 6 }),
    await addProduct(store, "Sal", { stock: 0 }),
  ];
  await buy(eggs, { row: { state: "pending" } });
  await buy(eggs, { row: { state: "pending", reportedTransfer: "KW1" } });
  const orderId = await buy(eggs, { row: { state: "cancelled", paid: 1000 } });
  const entry = {
    kind: "payment",
    amount: 5,
    currency: "EUR",
    method: "cash",
    flag: "other_currency",
  } as const;
  await db.insert(ledgerEntries).values({ ...entry, value: 0, orderId, createdAt: store.now() });
  const euro = await addCurrency(store, "EUR", "0.9");
  const rateProblem = { kind: "unreachable", since: store.now().toISOString() } as const;
  await db.update(currencies).set({ rateProblem }).where(eq(currencies.id, euro.id));

  expect((await today()).attention).toMatchObject({
    ...{ new_orders: 2, transfer_reported: 1, refund_due: 1, flagged: 1, low_stock: 2 },
    lowest: [
      { name: "Sal", stock: 0 },
      { name: "Huevos", stock: 3 },
    ],
    stuck_rates: ["EUR"],
    backup_failed: false,
  });
  expect((await today(staff)).attention.stuck_rates).toEqual([]);
});

describe("sales", () => {
  test("go by Havana's days, and leave out what was cancelled or is older", async () => {
    await cancelAll();
    const rice = await addProduct(store, "Arroz");
    const firstDay = addDays(havanaDay(store.now()), -6);
    const [start, next] = [startOfHavanaDay(firstDay), startOfHavanaDay(addDays(firstDay, 1))];
    await buy(rice, { row: { createdAt: new Date(+start - 1) } });
    await buy(rice, { quantity: 2, row: { createdAt: start } });
    await buy(rice, { quantity: 3, row: { createdAt: new Date(+next - 1) } });
    await buy(rice, { quantity: 4, row: { createdAt: next } });
    const { sales } = await today();
    expect(sales).toMatchObject({ currency: "USD", orders: 3, total: 9000 });
    expect(sales.days.map(({ total }) => total)).toEqual([5000, 4000, 0, 0, 0, 0, 0]);
    expect(sales.days[0]).toMatchObject({ day: firstDay, orders: 2 });
    expect((await today(owner, 90)).sales.total).toBe(10_000);
    expect((await owner.get("/api/admin/today?days=8")).status).toBe(422);
  });

  test("are ranked in the main currency, each order at its own rate", async () => {
    await cancelAll();
    const [oil, beans] = [
      await addProduct(store, "Aceite"),
      await addProduct(store, "Frijol", { price: 300 }),
    ];
    const peso = await addCurrency(store, "CUP", "400");
    await buy(beans, { currency: "CUP", quantity: 3, municipality: "Cerro" });
    await buy(oil, { quantity: 2 });
    await db.update(currencies).set({ exchangeRate: "500" }).where(eq(currencies.id, peso.id));
    expect((await today()).sales).toMatchObject({
      total: 2900,
      products: [
        { id: oil.id, name: "Aceite", quantity: 2, total: 2000 },
        { name: "Frijol", quantity: 3, total: 900 },
      ],
      municipalities: [
        { province: "La Habana", name: "Playa", orders: 1, total: 2000 },
        { name: "Cerro", total: 900 },
      ],
    });
  });

  test("leave out the units that could not be supplied", async () => {
    await cancelAll();
    const path = `/api/admin/orders/${await buy(await addProduct(store, "Café"), { quantity: 3 })}`;
    const [line] = (await owner.get(path)).body.data.products;
    expect((await today()).sales.total).toBe(3000);
    await owner.post(`${path}/reductions`, { line_id: line.id, quantity: 1, expected_quantity: 3 });
    expect((await today()).sales).toMatchObject({ total: 1000, products: [{ quantity: 1, total: 1000 }] });
  });

  test("lose a refund that lowers the price, on the order's day, and no other", async () => {
    await cancelAll();
    const createdAt = startOfHavanaDay(addDays(havanaDay(store.now()), -6));
    const id = await buy(await addProduct(store, "Pollo"), { currency: "CUP", row: { createdAt } });
    async function totalAfter(entry: string, amount: number, fields = {}): Promise<number | undefined> {
      const body = { amount, method: "cash", ...fields };
      expect((await owner.post(`/api/admin/orders/${id}/${entry}`, body)).status).toBe(200);
      return (await today()).sales.days[0]?.total;
    }
    // It costs 5,000 pesos, at 500.
    expect(await totalAfter("payments", 600_000)).toBe(1000);
    expect(await totalAfter("refunds", 100_000)).toBe(1000);
    expect(await totalAfter("refunds", 150_000)).toBe(700);
    expect(await totalAfter("refunds", 50_000, { still_owed: true })).toBe(700);
    expect((await today()).sales).toMatchObject({
      ...{ orders: 1, total: 700, products: [{ total: 1000 }] },
      municipalities: [{ total: 700 }],
    });
  });

  test("follow each change to a day that was added up before", async () => {
    await cancelAll();
    const [ham, soap] = [await addProduct(store, "Jamón"), await addProduct(store, "Jabón", { price: 100 })];
    const row = { createdAt: startOfHavanaDay(addDays(havanaDay(store.now()), -2)) };
    const sales = async () => (await today()).sales;
    const first = await buy(ham, { row });
    expect(await sales()).toMatchObject({ total: 1000 });
    await buy(soap, { row });
    await buy(soap);
    expect(await sales()).toMatchObject({ total: 1200, products: [{ id: ham.id }, { quantity: 2 }] });
    await buy(soap);
    expect(await sales()).toMatchObject({ total: 1300, municipalities: [{ orders: 4, total: 1300 }] });
    await owner.post(`/api/admin/orders/${first}/state`, { state: "cancelled" });
    expect(await sales()).toMatchObject({ total: 300, products: [{ id: soap.id }] });
    await db.delete(products).where(eq(products.id, soap.id));
    expect((await sales()).products).toEqual([{ id: null, name: "Jabón", quantity: 3, total: 300 }]);
  });

  test("rank five products over all the days, the older first in a tie", async () => {
    await cancelAll();
    const ids: number[] = [];
    for (const [daysAgo, price] of [200, 100, 300, 200, 200, 900, 200].entries()) {
      const product = await addProduct(store, `Vianda ${daysAgo}`, { price });
      await buy(product, { row: { createdAt: startOfHavanaDay(addDays(havanaDay(store.now()), -daysAgo)) } });
      ids.push(product.id);
    }
    expect((await today()).sales.products.map(({ id }) => ids.indexOf(id ?? 0))).toEqual([5, 2, 0, 3, 4]);
  });

  test("add up across changes of the main currency", async () => {
    const setRate = (code: string, exchangeRate: string) =>
      db.update(currencies).set({ exchangeRate }).where(eq(currencies.code, code));
    async function makeMain(code: string): Promise<void> {
      const all: AdminCurrency[] = (await owner.get("/api/admin/currencies")).body.data;
      const { id, version } = all.find(({ short_name }) => short_name === code) ?? {};
      const reply = await owner.post(`/api/admin/currencies/${id}/make-main`, { version, convert: true });
      expect(reply.status).toBe(200);
    }
    await cancelAll();
    const milk = await addProduct(store, "Leche");
    await setRate("CUP", "400");
    for (const currency of ["USD", "EUR", "CUP"]) await buy(milk, { currency });

    await setRate("CUP", "500");
    expect((await today()).sales.total).toBe(3000);
    await makeMain("CUP");
    expect((await today()).sales.total).toBe(1_400_000);
    await buy(milk, { currency: "EUR" });
    // 10 USD twice at 500, the 4,000 pesos that were charged, and the new price of 5,000.
    expect((await today()).sales).toMatchObject({
      currency: "CUP",
      total: 1_900_000,
      products: [{ total: 1_900_000 }],
    });

    await setRate("USD", "0.001");
    await makeMain("USD");
    // The first three are 10 USD again, and the 5,000 pesos are now 5.
    expect((await today()).sales).toMatchObject({ currency: "USD", total: 3500 });
  });
});

test("a counter sale counts in its day and its product, in no municipality, and only waits if unpaid", async () => {
  await cancelAll();
  const beer = await addProduct(store, "Cerveza de mostrador", { price: 150 });
  const sale = { lines: [{ product_id: beer.id, quantity: 2 }], shipping_method: "counter" };
  const { total } = (await owner.post("/api/admin/orders", sale)).body.data;
  expect(await today()).toMatchObject({
    attention: { new_orders: 0, to_pack: 0, to_deliver: 0, owing: 1 },
    sales: { orders: 1, total, products: [{ id: beer.id, quantity: 2 }], municipalities: [] },
  });
});
