import { expect, test } from "vitest";
import { brokenLinkKind } from "./broken-link.ts";

test.each([
  ["/products/arroz", "product"],
  ["/order", "order"],
  ["/order/abc", "order"],
  ["/order/abc/ratings", "order"],
  ["/order/abc/aga", "order"],
  ["/cart/abc", "cart"],
  ["/reset-password", "mail"],
  ["/newsletter/confirm", "mail"],
  ["/ordering", "page"],
])("%s was meant for a %s", (path, kind) => {
  expect(brokenLinkKind(path)).toBe(kind);
});
