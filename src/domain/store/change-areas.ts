/** The parts of a store by which its log of changes can be filtered. */
export const CHANGE_AREAS = [
  "orders",
  "till",
  "products",
  "categories",
  "discounts",
  "currencies",
  "delivery",
  "payment_forms",
  "settings",
  "people",
] as const;
export type ChangeArea = (typeof CHANGE_AREAS)[number];
