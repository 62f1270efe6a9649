import { parse } from "csv-parse/sync";
import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { HOUR, MINUTE } from "#domain/time/durations.ts";
import { addDays, havanaDay } from "#domain/time/havana-time.ts";
import { products } from "#server/catalog/products/tables.ts";
import { users } from "#server/people/accounts/tables.ts";
import { changeLog } from "#server/people/change-log/tables.ts";
import { discounts } from "#server/terms/discounts/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import {
  addDiscount,
  addProduct,
  apiLinkOf,
  changeProduct,
  checkOut,
  putInCart,
  stockOf,
} from "#server/testing/fixtures.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { atGateway, choose, formId, gatewayPages, order, type TestOrder } from "#server/testing/payments.ts";
import { orderData } from "../buyer/user-data.ts";
import { ledgerEntries } from "../ledger/tables.ts";
import { orders } from "../records/tables.ts";

const { store, merchant, rice, view, mails, books, asMerchant } = await startPayingStore();
const staff = await signedIn(store, { role: "staff", name: "Iván" });

async function place(
  lines: [{ id: number }, number][],
  fields = {},
  buyer = store.visitor(),
): Promise<TestOrder> {
  for (const [product, quantity] of lines) await putInCart(buyer, product, quantity);
  const reply = await checkOut(buyer, { payment: formId("cash"), ...fields });
  const link = apiLinkOf(reply.body.order_url);
  return { ...reply.body.payform.transaction, email: "yanet@example.com", buyer, link, reply };
}

async function found(query: Record<string, string>): Promise<number[]> {
  const { body } = await staff.get(`/api/admin/orders?${new URLSearchParams(query)}`);
  return body.data.data.map(({ id }: { id: number }) => id);
}

async function reduce(placed: TestOrder, position: number, quantity: number, restock?: boolean) {
  const line = (await books(placed)).products[position];
  return asMerchant(placed, "reductions", {
    line_id: line.id,
    expected_quantity: line.quantity,
    quantity,
    restock,
  });
}

const logged = async ({ id }: TestOrder) =>
  (await store.db.select().from(changeLog).where(eq(changeLog.recordId, id)).orderBy(changeLog.id)).map(
    ({ userName, summary }) => `${userName}: ${summary.en.slice(0, -10)}`,
  );

const angel = await place([[rice, 1]], {
  ...{ name: "Ángel", last_name: "Núñez", email: "an_gel@correo.cu", phone: "+34 612 345 678" },
  ...{ beneficiary_name: "=Zoé", beneficiary_phone: "5 987 6543", municipality: "Plaza de la Revolución" },
});
const other = await place([[rice, 1]]);

