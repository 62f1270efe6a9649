import { eq, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { readMigrations } from "#server/platform/database/migrations.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { discounts } from "#server/terms/discounts/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addCurrency, addDiscount, addProduct, changeProduct, stockOf } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { formId, gatewayPages, orderOfLines, type TestOrder } from "#server/testing/payments.ts";

const { store, merchant, rice, view, mails, books, asMerchant, headlines } = await startPayingStore();
// The transfer form takes it, at par with the dollar.
await addCurrency(store, "MLC", "1");

const pork = (stock = 20) => addProduct(store, "Cerdo", { unit: "lb", price: 240, stock });
const pay = async (placed: TestOrder) =>
  asMerchant(placed, "payments", { amount: (await books(placed)).due, method: "cash" });

/** `line` is a position in the order as it stands. */
async function amend(
  placed: TestOrder,
  changes: Record<string, unknown>[],
  fields = {},
  path = "amendments",
) {
  const { version, products } = await books(placed);
  const named = changes.map(({ line, ...change }) => ({ ...change, line_id: products[Number(line)]?.id }));
  return asMerchant(placed, path, { version, changes: named, ...fields });
}

const weigh = (placed: TestOrder, quantity: number, change = {}, fields = {}) =>
  amend(placed, [{ kind: "quantity", line: 0, quantity, ...change }], fields);
const textsOf = async (placed: TestOrder) =>
  (await view(placed)).data.changes?.map(({ text }: { text: string }) => text);

describe("weighing", () => {
  test("4 lb at 2.40 weighed at 4.2 cost 10.08, and stock falls by 4.2", async () => {
    const meat = await pork();
    const placed = await orderOfLines(store, [[meat, 4]]);
    const { data } = (await weigh(placed, 4.2)).body;
    expect(data).toMatchObject({
      subtotal: 1008,
      due: 1008,
      products: [{ quantity: 4.2, agreed_quantity: 4 }],
      unsupplied: [],
    });
    expect(data.products[0].is_estimate).toBeUndefined();
    expect(await stockOf(store, meat)).toBe(15.8);
    expect(await textsOf(placed)).toEqual(["Cerdo: pesó 4.2 lb, en vez de 4 lb"]);
    await asMerchant(placed, "state", { state: "cancelled" });
    expect(await stockOf(store, meat)).toBe(20);
  });

  test("weighed at 3.6 after 9.60 was paid, 0.96 is due back", async () => {
    const meat = await pork();
    const placed = await orderOfLines(store, [[meat, 4]]);
    await pay(placed);
    expect((await weigh(placed, 3.6)).body.data).toMatchObject({ total: 864, paid: 960, refundDue: 96 });
    expect(await stockOf(store, meat)).toBe(16.4);
    expect((await mails(placed, placed.email)).at(-1)?.text).toContain("Debe devolver la tienda: $0.96");
  });

  test("past 10% over what was ordered the buyer must agree, in one step or in several", async () => {
    const placed = await orderOfLines(store, [[await pork(), 4]]);
    expect((await weigh(placed, 4.4)).status).toBe(200);
    expect((await weigh(placed, 4.401)).body.errors).toEqual({
      "changes.0.buyer_agreed": [expect.stringContaining("«Cerdo»: 4.401 lb pasa en más de un 10 % de 4 lb")],
    });
    expect((await weigh(placed, 5, { buyer_agreed: true })).body.data).toMatchObject({
      total: 1200,
      products: [{ agreed_quantity: 5 }],
    });
  });

  test("a paid order's extra is waived, a corrected weight refunds none of it, and staff can charge it", async () => {
    const placed = await orderOfLines(store, [[await pork(), 4]]);
    await pay(placed);
    expect((await weigh(placed, 5)).body.data).toMatchObject({
      total: 1200,
      waived: 240,
      due: 0,
      not_charged: { amount: 240 },
      status: { paid: true },
    });
    expect((await weigh(placed, 4.2)).body.data).toMatchObject({
      total: 1008,
      waived: 48,
      due: 0,
      refundDue: 0,
    });
    expect((await weigh(placed, 3.6)).body.data).toMatchObject({ waived: 0, refundDue: 96 });
    expect((await weigh(placed, 5, {}, { charge_extra: true })).status).toBe(422);
    expect((await weigh(placed, 4.2, {}, { charge_extra: true })).body.data).toMatchObject({
      waived: 0,
      due: 48,
    });
  });

  async function reportedPork() {
    const buyer = store.visitor({ currency: "MLC" });
    const placed = await orderOfLines(store, [[await pork(), 4]], { payment: formId("transfer") }, buyer);
    await buyer.post(`${placed.link}/transfer`, { transaction_number: `KW${placed.id}` });
    return placed;
  }

  test("a transfer that awaits confirmation counts as paid, so the 9.60 that were sent settle 4.2 lb", async () => {
    const placed = await reportedPork();
    expect((await weigh(placed, 4.2)).body.data).toMatchObject({
      total: 1008,
      not_charged: { amount: 48 },
      due: 960,
      status: { code: "pending", paid: false },
    });
    await asMerchant(placed, "payments", { amount: 960, method: "transfer" });
    expect(await books(placed)).toMatchObject({ due: 0, refundDue: 0, flagged: false, reported_amount: 0 });
  });

  test("a reported transfer stays what was due then, through other weights and a corrected number", async () => {
    const placed = await reportedPork();
    expect((await weigh(placed, 3.6)).body.data).toMatchObject({ due: 864, reported_amount: 960 });
    await placed.buyer.post(`${placed.link}/transfer`, { transaction_number: "KW2" });
    expect((await weigh(placed, 4)).body.data).toMatchObject({ waived: 0, due: 960, reported_amount: 960 });
    expect((await weigh(placed, 4.2, {}, { charge_extra: true })).body.data).toMatchObject({
      waived: 0,
      due: 1008,
    });
  });

  test("an upgrade gives a transfer that was already reported the amount then due", async () => {
    const placed = await reportedPork();
    await asMerchant(placed, "payments", { amount: 100, method: "cash" });
    const migration = readMigrations().find(({ name }) => name.endsWith("_reported_amount"));
    for (const statement of ["alter table orders drop reported_amount", ...(migration?.statements ?? [])])
      await store.db.execute(sql.raw(statement));
    expect((await books(placed)).reported_amount).toBe(860);
  });

  test("once a transfer is dismissed, what was waived stays so and a further rise is charged", async () => {
    const placed = await reportedPork();
    await weigh(placed, 4.2);
    await merchant.send("DELETE", `/api/admin/orders/${placed.id}/reported-transfer`);
    expect((await weigh(placed, 4.4)).body.data).toMatchObject({ total: 1056, waived: 48, due: 1008 });
  });

  test.each([1, 2])(
    "a weight that nobody agreed to takes nothing from a refund, in %i amendments",
    async (count) => {
      const placed = await orderOfLines(store, [
        [await pork(), 4],
        [rice, 1],
      ]);
      await pay(placed);
      const changes = [8, 0].map((quantity, line) => ({ kind: "quantity", line, quantity }));
      while (changes.length > 0) await amend(placed, changes.splice(0, 2 / count));
      expect(await books(placed)).toMatchObject({
        total: 1920,
        not_charged: { amount: 960 },
        refundDue: 1000,
      });
    },
  );

  test("a delivery is not taken back once its product has another unit", async () => {
    const meat = await pork();
    const placed = await orderOfLines(store, [[meat, 2.5]]);
    for (const state of ["confirmed", "preparing", "out_for_delivery", "delivered"])
      await asMerchant(placed, "state", { state });
    const stepBack = () => asMerchant(placed, "step-back", { expected_history: 5 });
    await changeProduct(store, meat, { unit: "kg" });
    expect(await stepBack()).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining("«Cerdo»") },
    });
    await changeProduct(store, meat, { unit: "lb" });
    expect((await stepBack()).body.data.status.code).toBe("out_for_delivery");
  });

  test("a weight that is just what was ordered ends the estimate, and sends no mail", async () => {
    const placed = await orderOfLines(store, [[await pork(), 4]]);
    expect((await weigh(placed, 4)).body.data.products[0].is_estimate).toBeUndefined();
    expect([await headlines(placed), await textsOf(placed)]).toEqual([["lo recibimos"], undefined]);
  });

  test("every product whose stock would be corrected is named", async () => {
    const cheese = await addProduct(store, "Queso", { unit: "lb", stock: 1 });
    const placed = await orderOfLines(store, [
      [await pork(4), 4],
      [cheese, 1],
    ]);
    const weights = [4.2, 1.1].map((quantity, line) => ({ kind: "quantity", line, quantity }));
    expect((await amend(placed, weights)).body.errors.correct_stock.sort()).toEqual([
      "De «Cerdo» hacen falta 0.2 lb más, y en existencias hay 0 lb.",
      "De «Queso» hacen falta 0.1 lb más, y en existencias hay 0 lb.",
    ]);
  });

  test("more than the stock has is refused by name, unless staff correct the stock", async () => {
    const meat = await pork(4.1);
    const placed = await orderOfLines(store, [[meat, 4]]);
    expect((await weigh(placed, 4.3)).body.errors).toEqual({
      correct_stock: ["De «Cerdo» hacen falta 0.3 lb más, y en existencias hay 0.1 lb."],
    });
    expect((await books(placed)).total).toBe(960);
    expect((await weigh(placed, 4.3, {}, { correct_stock: true })).status).toBe(200);
    expect(
      (await merchant.get(`/api/admin/products/${meat.id}/stock-movements`)).body.data.data,
    ).toMatchObject([
      { reason: "order", change: -0.3, stock_after: 0 },
      { reason: "correction", change: 0.2, note: placed.reference },
      { reason: "order", change: -4 },
    ]);
  });
});

