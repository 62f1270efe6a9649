import type { Context } from "hono";
import { getCookie } from "hono/cookie";
import * as contract from "#contract/checkout.ts";
import { showCheckoutLists, startCheckout } from "#contract/checkout-page.ts";
import { CODE_COOKIE } from "#domain/store/cookies.ts";
import { startPayment } from "#server/orders/charges/progress.ts";
import { hidingLink } from "#server/orders/views/access.ts";
import { orderPath } from "#server/orders/views/present.ts";
import type { Api, Environment } from "#server/platform/http/api.ts";
import { setCodeCookie } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { heldCode } from "../codes/held-code.ts";
import { guardingCode } from "./order-code.ts";
import { orderPlacedWith, withdrawKey } from "./order-keys.ts";
import { checkoutDefaults, checkoutLists, checkoutStart } from "./page.ts";
import { refuseGaps, refuseOtherBuyer } from "./people.ts";
import { type Placement, placeOrder } from "./place-order.ts";
import { quoteCart } from "./quote.ts";

export async function answerPlacement(
  c: Context<Environment>,
  services: Services,
  { order, isMismatch }: Placement,
): Promise<contract.PlacedOrder> {
  if (isMismatch) c.header("Idempotency-Mismatch", "true");
  const payform = await startPayment(services, order, order.language);
  const delivery_day = order.deliveryDay ?? undefined;
  return hidingLink(c, order, { payform, delivery_day, order_url: orderPath(order) });
}

export function checkoutRoutes(api: Api, services: Services): void {
  api.openapi(contract.showCheckoutDefaults, async (c) => {
    const { user } = c.var.visitor;
    return c.json({ data: user && (await checkoutDefaults(services.db, user)) }, 200);
  });

  api.openapi(showCheckoutLists, async (c) => {
    return c.json({ data: await checkoutLists(services, c.var.visitor) }, 200);
  });

  api.openapi(startCheckout, async (c) => {
    const data = await checkoutStart(services, c.var.visitor, await heldCode(services, c));
    // Back must not bring a guest's details out of the browser's cache once they are forgotten.
    if (data.remembered) c.header("Cache-Control", "private, no-store");
    return c.json({ data }, 200);
  });

  api.openapi(contract.findPlacedOrder, async (c) => {
    const order = await orderPlacedWith(services.db, c.var.visitor, c.req.valid("query").key);
    // The answer that took the code away was lost.
    if (order && order.coupon === getCookie(c, CODE_COOKIE)) setCodeCookie(c, services.config, null);
    return c.json(hidingLink(c, order, { order_url: order ? orderPath(order) : null }), 200);
  });

  api.openapi(contract.withdrawOrder, async (c) => {
    const order = await withdrawKey(services, c.var.visitor, c.req.valid("json").key);
    return c.json(hidingLink(c, order, { order_url: order ? orderPath(order) : null }), 200);
  });

  api.openapi(contract.showQuote, async (c) => {
    return c.json({ data: await quoteCart(services, c.var.visitor, c.req.valid("query")) }, 200);
  });

  api.openapi(
    contract.placeOrder,
    async (c) => {
      const key = c.req.valid("header")["idempotency-key"];
      const input = c.req.valid("json");
      const placement = await guardingCode(services, c, input.coupon, () =>
        placeOrder(services, c.var.visitor, input, key),
      );
      if (!placement.isMismatch) setCodeCookie(c, services.config, null);
      return c.json(await answerPlacement(c, services, placement), 200);
    },
    (result, c) => {
      const found = result.success ? [] : result.error.issues;
      // A failed result has the body as it was sent, though its type does not say so.
      const body = result.target === "json" && "data" in result ? result.data : null;
      // First, since which fields are required depends on who is buying.
      refuseOtherBuyer(body, c.var.visitor.user);
      refuseGaps(body, c.var.visitor.user !== null, found);
      return undefined;
    },
  );
}
