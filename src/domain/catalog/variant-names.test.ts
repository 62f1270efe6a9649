import { expect, test } from "vitest";
import { familyNameFrom, nameWithOptions, renamedFor } from "./variant-names.ts";

const scent = (value: string) => [{ name: "Aroma", value }];

test.each([
  ["Jabón", "Rosa", "Jabón", "Jabón Rosa", "Jabón Limón"],
  ["Jabón de rosa", "Rosa", "Jabón", "Jabón de rosa", "Jabón de Limón"],
  ["Jabón (rosa)", "Rosa", "Jabón", "Jabón (rosa)", "Jabón (Limón)"],
  ["Jabón Rosario", "Rosa", "Jabón Rosario", "Jabón Rosario Rosa", "Jabón Rosario Limón"],
  ["Jabón 2+1 suave", "2+1", "Jabón suave", "Jabón 2+1 suave", "Jabón Limón suave"],
  ["Rosa", "Rosa", "Rosa", "Rosa", "Limón"],
])("%s, which is %s, starts the family %s", (es, value, family, own, copy) => {
  const name = nameWithOptions({ es }, scent(value));
  expect(familyNameFrom(es, scent(value))).toBe(family);
  expect([name.es, renamedFor(name, scent(value), scent("Limón")).es]).toEqual([own, copy]);
});

test("a copy does not keep an English name that tells the wrong option", () => {
  const copy = (en: string) => renamedFor({ es: "Jabón Rosa", en }, scent("Rosa"), scent("Coco")).en;
  expect([copy("Soap Rosa"), copy("Rose soap")]).toEqual(["Soap Coco", undefined]);
});
