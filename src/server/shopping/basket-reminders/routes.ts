import type { Context } from "hono";
import * as contract from "#contract/basket-reminders.ts";
import { orderByLink } from "#server/orders/views/access.ts";
import { requireUser } from "#server/people/accounts/access.ts";
import type { Api, Environment } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { answerPlacement } from "../checkout/routes.ts";
import { openBasket, proveBuyer } from "./access.ts";
import { describeBasket } from "./describe.ts";
import { reminderMessages } from "./messages.ts";
import { moveToCart, orderBasket } from "./order-basket.ts";
import { listReminders, setReminder, stopFromMail, stopFromOrder, stopPath } from "./reminders.ts";

function say(c: Context<Environment>, name: keyof typeof reminderMessages): { message: string } {
  return { message: reminderMessages[name][c.var.visitor.language] };
}

export function basketReminderRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.openapi(contract.listReminders, async (c) => {
    c.header("Cache-Control", "private, no-store");
    return c.json({ data: await listReminders(db, requireUser(c.var.visitor)) }, 200);
  });

  api.openapi(contract.setReminder, async (c) => {
    const order = await orderByLink(db, c.req.valid("param").token, c.var.visitor);
    return c.json(
      { data: await setReminder(services, order, c.var.visitor, c.req.valid("json").weeks) },
      200,
    );
  });

  api.openapi(contract.stopReminder, async (c) => {
    await stopFromOrder(db, await orderByLink(db, c.req.valid("param").token, c.var.visitor), c.var.visitor);
    return c.json(say(c, "stopped"), 200);
  });

  // The second is outside `/api`, where the CSRF check does not apply.
  for (const route of [contract.stopMailedReminder, contract.stopReminderInOneClick])
    api.openapi(route, async (c) => {
      await stopFromMail(db, c.req.valid("param").token);
      return c.json(say(c, "stopped"), 200);
    });

  api.openapi(contract.openStopLink, (c) => c.redirect(stopPath(c.req.valid("param").token), 302));

  api.openapi(contract.showBasket, async (c) => {
    const basket = await openBasket(db, c.req.valid("param").token, c.var.visitor);
    c.header("Cache-Control", "private, no-store");
    return c.json({ data: await describeBasket(services, basket, c.var.visitor, c.req.valid("query")) }, 200);
  });

  api.openapi(contract.proveBasket, async (c) => {
    const basket = await openBasket(db, c.req.valid("param").token, c.var.visitor);
    await proveBuyer(services, basket, c.var.visitor, c.req.valid("json").beneficiary_ci);
    return c.json(say(c, "proved"), 200);
  });

  api.openapi(contract.orderBasket, async (c) => {
    const basket = await openBasket(db, c.req.valid("param").token, c.var.visitor);
    const placement = await orderBasket(services, basket, c.var.visitor, c.req.valid("json"));
    return c.json(await answerPlacement(c, services, placement), 200);
  });

  api.openapi(contract.moveBasketToCart, async (c) => {
    const basket = await openBasket(db, c.req.valid("param").token, c.var.visitor);
    await moveToCart(services, basket, c.var.visitor, c.req.valid("json").swaps);
    return c.json(say(c, "inCart"), 200);
  });
}
