import fc from "fast-check";
import { expect, test } from "vitest";
import type { Variant } from "#contract/catalog.ts";
import { optionRows } from "./option-rows.ts";

const NAMES = ["Talla", "Color", "Tela"];

function variant(values: string): Variant {
  const options = values.split(" ").map((value, position) => ({ name: NAMES[position], value }));
  return { name: values, in_stock: true, options } as Variant;
}

const targets = (current: Variant, family: Variant[]) =>
  optionRows(current, family).map(({ links }) =>
    links.map(({ label, variant }) => `${label}: ${variant.name}`),
  );

test("a value leads to the variant that keeps the other options, or else to one in stock", () => {
  const current = variant("S azul");
  const soldOut = (values: string) => ({ ...variant(values), in_stock: false });
  const family = [
    variant("S rojo"),
    current,
    variant("M rojo"),
    soldOut("M azul"),
    soldOut("L rojo"),
    variant("L gris"),
  ];
  expect(targets(current, family)).toEqual([
    ["S: S azul", "M: M azul", "L: L gris"],
    ["rojo: S rojo", "azul: S azul", "gris: L gris"],
  ]);
});

test("a family whose variants have different options is listed whole", () => {
  const current = variant("S");
  expect(targets(current, [current, variant("M azul")])).toEqual([["S: S", "M · azul: M azul"]]);
});

test("choosing from the top row down reaches any variant, whichever combinations exist", () => {
  const value = fc.constantFrom("a", "b", "c");
  const values = fc.tuple(value, value, value).map((three) => three.join(" "));
  const property = fc.property(fc.uniqueArray(values, { minLength: 2 }), (names) => {
    const family = names.map(variant);
    for (const wanted of family) {
      const reached = wanted.options.reduce(
        (current, option, row) =>
          optionRows(current, family)[row]?.links.find(({ label }) => label === option.value)?.variant ??
          current,
        family[0] ?? wanted,
      );
      expect(reached).toBe(wanted);
    }
  });
  fc.assert(property, { seed: 1 });
});
