import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { orderLines } from "#server/orders/records/tables.ts";
import {
  addProduct,
  changeProduct,
  checkOut,
  orderOf,
  putInCart,
  stockOf,
} from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { orderOfLines } from "#server/testing/payments.ts";
import { sendStockAlerts } from "../stock-alerts/alerts.ts";

const { store, merchant, view, mails, asMerchant } = await startPayingStore();

const shown = async ({ slug }: { slug: string }) =>
  (await store.visitor().get(`/api/products-for-store/${slug}`)).body.data;
const tryToOrder = (...lines: [{ id: number }, number][]) =>
  checkOut(store.visitor(), { lines: lines.map(([{ id }, quantity]) => ({ product_id: id, quantity })) });

describe("by weight", () => {
  test("0.3 kg at 5.68 cost 1.70 and 2 lb at 2.45 cost 4.90, in the cart, the order and its mail", async () => {
    const cheese = await addProduct(store, "Queso", { unit: "kg", price: 568, stock: 1 });
    const pork = await addProduct(store, "Cerdo", { unit: "lb", price: 245, stock: 86.5 });
    expect(await shown(pork)).toMatchObject({ unit: "lb", step: 0.5, stock: 86.5 });
    const buyer = store.visitor();
    await putInCart(buyer, pork, 2);
    const cart = await buyer.post("/api/cart-items", { product_id: cheese.id, quantity: "0,3" });
    expect(cart.body.data).toMatchObject([{ quantity: 2 }, { quantity: 0.3, product: { unit: "kg" } }]);
    expect((await buyer.get("/api/checkout/quote")).body.data.subtotal).toBe(660);

    const order = await orderOf(
      buyer,
      await checkOut(buyer, { email: "peso@example.com", if_missing: "call" }),
    );
    expect(order).toMatchObject({
      if_missing: "call",
      products: [
        { quantity: 2, unit: "lb", calculatedPrice: 490, is_estimate: true },
        { quantity: 0.3, unit: "kg", calculatedPrice: 170, is_estimate: true },
      ],
    });
    expect([await stockOf(store, pork), await stockOf(store, cheese)]).toEqual([84.5, 0.7]);
    const [mail] = await store.mailbox("peso@example.com");
    expect(mail?.text).toMatch(/0\.3 kg Queso: \$1\.70\sUSD \(estimado\)/);
    expect(mail?.text).toContain("Si falta algo: llamar antes");
    expect((await buyer.get("/api/cart-items")).body.data).toEqual([]);
  });

  test("a quantity off its step is refused by name, in the cart and in an order", async () => {
    const ham = await addProduct(store, "Jamón", { unit: "lb" });
    const soap = await addProduct(store, "Jabón");
    const offStep = "«Jamón» se vende en múltiplos de 0.5 lb, y 0.7 lb no lo es.";
    expect((await putInCart(store.visitor(), ham, 0.7)).body.errors).toEqual({ quantity: [offStep] });
    expect((await tryToOrder([ham, 0.7])).body).toMatchObject({
      message: offStep,
      unavailableProducts: [{ available: 0.5 }],
    });
    expect((await putInCart(store.visitor(), ham, 0.25)).status).toBe(422);
    expect((await putInCart(store.visitor(), ham, 0.5001)).body.errors.quantity).toEqual([
      "Admite 3 decimales como máximo.",
    ]);
    expect((await tryToOrder([soap, 1.5])).body.message).toBe(
      "«Jabón» se vende por unidades, y 1.5 no es un número entero.",
    );
  });

  test("a cart's line that a new step no longer fits is kept, flagged and not charged", async () => {
    const beef = await addProduct(store, "Res", { unit: "lb" });
    const buyer = store.visitor();
    await putInCart(buyer, beef, 2.5);
    await changeProduct(store, beef, { step: 1 });
    expect((await buyer.get("/api/checkout/quote")).body.data).toMatchObject({
      subtotal: 0,
      items: [{ quantity: 2.5, problem: { kind: "off_step", available: 2 } }],
    });
  });

  test("a remnant under one step is sold out", async () => {
    const fish = await addProduct(store, "Pargo", { unit: "lb", stock: 1.2 });
    expect((await putInCart(store.visitor(), fish, 1.5)).body.message).toBe("Solo queda 1 lb de Pargo.");
    expect((await shown(fish)).in_stock).toBe(true);
    await orderOfLines(store, [[fish, 1]]);
    expect((await shown(fish)).in_stock).toBe(false);
  });
});

