import { expect, test } from "vitest";
import { orderFlags } from "#domain/orders/order-states.ts";
import { statusColour } from "./status-colour.ts";

test.each([
  [orderFlags("cancelled", true), "red"],
  [orderFlags("delivered", true), "green"],
  [orderFlags("preparing", true), "blue"],
  [orderFlags("pending", false), "yellow"],
  [orderFlags("preparing", false), "grey"],
  ["completed", "green"],
  ["pending", "yellow"],
  ["processing", "blue"],
  ["cancelled", "red"],
  ["on hold", "grey"],
])("%j is %s", (status, colour) => {
  expect(statusColour(status)).toBe(colour);
});
