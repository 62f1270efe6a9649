import { expect, test } from "vitest";
import { likenessOf } from "./likeness.ts";

test.each([
  ["arroz", "Arroz blanco 1 kg", 0.92, "sure"],
  ["coca cola", "Refresco Coca-Cola 2 L", 0.57, "sure"],
  ["carne de res", "Hígado de res 1 lb", 0.68, "weak"],
  ["leche 3%", "Leche entera 1 L", 0.77, "weak"],
  ["colgate", "Dentífrico Colgate", 0.53, "weak"],
  ["fresas", "Yogur de fresa 1 L", 0.49, "unlike"],
  ["7 up", "Arroz blanco 1 kg", 0.08, "unlike"],
])("for %s, %s at %d is %s", (query, name, rank, likeness) => {
  expect(likenessOf(query, name, rank)).toBe(likeness);
});
