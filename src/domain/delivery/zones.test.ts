import { expect, test } from "vitest";
import { ZONE_CODES, zoneName } from "./zones.ts";

test("no two zones have the same name, so that nobody closes a province for its capital", () => {
  for (const language of ["es", "en"] as const)
    expect(new Set(ZONE_CODES.map((code) => zoneName(code)[language])).size).toBe(ZONE_CODES.length);
  expect(["32", "3206", "3201"].map((code) => zoneName(code).es)).toEqual([
    "Holguín",
    "Municipio Holguín",
    "Gibara",
  ]);
});
