import { expect, test } from "vitest";
import { hasControlCharacters, uniqueSlug } from "./text.ts";

test.each([
  ["Piña en almíbar", "pina-en-almibar"],
  ["  Café 100% puro (250 g) ", "cafe-100-puro-250-g"],
  ["1234", "producto-1234"],
  ["米 🍚", "producto"],
  [`${"a".repeat(79)} larga`, "a".repeat(79)],
])("the slug of %j is %s", (name, slug) => {
  expect(uniqueSlug(name, new Set())).toBe(slug);
});

test("a name that is taken gets a slug of its own", () => {
  expect(uniqueSlug("Piña", new Set(["pina", "pina-2"]))).toBe("pina-3");
});

test("control characters and half pairs are noticed, but not line breaks or emoji", () => {
  expect(
    ["a\0", "\u001b[0m", "\u0085", "\ud83c", "\udf5a"].filter((text) => !hasControlCharacters(text)),
  ).toEqual([]);
  expect(hasControlCharacters("Calle 23\r\n\te/ H e I 🏠👩‍👧")).toBe(false);
});
