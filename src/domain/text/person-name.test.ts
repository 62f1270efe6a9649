import { expect, test } from "vitest";
import { givenName } from "./person-name.ts";

test.each([
  ["Yanet Pérez García", "Pérez García", "Yanet"],
  ["Ana María PEREZ garcia", "Pérez-García", "Ana María"],
  ["Luis de la Cruz", "de la Cruz", "Luis"],
  ["Yanet Pérez García", null, "Yanet Pérez García"],
  ["Juan Alfonso", "Alfonso Díaz", "Juan Alfonso"],
  ["Martín", "Martín", "Martín"],
  ["Rosa Mariana", "Ana", "Rosa Mariana"],
])("%s, with the surnames %s, is called %s", (name, lastName, given) => {
  expect(givenName(name, lastName)).toBe(given);
});
