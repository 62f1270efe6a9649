import type { Texts } from "../texts.ts";

export const delivery: Texts["delivery"] = {
  ask: "Where do we deliver it?",
  to: (name) => `Deliver to: ${name}`,
  pickup: "Pick up at the store",
  next: "Next delivery",
  nextPickup: "Next pickup",
  free: "Free",
  noDay: "No day is open for now.",
  toMinimum: (amount) => `Add ${amount} to reach the minimum order.`,
  toFree: (amount) => `Add ${amount} for free delivery.`,
  on: (day) => `For ${day}`,
};
