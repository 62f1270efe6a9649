import { expect, test } from "vitest";
import { emblemsIn, productEmblem } from "./choose.ts";

test.each([
  ["Muslos de pollo", "Cárnicos", "poultry"],
  ["Lacón", "Cárnicos", "meat"],
  ["Pasta de tomate", "Despensa", "can"],
  ["Leche corporal", "Aseo", "soap"],
  ["Cerveza Cristal", "Ofertas", "beer"],
  ["Vela", "Ofertas", undefined],
])("%s, in %s, is drawn as %s", (name, category, emblem) => {
  expect(productEmblem(emblemsIn({ es: name })[0], emblemsIn({ es: category }))).toBe(emblem);
});

test("the English name counts when the Spanish one says nothing", () => {
  expect(emblemsIn({ es: "Del patio", en: "Fruit" })).toEqual(["fruit"]);
});
