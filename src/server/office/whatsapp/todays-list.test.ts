import { expect, test } from "vitest";
import { MAX_LIST_MESSAGE_LENGTH, MAX_LIST_MESSAGES } from "#domain/store/limits.ts";
import { products } from "#server/catalog/products/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { goToNextNoon } from "#server/testing/clock.ts";
import { addCategory, addCurrency, addProduct, addSubcategory } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
goToNextNoon(store);
const staff = await signedIn(store, { role: "staff" });
const list = async (query = "") => (await staff.get(`/api/admin/todays-list?${query}`)).body.data;
const [pantry, cleaning] = [await addCategory(store, "Despensa"), await addCategory(store, "Aseo")];

test("an empty store has no message", async () => {
  expect(await list()).toMatchObject({ messages: [], categories: [], left_out: 0 });
});

test("it has what is in stock, by category, at the shop's prices in the chosen currency", async () => {
  await addCurrency(store, "CUP", "400");
  const categoryId = pantry.id;
  const rice = await addProduct(store, "Arroz", { categoryId, price: 200, salePrice: 150 });
  const pork = await addProduct(store, "Cerdo", { categoryId, price: 240, unit: "lb" });
  const oil = await addProduct(store, "Aceite", { categoryId, stock: 0 });
  await addProduct(store, "Borrador", { categoryId, isPublished: false });
  await addProduct(store, "Cerveza *fría* ~_", { categoryId, price: 65, tiers: [{ from: 10, price: 55 }] });
  await addProduct(store, "Combo", {
    price: 700,
    parts: [
      [rice, 2],
      [pork, 1.5],
    ],
  });
  await addProduct(store, "Combo con aceite", { parts: [[oil, 1]] });
  for (const [value, price, stock] of [
    ["Rosa", 100, 5],
    ["Coco", 100, 5],
    ["Miel", 125, 5],
    ["Limón", 100, 0],
  ] as const)
    await addProduct(store, `Jabón ${value}`, {
      categoryId: cleaning.id,
      family: "Jabón",
      options: [{ name: "Aroma", value }],
      price,
      stock,
    });

  const today = store.now().toLocaleDateString("es", { dateStyle: "full", timeZone: "America/Havana" });
  expect(await list("currency=CUP")).toMatchObject({
    products: 7,
    messages: [
      `*Jabita*
Lo que hay hoy, ${today}

*Despensa*
• Arroz: ~800~ 600 CUP
• Cerdo: 960 CUP/lb
• Cerveza ＊fría＊ ～＿: 260 CUP (desde 10: 220)

*Aseo*
• Jabón (Rosa / Coco): 400 CUP
• Jabón Miel: 500 CUP

*Otros*
• Combo (2 × Arroz + 1.5 lb Cerdo): 2,800 CUP

Pide aquí: ${store.config.publicUrl}`,
    ],
  });
  const { messages, currency } = await list(`currency=XYZ&without=0,${pantry.id}`);
  expect([currency, messages[0].match(/^•.*/gm)]).toEqual([
    "USD",
    ["• Jabón (Rosa / Coco): 1 USD", "• Jabón Miel: 1.25 USD"],
  ]);
});

test("a big catalogue is split, and what does not fit is counted", async () => {
  const { id: categoryId } = await addCategory(store, "Conservas");
  const row = (n: number) => ({
    name: { es: `Lata de sardinas en tomate ${n}` },
    slug: `lata-${n}`,
    price: 100,
    categoryId,
  });
  await store.db.insert(products).values(Array.from({ length: 1000 }, (_, n) => row(n)));
  const { messages, products: listed, left_out } = await list(`without=0,${pantry.id},${cleaning.id}`);
  expect(messages).toHaveLength(MAX_LIST_MESSAGES);
  for (const [position, text] of messages.entries()) {
    expect(text.length).toBeLessThanOrEqual(MAX_LIST_MESSAGE_LENGTH);
    expect(text).toContain(`(${position + 1}/10)\n\n*Conservas*\n•`);
    expect(text.endsWith(store.config.publicUrl)).toBe(true);
  }
  expect(
    messages
      .join("\n")
      .match(/\d+(?=: 1 USD)/g)
      .map(Number),
  ).toEqual(Array.from({ length: listed }, (_, n) => n));
  expect(listed + left_out).toBe(1000);
});

test("a top category is one section, with the products of its subcategories", async () => {
  await store.db.delete(products);
  const drinks = await addCategory(store, "Bebidas");
  const [malts, rums] = [
    await addSubcategory(store, drinks, "Maltas"),
    await addSubcategory(store, drinks, "Rones"),
  ];
  for (const [name, { id }] of [
    ["Añejo", rums],
    ["Malta", malts],
    ["Blanco", rums],
  ] as const)
    await addProduct(store, name, { categoryId: id, price: 100 });
  const { categories, messages } = await list();
  expect(categories).toMatchObject([{ name: "Bebidas", products: 3 }]);
  expect(messages[0]).toContain("*Bebidas*\n• Añejo: 1 USD\n• Blanco: 1 USD\n• Malta: 1 USD");
  expect((await list(`without=${drinks.id}`)).messages).toEqual([]);
});
