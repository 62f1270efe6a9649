import { expect, test } from "vitest";
import { detectLanguage } from "./detect-language.ts";
import { inLanguage } from "./language.ts";

test.each([
  ["en", "es-CU,es;q=0.9", "en"],
  ["es", "en-US", "es"],
  ["fr", "en-US", "en"],
  [undefined, "EN-us,es;q=0.9", "en"],
  [undefined, "es-419,en", "es"],
  [undefined, "es-CU,en;q=0.9,es;q=0.8", "es"],
  [undefined, "es;q=0.4, en;q=0.8", "en"],
  [undefined, "en ;q=0.8, es ;q=0.4", "en"],
  [undefined, "ru,en;q=0.5", "en"],
  [undefined, "en;q=0", "es"],
  [undefined, "fr-FR,*;q=0.5", "es"],
  [undefined, ";;,q=,", "es"],
  [undefined, null, "es"],
])("having chosen %s, with a browser that asks for %j, one reads %s", (chosen, accepted, language) => {
  expect(detectLanguage(chosen, accepted)).toBe(language);
});

test("a merchant's text falls back to Spanish when it has no English", () => {
  expect(["Rice", "", null].map((en) => inLanguage({ es: "Arroz", en }, "en"))).toEqual([
    "Rice",
    "Arroz",
    "Arroz",
  ]);
  expect(inLanguage({ es: "Arroz", en: "Rice" }, "es")).toBe("Arroz");
});