describe("combos", () => {
  test("with 10 cans and a pack of 2, five packs sell", async () => {
    const can = await addProduct(store, "Lata", { stock: 10 });
    const pack = await addProduct(store, "Par de latas", { parts: [[can, 2]] });
    expect(await shown(pack)).toMatchObject({ stock: 5, in_stock: true });
    expect((await tryToOrder([pack, 6])).body.unavailableProducts).toMatchObject([
      { id: pack.id, available: 5 },
    ]);
    await orderOfLines(store, [[pack, 5]]);
    expect([await stockOf(store, can), await stockOf(store, pack), (await shown(pack)).in_stock]).toEqual([
      0,
      null,
      false,
    ]);
  });

  test("a combo and a loose rice that share the last rice are refused together, naming the rice", async () => {
    const [rice, oil] = [
      await addProduct(store, "Arroz criollo", { stock: 1 }),
      await addProduct(store, "Aceite", { stock: 1 }),
    ];
    const combo = await addProduct(store, "Combo", {
      parts: [
        [rice, 1],
        [oil, 1],
      ],
    });
    const other = await addProduct(store, "Otro combo", { parts: [[rice, 1]] });
    expect((await tryToOrder([rice, 1], [combo, 1])).body).toMatchObject({
      message: "Estos productos no están disponibles: Arroz criollo",
      unavailableProducts: [{ id: rice.id, available: 0 }],
    });
    expect((await tryToOrder([combo, 1], [other, 1])).body.message).toContain("Otro combo (Arroz criollo)");
    const buyer = store.visitor();
    await putInCart(buyer, rice);
    expect((await putInCart(buyer, combo)).body.message).toContain("solo hay 1 de Arroz criollo");
    expect([await stockOf(store, rice), await stockOf(store, oil)]).toEqual([1, 1]);
  });

  test("a combo sells out while its part is still on sale, and comes back with it, alerts and all", async () => {
    const pork = await addProduct(store, "Pierna", { unit: "lb", stock: 5 });
    const bag = await addProduct(store, "Jaba", { isPublished: false });
    const combo = await addProduct(store, "Cena", {
      parts: [
        [pork, 3.5],
        [bag, 1],
      ],
    });
    expect((await shown(combo)).in_stock).toBe(true);
    const loose = await orderOfLines(store, [[pork, 2]]);
    expect([(await shown(pork)).in_stock, (await shown(combo)).in_stock]).toEqual([true, false]);
    await store.visitor().post("/api/stock-alerts", { product_id: combo.id, email: "aviso@example.com" });
    await sendStockAlerts(store);
    expect(await store.mailbox("aviso@example.com")).toEqual([]);

    await asMerchant(loose, "state", { state: "cancelled" });
    expect((await shown(combo)).in_stock).toBe(true);
    await sendStockAlerts(store);
    expect(await store.mailbox("aviso@example.com")).toHaveLength(1);
  });

  test("an order keeps the parts and the cost that its combo had, and gives those parts back", async () => {
    const beans = await addProduct(store, "Frijoles", { stock: 10, cost: 80 });
    const pork = await addProduct(store, "Lomo", { unit: "lb", stock: 10, cost: 175 });
    const combo = await addProduct(store, "Potaje", {
      parts: [
        [beans, 2],
        [pork, 3.5],
      ],
    });
    const placed = await orderOfLines(store, [[combo, 2]]);
    await changeProduct(store, combo, { parts: [[beans, 1]] });
    await changeProduct(store, beans, { cost: 999 });
    expect([await stockOf(store, beans), await stockOf(store, pork)]).toEqual([6, 3]);
    const seen = await view(placed);
    expect(seen.data.products[0].parts).toEqual([
      { name: "Frijoles", quantity: 2 },
      { name: "Lomo", quantity: 3.5, unit: "lb" },
    ]);
    expect(JSON.stringify([seen, await shown(beans)])).not.toMatch(/cost/i);
    expect((await mails(placed, placed.email))[0]?.text).toContain("– 3.5 lb Lomo");
    expect(await store.db.select().from(orderLines).where(eq(orderLines.orderId, placed.id))).toMatchObject([
      { unitCost: 773, cost: 1546 },
    ]);

    await asMerchant(placed, "state", { state: "cancelled" });
    expect([await stockOf(store, beans), await stockOf(store, pork)]).toEqual([10, 10]);
  });
});

