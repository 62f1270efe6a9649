import { expect, test } from "vitest";
import { DEFAULT_STEPS, type SoldAs } from "../catalog/sold-as.ts";
import { searchesFor, substituteQuantity } from "./substitutes.ts";

const sold = (name: string, unit: SoldAs["unit"] = "each", price = 100) => ({
  ...{ name, unit, price },
  step: DEFAULT_STEPS[unit],
});

test.each([
  [2, sold("Aceite de soya, 1 L"), sold("Aceite de girasol, 900 ml"), 2],
  [2, sold("Aceite de soya, 1 L"), sold("Aceite de oliva, 500 ml"), 4],
  [1, sold("Aceite de soya, 1 L"), sold("Aceite de soya, 5 L"), 1],
  [4.2, sold("Pierna de cerdo", "lb"), sold("Lomo de cerdo", "lb"), 4.2],
  [4, sold("Pierna de cerdo", "lb"), sold("Lomo de cerdo", "kg"), 1.8],
  [4, sold("Queso gouda", "lb"), sold("Queso gouda, 450 g"), 4],
  [2, sold("Queso gouda, 1 kg"), sold("Queso blanco", "lb"), 4.5],
  [1, sold("Cerveza, caja de 24 latas"), sold("Cerveza, lata de 355 ml"), 24],
  [1, sold("Huevos, 30 unidades"), sold("Huevos, 12 unidades"), 2],
  [3, sold("Jabón de rosa"), sold("Jabón de coco", "each", 300), 3],
  [4, sold("Pollo troceado", "lb", 200), sold("Pollo entero", "each", 400), 2],
])("%d of %o is replaced by so much of %o: %d", (quantity, missing, other, expected) => {
  expect(substituteQuantity({ ...missing, quantity: quantity * 1000 }, other, true)).toBe(expected * 1000);
});

test("packs of other goods are replaced one for one, whatever their sizes", () => {
  expect(substituteQuantity({ ...sold("Arroz, 1 kg"), quantity: 2000 }, sold("Comino, 50 g"), false)).toBe(
    2000,
  );
});

test("the same goods are searched for by the name's first words, then by its noun", () => {
  expect(searchesFor("Aceite de girasol, 1 L")).toEqual(["aceite girasol", "aceite"]);
  expect(searchesFor("Cristal cerveza 355 ml")).toEqual(["cristal cerveza", "cerveza"]);
  expect(searchesFor("7 y 8")).toEqual([]);
});
