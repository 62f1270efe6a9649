import { expect, test } from "vitest";
import type { OrderState } from "./order-states.ts";
import { standingSteps } from "./order-steps.ts";

test.each<[OrderState[], number[]]>([
  [
    ["pending", "confirmed", "cancelled"],
    [0, 1, 2],
  ],
  [["pending", "confirmed", "pending"], [0]],
  [
    ["pending", "confirmed", "pending", "confirmed"],
    [0, 3],
  ],
  [
    ["pending", "confirmed", "preparing", "delivered", "preparing", "out_for_delivery"],
    [0, 1, 2, 5],
  ],
])("of %j the rows %j stand", (states, rows) => {
  expect(standingSteps([...states.entries()], ([, state]) => state).map(([row]) => row)).toEqual(rows);
});