test("10 cans at a tier of 0.55 cost 5.50 and 9 cost 5.85, whatever else is in the cart", async () => {
  const can = await addProduct(store, "Cerveza", { price: 65, tiers: [{ from: 10, price: 55 }] });
  const box = await addProduct(store, "Caja", { parts: [[can, 24]] });
  const totalOf = async (cans: number) =>
    (
      await view(
        await orderOfLines(store, [
          [can, cans],
          [box, 1],
        ]),
      )
    ).data.products[0].calculatedPrice;
  expect([await totalOf(10), await totalOf(9)]).toEqual([550, 585]);
  const inPesos = await store.visitor({ currency: "CUP" }).get(`/api/products-for-store/${can.slug}`);
  expect(inPesos.body.data.tiers).toEqual([{ from: 10, price: 22_000, main_price: 55 }]);
  await changeProduct(store, can, { salePrice: 50 });
  expect((await shown(can)).tiers).toBeUndefined();
});

test("a maximum per order counts what is inside combos, and shows on them", async () => {
  const eggs = await addProduct(store, "Huevos", { maxPerOrder: 5 });
  const combo = await addProduct(store, "Desayuno", { parts: [[eggs, 2]] });
  expect([(await shown(eggs)).max_per_order, (await shown(combo)).max_per_order]).toEqual([5, 2]);
  expect((await putInCart(store.visitor(), eggs, 6)).body.message).toBe("Huevos: máximo 5 por pedido.");
  expect((await tryToOrder([eggs, 2], [combo, 2])).body).toMatchObject({
    message: "Huevos: máximo 5 por pedido, contando lo que va en combos.",
    unavailableProducts: [{ id: eggs.id, available: 1 }],
  });
  expect((await tryToOrder([eggs, 1], [combo, 2])).status).toBe(200);
});

test("a shared cart and an order again bring the weight asked for, and what shared parts allow", async () => {
  const pork = await addProduct(store, "Costilla", { unit: "lb", price: 200, stock: 12 });
  const combo = await addProduct(store, "Asado", { parts: [[pork, 3]] });
  const link = await shareCart([combo, 1], [pork, 2.5]);
  expect((await store.visitor().get(link)).body.data).toMatchObject({
    subtotal: 1500,
    items: [{ quantity: 1 }, { quantity: 2.5 }],
  });

  const placed = await orderOfLines(store, [
    [combo, 1],
    [pork, 4],
  ]);
  const { version, products } = (await merchant.get(`/api/admin/orders/${placed.id}`)).body.data;
  await asMerchant(placed, "amendments", {
    version,
    changes: [{ kind: "quantity", line_id: products[1].id, quantity: 4.3 }],
  });
  expect((await store.visitor().get(link)).body.data).toMatchObject({
    subtotal: 1300,
    items: [{}, { problem: { available: 1.5 } }],
  });
  const again = () => placed.buyer.post(`${placed.link}/reorder`, {});
  expect((await again()).body).toMatchObject({
    data: [{ quantity: 1 }, { quantity: 1.5 }],
    shortages: [{ ordered: 4, available: 1.5 }],
  });
  await changeProduct(store, pork, { stock: 20 });
  expect((await again()).body).toMatchObject({ data: [{ quantity: 1 }, { quantity: 4 }], shortages: [] });
});