describe("substituting and adding", () => {
  const oils = async () =>
    [
      await addProduct(store, "Aceite de soya", { price: 300, stock: 10 }),
      await addProduct(store, "Aceite de girasol", { price: 400, stock: 10 }),
    ] as const;

  test("a substitute costs the lower of the two totals, unless the buyer agreed to more", async () => {
    const [soy, sunflower] = await oils();
    const swap = async (from: typeof soy, to: typeof soy, quantity: number, change = {}) => {
      const placed = await orderOfLines(store, [[from, 2]]);
      return (await amend(placed, [{ kind: "substitute", line: 0, product_id: to.id, quantity, ...change }]))
        .body.data;
    };
    expect(await swap(soy, sunflower, 2)).toMatchObject({
      total: 600,
      products: [{ name: "Aceite de girasol", quantity: 2, unitPrice: 300 }],
      changes: [{ text: "Cambiamos 2 × Aceite de soya por 2 × Aceite de girasol" }],
    });
    expect([await stockOf(store, soy), await stockOf(store, sunflower)]).toEqual([10, 8]);
    expect((await swap(soy, sunflower, 2, { buyer_agreed: true, restock: false })).total).toBe(800);
    expect(await stockOf(store, soy)).toBe(8);
    expect((await swap(sunflower, soy, 2)).total).toBe(600);
    expect(await swap(sunflower, soy, 3)).toMatchObject({ total: 800, products: [{ unitPrice: 266 }] });
    expect(await swap(soy, sunflower, 1, { keep: 1 })).toMatchObject({
      total: 600,
      products: [{ quantity: 1 }, { quantity: 1 }],
    });
  });

  test("an added product has today's price at the order's rate, and the discount does not grow", async () => {
    const [soy] = await oils();
    const { id } = await addDiscount(store);
    const placed = await orderOfLines(store, [[rice, 2]], {}, store.visitor({ currency: "CUP" }));
    await store.db.delete(discounts).where(eq(discounts.id, id));
    await store.db.update(currencies).set({ exchangeRate: "500" }).where(eq(currencies.code, "CUP"));
    await changeProduct(store, soy, { price: 350 });
    expect((await amend(placed, [{ kind: "add", product_id: soy.id, quantity: 2 }])).body.data).toMatchObject(
      {
        products: [{}, { unitPrice: 140_000 }],
        subtotal: 1_080_000,
        discount: { amount: 80_000 },
      },
    );
    expect((await weigh(placed, 0)).body.data).toMatchObject({
      subtotal: 280_000,
      discount: { amount: 28_000 },
      total: 252_000,
    });
  });

  test("a combo's part is swapped or left out, and the combo's price only ever falls", async () => {
    const [soy, sunflower] = await oils();
    const beans = await addProduct(store, "Frijoles", { price: 350, stock: 10 });
    const combo = await addProduct(store, "Combo", {
      price: 900,
      parts: [
        [soy, 1],
        [beans, 2],
      ],
    });
    const placed = await orderOfLines(store, [[combo, 2]]);
    const part = (position: number, change: object) =>
      amend(placed, [{ kind: "part", line: 0, position, ...change }]);
    expect(
      (await part(0, { product_id: sunflower.id, quantity: 1, restock: false })).body.data,
    ).toMatchObject({
      total: 1800,
      products: [{ parts: [{ name: "Aceite de girasol" }, { name: "Frijoles" }] }],
      changes: [{ text: "Cambiamos 2 × Aceite de soya por 2 × Aceite de girasol (en Combo)" }],
    });
    expect((await part(0, { product_id: combo.id, quantity: 1 })).body.message).toContain(
      "un combo no puede ir dentro de otro",
    );
    expect((await part(1, { quantity: 0 })).body.data.total).toBe(540);
    expect((await view(placed)).data.products[0].parts).toEqual([{ name: "Aceite de girasol", quantity: 1 }]);
    expect((await part(0, { quantity: 0 })).body.message).toContain("se quedaría vacío");
    expect((await part(1, { quantity: 2 })).body.data.total).toBe(1800);

    await asMerchant(placed, "state", { state: "cancelled" });
    expect(await Promise.all([soy, sunflower, beans].map((product) => stockOf(store, product)))).toEqual([
      8, 10, 10,
    ]);
  });

  test("a part with no price of its own is worth what the others leave of its combo's", async () => {
    const ham = await addProduct(store, "Jamón", { price: 0, isPublished: false, unit: "lb" });
    const combo = await addProduct(store, "Combo", {
      price: 2500,
      parts: [
        [rice, 1],
        [ham, 2.5],
      ],
    });
    const totalWithout = async (position: number) => {
      const placed = await orderOfLines(store, [[combo, 1]]);
      return (await amend(placed, [{ kind: "part", line: 0, position, quantity: 0 }])).body.data.total;
    };
    expect([await totalWithout(0), await totalWithout(1)]).toEqual([1500, 1000]);
  });

  test("Today counts what an amendment adds, even for nothing", async () => {
    const gift = await addProduct(store, "Regalo", { price: 9_000_000, unit: "lb" });
    const free = await addProduct(store, "Muestra", { price: 0, isFree: true });
    const placed = await orderOfLines(store, [[rice, 1]]);
    const best = async () => (await merchant.get("/api/admin/today")).body.data.sales.products[0];
    await best();
    await amend(placed, [{ kind: "add", product_id: gift.id, quantity: 1.25 }]);
    expect(await best()).toMatchObject({ name: "Regalo", quantity: 1.25, unit: "lb", total: 11_250_000 });
    await changeProduct(store, gift, { price: 0, isFree: true });
    await amend(
      placed,
      [gift, free].map(({ id }) => ({ kind: "add", product_id: id, quantity: 1 })),
    );
    expect((await best()).quantity).toBe(2.25);
  });
});