describe("the list", () => {
  test.each(["NUNEZ angel", "zoe", "_gel@CORREO", "5 987-6543", "(+53) 59876543", "0034 612345678", "6543"])(
    "finds an order by %s",
    async (search) => expect(await found({ search })).toEqual([angel.id]),
  );

  test("finds one by part of its reference, and takes signs as text", async () => {
    expect(await found({ search: angel.reference.slice(1, 8).toLowerCase() })).toEqual([angel.id]);
    expect(await found({ search: angel.reference.replace("-", "") })).toEqual([angel.id]);
    for (const search of ["%", "ang_l", "\\", "nu\\nez"]) expect(await found({ search })).toEqual([]);
  });

  test("filters by municipality and by Havana's days, and says who and where", async () => {
    const today = havanaDay(store.now());
    expect(await found({ municipality: "vedado" })).toEqual([angel.id]);
    expect(await found({ municipality: "pla", from: today, to: today })).toEqual([other.id, angel.id]);
    expect(await found({ to: addDays(today, -1) })).toEqual([]);
    expect(await found({ from: addDays(today, 1) })).toEqual([]);
    expect(await books(angel)).toMatchObject({
      ...{ buyer_name: "Ángel Núñez", municipality: "Plaza de la Revolución", flagged: false },
      beneficiary: { phone: "+5359876543", phoneFormatted: "+53 5 9876543" },
    });
  });

  test("gives slips in the order asked for, up to a limit", async () => {
    const { body } = await staff.get(`/api/admin/orders/slips?ids=${other.id},999999,${angel.id}`);
    expect(body.data).toEqual([await books(other), await books(angel)]);
    expect((await staff.get(`/api/admin/orders/slips?ids=${Array(101).fill(1)}`)).status).toBe(422);
  });

  test("is exported with its filters, a BOM and no formulas", async () => {
    const headers = { Cookie: `session=${staff.cookies.get("session")}` };
    const reply = await fetch(`${store.url}/api/admin/exports/orders?search=nunez`, { headers });
    const file = Buffer.from(await reply.arrayBuffer());
    expect(file.toString("hex", 0, 3)).toBe("efbbbf");
    expect(parse(file, { bom: true, columns: true })).toMatchObject([
      { Referencia: angel.reference, Recibe: "'=Zoé Díaz Soto", Productos: "1 × Arroz", Total: "10.00" },
    ]);
  });

  test("is exported whole across batches", async () => {
    const [{ id, ...model } = expect.fail()] = await store.db
      .select()
      .from(orders)
      .where(eq(orders.id, other.id));
    const copy = (n: number) => ({
      ...model,
      reference: `R${n}`,
      linkToken: `T${n}`,
      municipality: "Regla",
      placedBy: null,
      placedFrom: null,
    });
    await store.db.insert(orders).values(Array.from({ length: 501 }, (_, n) => copy(n)));
    const { body } = await staff.get("/api/admin/exports/orders?municipality=Regla");
    expect(parse(body, { from: 2 }).map(([reference]) => reference)).toEqual(
      Array.from({ length: 501 }, (_, n) => `R${500 - n}`),
    );
    await store.db.delete(orders).where(eq(orders.municipality, "Regla"));
  });
});

describe("an order", () => {
  test("keeps notes from its buyer, once each, and loses them with its people", async () => {
    const buyer = await signedIn(store);
    const placed = await place([[rice, 1]], { beneficiary_name: "Eulalia" }, buyer);
    const note = () => staff.post(`/api/admin/orders/${placed.id}/notes`, { text: "Tiene perro" });
    await note();
    expect((await note()).body.data.notes).toMatchObject([{ text: "Tiene perro", by: "Iván" }]);
    await advanceOrder(store, placed.id, "delivered");
    expect(JSON.stringify([await view(placed), await logged(placed)])).not.toContain("perro");
    expect(await found({ search: "eulalia" })).toEqual([placed.id]);

    const [user = expect.fail()] = await store.db.select().from(users).where(eq(users.id, buyer.user.id));
    await store.db.transaction((tx) => orderData.erase(tx, user));
    expect((await books(placed)).notes).toEqual([]);
    expect(await found({ search: "eulalia" })).toEqual([]);
    expect((await note()).status).toBe(409);
  });

  test("cancelled from two tabs gives its stock back once, and says who did it", async () => {
    const oil = await addProduct(store, "Aceite", { stock: 5 });
    const placed = await place([[oil, 2]]);
    const cancel = () => staff.post(`/api/admin/orders/${placed.id}/state`, { state: "cancelled" });
    await Promise.all([cancel(), cancel()]);
    expect(await stockOf(store, oil)).toBe(5);
    expect((await books(placed)).history).toMatchObject([
      { author: "buyer", by: null },
      { author: "merchant", by: "Iván" },
    ]);
    expect(JSON.stringify(await view(placed))).not.toContain("Iván");
    expect(await logged(placed)).toEqual(["Iván: Changed the state of order"]);
  });

  test("outlives the renaming and deleting of its product", async () => {
    const salt = await addProduct(store, "Sal", { stock: 5 });
    const placed = await place([[salt, 3]]);
    await changeProduct(store, salt, { name: { es: "Azúcar" }, price: 1 });
    expect((await reduce(placed, 0, 2)).body.data).toMatchObject({
      total: 2000,
      products: [{ name: "Sal" }],
    });
    await store.db.delete(products).where(eq(products.id, salt.id));
    expect((await reduce(placed, 0, 1, true)).body.data).toMatchObject({
      total: 1000,
      products: [{ name: "Sal" }],
    });
    expect((await asMerchant(placed, "state", { state: "cancelled" })).status).toBe(200);
  });

  test("counts cash once, however late it is sent again and whoever sends it", async () => {
    const placed = await place([[rice, 1]]);
    const cash = { amount: 400, method: "cash", expected_paid: 0 };
    await asMerchant(placed, "payments", cash);
    store.advance(11 * MINUTE);
    expect((await asMerchant(placed, "payments", cash)).body.data).toMatchObject({
      paid: 400,
      flagged: true,
    });
    const path = `/api/admin/orders/${placed.id}/payments`;
    expect((await staff.post(path, cash)).status).toBe(409);
    const both = [
      staff.post(path, { ...cash, amount: 600, expected_paid: 400 }),
      merchant.post(path, { ...cash, amount: 600, expected_paid: 400 }),
    ];
    expect((await Promise.all(both)).map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await books(placed)).paid).toBe(1000);
    expect(await logged(placed)).toHaveLength(2);
  });
});