test("the limit on unpaid units counts what is inside combos", async () => {
  const can = await addProduct(store, "Malta", { stock: 5000 });
  const box = await addProduct(store, "Caja de maltas", { parts: [[can, 24]] });
  expect([(await tryToOrder([box, 21])).status, (await tryToOrder([box, 20])).status]).toEqual([429, 200]);
});

async function shareCart(...lines: [{ id: number }, number][]): Promise<string> {
  const sender = store.visitor();
  for (const [product, quantity] of lines) await putInCart(sender, product, quantity);
  return `/api/cart-links/${(await sender.post("/api/shared-carts", {})).body.url.split("/").at(-2)}`;
}

test("a shared cart's pounds are not bought as kilos", async () => {
  const [ham, salt] = [await addProduct(store, "Jamón", { unit: "lb" }), await addProduct(store, "Sal")];
  const link = await shareCart([ham, 10], [salt, 1]);
  await changeProduct(store, ham, { unit: "kg" });
  const payer = store.visitor();
  expect((await payer.get(link)).body.data).toMatchObject({ subtotal: 1000, deleted: ["Jamón"] });
  expect((await payer.post(`${link}/take`, {})).body).toMatchObject({
    data: [{ product: { id: salt.id } }],
    shortages: [expect.stringContaining("otra unidad: Jamón")],
  });
});

test("variants that share a name are told apart on every line, and inside a combo", async () => {
  const soap = (value: string) =>
    addProduct(store, "Jabón", { family: "Jabón", options: [{ name: "Aroma", value }] });
  const [rose, coconut] = [await soap("Rosa"), await soap("Coco")];
  const combo = await addProduct(store, "Aseo", { parts: [[coconut, 2]] });
  const named = { product: { name: "Jabón Rosa" } };
  expect((await putInCart(store.visitor(), rose)).body.data).toMatchObject([named]);
  expect((await store.visitor().get(await shareCart([rose, 1]))).body.data.items).toMatchObject([named]);

  const placed = await orderOfLines(store, [
    [rose, 1],
    [combo, 1],
  ]);
  const order = `/api/admin/orders/${placed.id}`;
  const { products } = (await merchant.get(order)).body.data;
  expect(products).toMatchObject([{ name: "Jabón Rosa" }, { parts: [{ name: "Jabón Coco" }] }]);
  const proposed = (await merchant.get(`${order}/substitutes?line_id=${products[0].id}`)).body.data;
  expect(proposed[0].name).toBe("Jabón Coco");
});

test("a cart tells of a new price only if the line's own has changed", async () => {
  const can = await addProduct(store, "Refresco", { price: 65, tiers: [{ from: 10, price: 55 }] });
  const buyer = store.visitor();
  await putInCart(buyer, can, 10);
  const previousPriceAt = async (price: number) => {
    await changeProduct(store, can, { price });
    return (await buyer.get("/api/cart-items")).body.data[0].previous_price;
  };
  expect(await previousPriceAt(70)).toBeUndefined();
  expect(await previousPriceAt(50)).toBe(55);
});

test("variants of one name are told apart in the cart, the order and a combo, and keep the name that was typed", async () => {
  const scented = (value: string) =>
    addProduct(store, "Gel", { family: "Gel", options: [{ name: "Aroma", value }] });
  const [rose, coconut] = [await scented("Rosa"), await scented("Coco")];
  const combo = await addProduct(store, "Aseo", { parts: [[coconut, 1]] });
  expect((await putInCart(store.visitor(), rose)).body.data[0].product.name).toBe("Gel Rosa");
  expect(
    (
      await view(
        await orderOfLines(store, [
          [rose, 1],
          [combo, 1],
        ]),
      )
    ).data.products,
  ).toMatchObject([{ name: "Gel Rosa" }, { parts: [{ name: "Gel Coco" }] }]);
  expect((await merchant.get(`/api/admin/products/${rose.id}`)).body.data.name).toEqual({ es: "Gel" });
});