test("staff correct the recipient, the address and the delivery price, and the log keeps no one's details", async () => {
  const placed = await orderOfLines(store, [[rice, 1]]);
  const address = { kind: "address", province: "la habana", municipality: "Cerro", address: "Infanta 15" };
  const { data } = (
    await amend(placed, [
      { kind: "recipient", name: "Odalys", phone: "5 765 4321" },
      address,
      { kind: "shipping", amount: 250 },
    ])
  ).body;
  expect(data).toMatchObject({
    total: 1250,
    beneficiary: { name: "Odalys", last_name: "Díaz Soto", phone: "+5357654321", identifier: "62041512334" },
    shipmentData: { amount: 250, address: "Infanta 15, Cerro, La Habana" },
  });
  expect(await textsOf(placed)).toHaveLength(3);
  expect(JSON.stringify((await merchant.get("/api/admin/log")).body)).not.toMatch(/Odalys|Infanta/);
  expect(Object.keys((await amend(placed, [{ ...address, municipality: "Marte" }])).body.errors)).toEqual([
    "changes.0.municipality",
  ]);
});

describe("an amendment", () => {
  test("is all or nothing, previews as it saves, and sends one mail", async () => {
    const [meat, oil] = [await pork(), await addProduct(store, "Aceite", { stock: 2 })];
    const placed = await orderOfLines(store, [
      [meat, 4],
      [rice, 2],
    ]);
    const changes = [
      { kind: "quantity", line: 0, quantity: 4.2 },
      { kind: "quantity", line: 1, quantity: 1 },
      { kind: "add", product_id: oil.id, quantity: 2 },
    ];
    const before = await books(placed);
    expect((await amend(placed, [...changes, { kind: "add", product_id: oil.id, quantity: 1 }])).status).toBe(
      422,
    );
    const preview = (await amend(placed, changes, {}, "amendments/preview")).body.data;
    expect((await amend(placed, changes, { expected_total: preview.total - 1 })).status).toBe(409);
    expect([await books(placed), await stockOf(store, meat), await stockOf(store, oil)]).toEqual([
      before,
      16,
      2,
    ]);

    expect([preview.total, (await amend(placed, changes, { expected_total: 4008 })).body.data.total]).toEqual(
      [4008, 4008],
    );
    expect(await headlines(placed)).toEqual(["lo recibimos", "hicimos cambios"]);
    const text = (await mails(placed, placed.email))[1]?.text;
    for (const change of await textsOf(placed)) expect(text).toContain(`• ${change}`);
    await weigh(placed, 4.1);
    expect((await mails(placed, placed.email))[2]?.text.match(/• .*/g)).toEqual([
      "• Cerdo: pesó 4.1 lb, en vez de 4.2 lb",
    ]);
  });

  test("counts once, and is refused over someone else's change or on a closed order", async () => {
    const placed = await orderOfLines(store, [[rice, 1]]);
    const body = {
      version: (await books(placed)).version,
      changes: [{ kind: "add", product_id: rice.id, quantity: 1 }],
    };
    const staff = await signedIn(store, { role: "staff" });
    const send = (key: string) =>
      staff.post(`/api/admin/orders/${placed.id}/amendments`, body, { "Idempotency-Key": key });
    expect((await Promise.all([send("a"), send("a")])).map(({ status }) => status)).toEqual([200, 200]);
    expect(await send("b")).toMatchObject({ status: 409, body: { current: { total: 2000 } } });
    await asMerchant(placed, "state", { state: "cancelled" });
    expect((await weigh(placed, 2)).status).toBe(409);
  });

  test("replaces an open charge with one for the new total", async () => {
    const placed = await orderOfLines(store, [[await pork(), 4]], { payment: formId("tropipay") });
    await weigh(placed, 4.2);
    expect(await gatewayPages(store, placed.id)).toHaveLength(2);
    expect((await view(placed)).payment).toMatchObject({ status: "waiting", due: 1008 });
  });

  test("refuses by name what cannot be sold so", async () => {
    const eggs = await addProduct(store, "Huevos", { maxPerOrder: 2 });
    const hidden = await addProduct(store, "Ron", { isPublished: false });
    const placed = await orderOfLines(store, [[eggs, 2]]);
    const refusal = async (change: Record<string, unknown>) => (await amend(placed, [change])).body.message;
    expect(await refusal({ kind: "quantity", line: 0, quantity: 1.5 })).toContain(
      "«Huevos» se vende por unidades",
    );
    expect(await refusal({ kind: "quantity", line: 0, quantity: 0 })).toContain("se quedaría vacío");
    expect(await refusal({ kind: "add", product_id: eggs.id, quantity: 1 })).toContain(
      "Huevos: máximo 2 por pedido",
    );
    expect(await refusal({ kind: "add", product_id: hidden.id, quantity: 1 })).toBe(
      "«Ron» no está a la venta.",
    );
    expect(await refusal({ kind: "add", product_id: 999_999, quantity: 1 })).toBe("Ese producto no existe.");
  });
});