describe("a line that cannot be supplied", () => {
  test("shrinks the discount in proportion, leaves a refund due, and is told to the buyer", async () => {
    const milk = await addProduct(store, "Leche", { price: 1665 });
    await addDiscount(store);
    const placed = await place([[milk, 3]]);
    await store.db.delete(discounts);
    await asMerchant(placed, "payments", { amount: 4495, method: "cash" });
    expect((await reduce(placed, 0, 2)).body.data).toMatchObject({
      discount: { amount: 333 },
      total: 2997,
      refundDue: 1498,
    });
    expect((await reduce(placed, 0, 1)).body.data).toMatchObject({
      discount: { amount: 167 },
      total: 1498,
      refundDue: 2997,
    });
    expect(await found({ attention: "refund_due" })).toContain(placed.id);
    expect((await view(placed)).data.unsupplied).toEqual(Array(2).fill({ name: "Leche", quantity: 1 }));
    const mail = (await mails(placed, placed.email)).find(({ text }) => text.includes("2 × Leche"));
    expect(mail?.text).toMatch(/no se cobra: 1 × Leche.*Debe devolver la tienda: \S*14\.98/s);
  });

  test.each([
    [true, { waived: 0, refundDue: 0 }],
    [false, { waived: 400, refundDue: 400 }],
  ])("is not refunded twice when an earlier refund was for it (%s)", async (already_refunded, outcome) => {
    const placed = await place([[await addProduct(store, `Queso ${already_refunded}`, { price: 400 }), 3]]);
    await asMerchant(placed, "payments", { amount: 1200, method: "cash" });
    await asMerchant(placed, "refunds", { amount: 400, method: "cash" });
    const line_id = (await books(placed)).products[0].id;
    const reply = await asMerchant(placed, "reductions", {
      line_id,
      expected_quantity: 3,
      quantity: 2,
      already_refunded,
    });
    expect(reply.body.data).toMatchObject({ total: 800, paid: 800, ...outcome });
  });

  test("goes back to stock only when asked, and cancelling gives back just the rest", async () => {
    const eggs = await addProduct(store, "Huevos", { stock: 10 });
    const placed = await place([[eggs, 6]]);
    await reduce(placed, 0, 4);
    expect(await stockOf(store, eggs)).toBe(4);
    await reduce(placed, 0, 3, true);
    expect(await stockOf(store, eggs)).toBe(5);
    await asMerchant(placed, "state", { state: "cancelled" });
    expect(await stockOf(store, eggs)).toBe(8);
    expect((await reduce(placed, 0, 1)).status).toBe(409);
  });

  test("is reduced once by two people, is never raised, and is not the last", async () => {
    const placed = await place([[rice, 3]]);
    const input = { line_id: (await books(placed)).products[0].id, expected_quantity: 3, quantity: 2 };
    const replies = await Promise.all([1, 2].map(() => asMerchant(placed, "reductions", input)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(
      (await asMerchant(other, "reductions", { ...input, expected_quantity: 2, quantity: 1 })).status,
    ).toBe(409);
    expect((await reduce(placed, 0, 2)).status).toBe(422);
    expect((await reduce(placed, 0, 0)).body.message).toContain("cancela el pedido");
    expect(await books(placed)).toMatchObject({ due: 2000, refundDue: 0 });
  });

  test("confirms a partly paid order that it leaves paid", async () => {
    const placed = await order(store, "transfer", rice, 2);
    await asMerchant(placed, "payments", { amount: 400_000, method: "transfer" });
    expect((await reduce(placed, 0, 1)).body.data.status).toMatchObject({ code: "confirmed", paid: true });
  });

  test.each([
    ["new", 1000, 0],
    ["old", 2000, 1000],
  ])("replaces a gateway's charge, and paying the %s one is counted", async (which, paid, refundDue) => {
    const placed = await order(store, "qvapay", rice, 2);
    const [old = ""] = await gatewayPages(store, placed.id);
    await reduce(placed, 0, 1);
    expect((await view(placed)).payment).toMatchObject({ status: "waiting", due: 1000 });
    await (which === "old" ? choose(old, { outcome: "pay" }) : atGateway(store, placed, { outcome: "pay" }));
    expect(await books(placed)).toMatchObject({ paid, refundDue, status: { paid: true } });
  });

  test("once removed is not a sale, cannot be rated and is not ordered again", async () => {
    const ham = await addProduct(store, "Jamón");
    const placed = await place([
      [rice, 1],
      [ham, 400],
    ]);
    await reduce(
      placed,
      (await books(placed)).products.findIndex(({ name }: { name: string }) => name === "Jamón"),
      0,
    );
    await advanceOrder(store, placed.id, "delivered");
    await placed.buyer.post(`${placed.link}/reorder`);
    for (const path of [`${placed.link}/ratings`, "/api/cart-items", "/api/metrics/products/most-sold"]) {
      const shown = JSON.stringify((await placed.buyer.get(path)).body);
      expect(shown, path).toContain("Arroz");
      expect(shown, path).not.toContain("Jamón");
    }
  });
});

describe("a pasted SMS", () => {
  const paste = (text: string) => staff.post("/api/admin/orders/sms-matches", { text });
  const sms = (amount: string, number: string, phone = "5355550000") =>
    `El titular del telefono ${phone} le ha realizado una transferencia a la cuenta 9200000000000000 de ${amount} CUP. Nro. Transaccion ${number}. Fecha: 3/1/2026.`;

  test("ranks the orders that it may pay, and pays one once", async () => {
    const transfer = { payment: formId("transfer") };
    const reported = await place([[rice, 8]], transfer);
    await reported.buyer.post(`${reported.link}/transfer`, { transaction_number: "kw 900 abc" });
    const both = await place([[rice, 7]], { ...transfer, phone: "5 555 1111" });
    const byAmount = await place([[rice, 7]], transfer);
    const byPhone = await place([[rice, 6]], { ...transfer, beneficiary_phone: "55551111" });
    const text = sms("28000.00", "KW900ABC", "5355551111");
    expect((await paste(text)).body.data).toMatchObject({
      outcome: "matches",
      transfer: { amount: 2_800_000, currency: "CUP", number: "KW900ABC" },
      orders: [
        { id: reported.id, reasons: ["reported_number"] },
        { id: both.id, reasons: ["amount", "phone"] },
        { id: byAmount.id, reasons: ["amount"] },
        { id: byPhone.id, reasons: ["phone"] },
      ],
    });
    const payment = { amount: 2_800_000, method: "transfer", receipt: "KW900ABC" };
    await asMerchant(both, "payments", payment);
    expect((await asMerchant(byAmount, "payments", payment)).status).toBe(409);
    expect((await paste(text)).body.data).toMatchObject({
      outcome: "already_recorded",
      orders: [{ id: both.id }],
    });
    await asMerchant(both, "refunds", { amount: 2_800_000, method: "transfer", still_owed: true });
    expect((await paste(text)).body.data.outcome).toBe("matches");
  });

  test.each([
    [sms("1,250.50", "MM1234"), "no_match", 125_050],
    [sms("7,5", "MM1234").replace("telefono", "teléfono").replaceAll(" ", " \n"), "no_match", 750],
    [
      "Se ha realizado una transferencia a la cuenta 9200XXXXXXXX0000 de 3.00 CUP.Nro. Transaccion MM1234",
      "no_match",
      300,
    ],
    [
      "Se ha realizado una transferencia a la cuenta 9224XXXXXXXX1234 de 28000.00 CUP. Nro. Transaccion MM1234",
      "outgoing",
      2_800_000,
    ],
    [
      "La Transferencia fue completada. Monto: 28000.00 CUP Nro. Transaccion: MM1234 Saldo restante: CR 9.00 CUP",
      "outgoing",
      2_800_000,
    ],
  ])("%j is %s", async (text, outcome, amount) => {
    expect((await paste(text)).body.data).toMatchObject({
      outcome,
      transfer: { amount, number: "MM1234" },
      orders: [],
    });
  });

  test.each([
    ["Hola, ya te hice la transferencia de 500 CUP", "No encontramos el importe"],
    [sms("1.250", "MM1234"), "No encontramos el importe"],
    [sms("1.00", "MM1234") + sms("2.00", "MM5678"), "más de una"],
  ])("%j is refused", async (text, cause) => {
    expect((await paste(text)).body.errors.text[0]).toContain(cause);
  });
});

describe("deliveries", async () => {
  const [ana, beto] = [
    await signedIn(store, { role: "courier", name: "Ana" }),
    await signedIn(store, { role: "courier", name: "Beto" }),
  ];
  const assign = (
    courier_id: number | null,
    placed: TestOrder[],
    expected_courier_id: number | null = null,
  ) =>
    staff.post("/api/admin/couriers/assignments", {
      courier_id,
      orders: placed.map(({ id }) => ({ id, expected_courier_id })),
    });
  const sheet = async (client: typeof staff, query = "") =>
    (await client.get(`/api/admin/deliveries${query}`)).body.data;

  async function ready(fields = {}, buyer = store.visitor()): Promise<TestOrder> {
    const placed = await place([[rice, 1]], fields, buyer);
    await advanceOrder(store, placed.id, "preparing");
    return placed;
  }

  test("a courier sees, delivers and collects only their own, and no transfer counts as cash", async () => {
    const cash = await ready();
    const pesos = await ready({ municipality: "Cerro" }, store.visitor({ currency: "CUP" }));
    const transfer = await ready({ payment: formId("transfer") });
    await assign(ana.user.id, [cash, pesos, transfer]);
    const own = await sheet(ana, `?courier=${beto.user.id}`);
    const pulse = { new_orders: 0, stamp: expect.any(String) };
    expect(own).toEqual({ ...(await sheet(staff, `?courier=${ana.user.id}`)), couriers: [], pulse });
    expect(own).toMatchObject({
      to_collect: [
        { currency: "CUP", amount: 400_000 },
        { currency: "USD", amount: 1000 },
      ],
      municipalities: [
        { name: "Cerro, La Habana", deliveries: [{ id: pesos.id }] },
        {
          name: "Playa, La Habana",
          deliveries: [{ cash_to_collect: 1000 }, { due: 400_000, cash_to_collect: 0 }],
        },
      ],
    });
    expect(JSON.stringify(own)).not.toMatch(/Yanet|example\.com|\/order\/|62041512334/);
    expect((await sheet(beto)).total).toBe(0);

    const path = `/api/admin/deliveries/${cash.id}`;
    const money = { amount: 1000, expected_paid: 0 };
    expect((await beto.post(`${path}/cash`, money)).status).toBe(404);
    expect((await beto.post(`${path}/state`, { state: "delivered" })).status).toBe(404);
    expect((await ana.post(`${path}/state`, { state: "cancelled" })).status).toBe(422);
    expect((await ana.post(`${path}/cash`, { ...money, amount: 10_000 })).status).toBe(422);
    await ana.post(`${path}/state`, { state: "delivered" });
    for (const _ of ["lost", "again"])
      expect((await ana.post(`${path}/cash`, money)).body.data).toEqual({ state: "delivered", paid: 1000 });
    expect(await sheet(ana)).toMatchObject({
      total: 3,
      to_collect: [{ currency: "CUP" }],
      collected_today: [{ currency: "USD", amount: 1000 }],
    });
    expect(await logged(cash)).toEqual([
      "Iván: Changed the courier of order",
      "Ana: Changed the state of order",
      "Ana: Recorded a payment of 10.00 USD on order",
    ]);
    store.advance(25 * HOUR);
    const { data } = (await merchant.get(`/api/admin/deliveries?courier=${ana.user.id}`)).body;
    expect(data).toMatchObject({ total: 2, collected_today: [] });
  });

  test("a courier who leaves the team, or deletes their account, leaves the day's cash as it was", async () => {
    const courier = await signedIn(store, { role: "courier", name: "Omar" });
    const { id } = courier.user;
    const placed = await ready();
    await merchant.post("/api/admin/couriers/assignments", {
      courier_id: id,
      orders: [{ id: placed.id, expected_courier_id: null }],
    });
    await courier.post(`/api/admin/deliveries/${placed.id}/cash`, { amount: 700, expected_paid: 0 });
    const collected_today = [{ currency: "USD", amount: 700 }];

    await store.db.update(users).set({ role: "shopper" }).where(eq(users.id, id));
    expect(await sheet(merchant)).toMatchObject({ collected_today, former_couriers: [{ id, name: "Omar" }] });
    expect((await merchant.get(`/api/admin/deliveries?courier=${id}`)).body.data).toMatchObject({
      collected_today,
    });
    await courier.delete("/api/user/account");
    expect(await sheet(merchant)).toMatchObject({ collected_today });
  });

  test("cash that was undone is not the courier's to hand in, and cash that the store gave back still is", async () => {
    const courier = await signedIn(store, { role: "courier" });
    const placed = await ready();
    await merchant.post("/api/admin/couriers/assignments", {
      courier_id: courier.user.id,
      orders: [{ id: placed.id, expected_courier_id: null }],
    });
    await courier.post(`/api/admin/deliveries/${placed.id}/cash`, { amount: 700, expected_paid: 0 });
    await asMerchant(placed, "payments", { amount: 300, method: "cash" });
    async function collectedAfterRefund(amount: number, still_owed: boolean): Promise<number | undefined> {
      expect((await asMerchant(placed, "refunds", { amount, still_owed, method: "cash" })).status).toBe(200);
      return (await sheet(courier)).collected_today[0]?.amount;
    }

    expect(await collectedAfterRefund(50, false)).toBe(700);
    // The merchant's own 300 go first, being the latest.
    expect(await collectedAfterRefund(400, true)).toBe(600);
    await asMerchant(placed, "payments", { amount: 100, method: "cash" });
    expect(await collectedAfterRefund(600, true)).toBeUndefined();
    await store.db.delete(users).where(eq(users.id, courier.user.id));
  });

  test("an assignment is all or none, overwrites nobody's, and ends when the courier leaves", async () => {
    const give = (courier_id: number, ids: number[]) =>
      merchant.post("/api/admin/couriers/assignments", {
        courier_id,
        orders: ids.map((id) => ({ id, expected_courier_id: null })),
      });
    const [first, second] = [await ready(), await ready()];
    expect((await give(staff.user.id, [first.id])).status).toBe(422);
    await give(beto.user.id, [second.id]);
    expect((await give(ana.user.id, [first.id, second.id])).status).toBe(409);
    expect((await books(first)).courier).toBeNull();

    await store.db.update(users).set({ role: "shopper" }).where(eq(users.id, beto.user.id));
    expect(JSON.stringify(await sheet(merchant, "?courier=none"))).toContain(second.reference);
    expect((await give(ana.user.id, [first.id, second.id])).status).toBe(200);
    await store.db.delete(users).where(eq(users.id, ana.user.id));
    expect((await books(second)).courier).toBeNull();
    expect((await merchant.get("/api/admin/couriers")).body.data).toEqual([]);
  });
});

describe("a flagged payment", () => {
  const pay = (placed: TestOrder, amount: number, more = {}, kind = "payments") =>
    asMerchant(placed, kind, { amount, method: "cash", ...more });
  const openToday = async () => (await staff.get("/api/admin/today")).body.data.attention.flagged;

  test.each([
    ["short", 400, {}, "payments", 600],
    ["excess", 1300, {}, "refunds", 300],
    ["other_currency", 5000, { currency: "CUP" }, "refunds", 5000],
  ])("that is %s clears once the money is right", async (flag, amount, more, remedy, rest) => {
    const placed = await place([[rice, 1]]);
    const before = await openToday();
    expect((await pay(placed, amount, more)).body.data).toMatchObject({ flagged: true, ledger: [{ flag }] });
    expect(await found({ attention: "open_flag" })).toContain(placed.id);
    expect(await openToday()).toBe(before + 1);

    expect((await pay(placed, rest - 1, more, remedy)).body.data.flagged).toBe(true);
    expect((await pay(placed, 1, more, remedy)).body.data.flagged).toBe(false);
    expect(await found({ attention: "open_flag" })).not.toContain(placed.id);
    expect(await found({ attention: "flagged" })).toContain(placed.id);
    expect(await openToday()).toBe(before);
  });

  test("in a currency that the store does not have can be refunded", async () => {
    const placed = await place([[rice, 1]]);
    await store.db.insert(ledgerEntries).values({
      ...{ orderId: placed.id, amount: 900, value: 0, currency: "GBP", createdAt: store.now() },
      kind: "payment",
      method: "tropipay",
      flag: "other_currency",
    });
    expect((await pay(placed, 900, { currency: "GBP" }, "refunds")).body.data).toMatchObject({
      flagged: false,
    });
  });

  test("can be marked as dealt with, which is logged once and covers no unseen payment", async () => {
    const placed = await place([[rice, 1]]);
    const close = (expected_entries: number) =>
      staff.post(`/api/admin/orders/${placed.id}/closed-flags`, { expected_entries });
    await pay(placed, 5000, { currency: "CUP" });
    expect((await close(1)).body.data).toMatchObject({ flagged: false, due: 1000 });
    expect((await close(1)).status).toBe(200);
    expect((await logged(placed)).filter((entry) => entry.startsWith("Iván: Closed the flag"))).toHaveLength(
      1,
    );

    expect((await pay(placed, 100)).body.data.flagged).toBe(true);
    expect((await close(1)).status).toBe(409);
  });
});

test("the list's totals are exact for each state, as orders close together", async () => {
  const placed = [await place([[rice, 1]]), await place([[rice, 1]]), await place([[rice, 1]])];
  await Promise.all(
    placed.map(({ id }, position) =>
      position === 0
        ? advanceOrder(store, id, "delivered")
        : staff.post(`/api/admin/orders/${id}/state`, { state: "cancelled" }),
    ),
  );
  for (const state of [undefined, "pending", "delivered", "cancelled"] as const) {
    const { body } = await staff.get(`/api/admin/orders?per_page=1&state=${state ?? ""}`);
    expect(body.data.total, state).toBe(await store.db.$count(orders, state && eq(orders.state, state)));
  }
  for (const { id, reference } of placed) expect(await found({ search: reference.slice(1) })).toEqual([id]);
});

test("an address of several lines is no formula in the orders file, whatever it is split at", async () => {
  const { reference } = await place([[rice, 1]], { address: "Calle 1\n=3+3\nfin" });
  const file: string = (await staff.get(`/api/admin/exports/orders?search=${reference}`)).body;
  expect(file).toContain("=3+3");
  expect(file).not.toMatch(/[\n,;\t]"?=/);
});

test("no apostrophe or ampersand decides which orders are found", async () => {
  const { id } = await place([[rice, 1]], { last_name: "D’Oleo", beneficiary_name: "Tato & Cuca O'Farrill" });
  for (const search of ["D'Oleo", "d´oleo", "doleo", "d oleo", "O’Farrill", "tato y cuca", "tato&cuca"])
    expect(await found({ search }), search).toEqual([id]);
});
