import { dropCode, findBestDiscount, holdCode } from "#contract/discounts.ts";
import { shelfFor } from "#server/catalog/shelf/snapshot.ts";
import type { Api } from "#server/platform/http/api.ts";
import { setCodeCookie } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { presentDiscount } from "#server/terms/discounts/present.ts";
import { itemsNamed } from "../offers/cart-discounts.ts";
import { cartDiscount } from "./cart-discount.ts";
import { heldCode, usableCoupon } from "./held-code.ts";

export function codeRoutes(api: Api, services: Services): void {
  api.openapi(findBestDiscount, async (c) => {
    const shelf = await shelfFor(services, c.var.visitor);
    const items = itemsNamed(shelf, c.req.valid("json").cart_items);
    const data = cartDiscount(shelf, c.var.visitor, items, await heldCode(services, c));
    return c.json({ data, currency: shelf.terms.currency.code }, 200);
  });

  api.openapi(holdCode, async (c) => {
    const coupon = await usableCoupon(services, c.var.visitor, c.req.valid("json").coupon);
    const { terms } = await shelfFor(services, c.var.visitor);
    setCodeCookie(c, services.config, coupon.code);
    return c.json({ data: presentDiscount(coupon, terms), currency: terms.currency.code }, 200);
  });

  api.openapi(dropCode, (c) => {
    setCodeCookie(c, services.config, null);
    return c.json({ data: null }, 200);
  });
}
