import { expect, test } from "vitest";
import type { ListCandidate, ReviewedItem } from "#contract/shopping-lists.ts";
import { addProduct, putInCart } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
await addProduct(store, "Queso crema 200 g");
const cheese = await addProduct(store, "Queso gouda", { unit: "lb", stock: 20.5 });
await addProduct(store, "Bistec de cerdo", { unit: "lb" });
await addProduct(store, "Pollo 2 lb");
await addProduct(store, "Carne de pollo", { unit: "lb" });
await addProduct(store, "Tomate", { unit: "kg" });
await addProduct(store, "Malta", { step: 6 });
const rice = await addProduct(store, "Arroz blanco 1 kg", { stock: 5 });
const oil = await addProduct(store, "Aceite 1 L", { maxPerOrder: 3 });
const flour = await addProduct(store, "Harina 1 kg", { isPublished: false });
const combo = await addProduct(store, "Combo familiar", {
  parts: [
    [rice, 2],
    [oil, 1],
    [flour, 1],
  ],
});
const can = await addProduct(store, "Cerveza Turquino 355 ml");
await addProduct(store, "Caja de Turquino", { parts: [[can, 24]] });
for (const [name, value, stock] of [
  ["Lis A", "Limón", 9],
  ["Lis B", "Rosa", 9],
  ["Lis C", "Lavanda", 0],
] as const)
  await addProduct(store, name, { stock, family: "Jabón Lis", options: [{ name: "Aroma", value }] });

async function review(text: string, shopper = store.visitor()): Promise<(ListCandidate | undefined)[]> {
  const items: ReviewedItem[] = (await shopper.post("/api/shopping-lists/review", { text })).body.items;
  return items.map(({ is_proposed, candidates }) => (is_proposed ? candidates[0] : undefined));
}

const add = (shopper: ReturnType<typeof store.visitor>, ...lines: [{ id: number }, number | string][]) =>
  shopper.post("/api/shopping-lists/add", {
    key: "list",
    lines: lines.map(([{ id }, quantity]) => ({ product_id: id, quantity })),
  });

test.each([
  ["media libra de queso", "0.5 Queso gouda", false, ""],
  ["libra y media de queso gouda", "1.5 Queso gouda", false, ""],
  [
    "1 kg de queso gouda",
    "2 Queso gouda",
    false,
    "Pides 2.2 lb y se vende de 0.5 lb en 0.5 lb: pusimos 2 lb.",
  ],
  ["100 g de queso gouda", "0.5 Queso gouda", true, "Pides 0.22 lb"],
  ["200 g de queso crema", "1 Queso crema 200 g", false, "equivale a 1"],
  ["3 lb de pollo", "3 Carne de pollo", false, ""],
  ["2 lb de tomate", "0.9 Tomate", false, "pusimos 0.9 kg"],
  ["300 g de tomate", "0.3 Tomate", false, ""],
  ["queso gouda", "1 Queso gouda", false, "No vimos cuánto: pusimos 1 lb."],
  ["un queso gouda", "1 Queso gouda", true, "no vimos cuánto debe pesar"],
  ["3 de queso gouda", "3 Queso gouda", true, "pusimos 3 lb"],
  ["queso gouda 600", "1 Queso gouda", true, "No nos quedó claro"],
  ["3 bistecs", "1 Bistec de cerdo", true, "no por piezas"],
  ["una docena de tomates", "1.8 Tomate", true, "no por piezas"],
  ["30 lb de queso gouda", "20.5 Queso gouda", true, "Harían falta 30 lb, pero solo podemos añadir 20.5 lb."],
  ["10 maltas", "12 Malta", true, "de 6 en 6"],
  ["una caja de cerveza", "1 Caja de Turquino", false, ""],
  ["2 cajas de turquino", "2 Caja de Turquino", false, ""],
  ["3 cervezas", "3 Cerveza Turquino 355 ml", false, ""],
  ["cerveza", "1 Cerveza Turquino 355 ml", false, "No vimos cuánto"],
  ["2 jabones de rosa", "2 Lis B Rosa", false, ""],
  ["2 arroz", "2 Arroz blanco 1 kg", false, ""],
  ["1 aceite para el arroz", "1 Aceite 1 L", true, "Lo buscamos sin"],
  ["5 aceites", "3 Aceite 1 L", true, "Aceite 1 L: máximo 3 por pedido."],
])("%s is %s", async (text, proposal, isFlagged, note) => {
  const [first] = await review(text);
  expect([`${first?.quantity} ${first?.product.name}`, first?.needs_check]).toEqual([proposal, isFlagged]);
  expect(first?.notes.join(" ")).toEqual(note && expect.stringContaining(note));
});

test("neither a combo nor another scent stands in for what is not on sale", async () => {
  expect(await review("harina\njabón de lavanda")).toEqual([undefined, undefined]);
});

test("an item shares parts and maximums with the cart and with earlier items", async () => {
  const shopper = store.visitor();
  await putInCart(shopper, combo);
  expect(await review("1 combo familiar\n3 arroz\n3 aceites", shopper)).toMatchObject([
    { quantity: 1 },
    {
      quantity: 1,
      max_quantity: 3,
      notes: { 1: "Solo hay 5 de Arroz blanco 1 kg, contando lo que va en combos y cajas." },
    },
    {
      quantity: 1,
      max_quantity: 2,
      notes: { 1: "Aceite 1 L: máximo 3 por pedido, contando lo que va en combos." },
    },
  ]);
});

test("adding says what fell short and why, in the product's unit", async () => {
  const { body } = await add(store.visitor(), [combo, 2], [oil, 2], [cheese, 21]);
  expect(body.shortages).toEqual([
    "Aceite 1 L: solo pudimos añadir 1 de 2. Aceite 1 L: máximo 3 por pedido, contando lo que va en combos.",
    "Queso gouda: solo pudimos añadir 20.5 lb de 21 lb.",
  ]);
});

test("a weight off its step is refused by name, and nothing is added", async () => {
  const shopper = store.visitor();
  const { status, body } = await add(shopper, [rice, 1], [cheese, 0.7]);
  expect([status, body.errors]).toEqual([
    422,
    { "lines.1.quantity": [expect.stringContaining("Queso gouda")] },
  ]);
  expect((await add(shopper, [cheese, "1,5"])).body.data).toMatchObject([{ quantity: 1.5 }]);
});
