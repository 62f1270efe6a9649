import { createHash, randomInt } from "node:crypto";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { HAVANA_TIME_ZONE } from "#domain/time/time-zone.ts";
import type { SimulatedCharge } from "../simulation/charges.ts";
import { jsonBody, SIMULATED_MERCHANT, type Simulation, type Simulator } from "../simulation/simulation.ts";

const STATUS = { inProgress: 2, paid: 3, paidAndTold: 4, failed: 5, expired: 9 };

const source = z
  .union([z.string(), z.number()])
  .refine((given) => String(given) === SIMULATED_MERCHANT.number);

const orderRequest = z.object({
  request: z.object({
    Amount: z.number().positive().multipleOf(0.01),
    Currency: z.literal("CUP"),
    Description: z.string().max(200),
    ExternalId: z
      .string()
      .min(1)
      .max(12)
      .refine((id) => id.replace(/\d/g, "").length <= 2),
    Source: source,
    UrlResponse: z.string(),
    ValidTime: z.int().min(0),
  }),
});

/** This format writes 3/5/2027 for the fifth of March. */
const calendar = new Intl.DateTimeFormat("en-US", { timeZone: HAVANA_TIME_ZONE });

function isMerchant(c: Context, now: Date): boolean {
  const { id, secret, number } = SIMULATED_MERCHANT;
  const [month, day, year] = calendar.format(now).split("/");
  const password = createHash("sha512")
    .update(`${id}${day}${month}${year}${secret}${number}`)
    .digest("base64");
  return (
    c.req.header("username") === id &&
    c.req.header("source") === number &&
    c.req.header("password") === password
  );
}

export function simulateTransfermovil(simulation: Simulation): Simulator {
  const routes = new Hono();
  const orderOf = async (id: string) =>
    (await simulation.charges.list()).find(({ externalId }) => externalId === id);

  function statusOf({ state, isAcknowledged, expiresAt = Infinity }: SimulatedCharge): number {
    if (state === "paid") return isAcknowledged ? STATUS.paidAndTold : STATUS.paid;
    if (state === "failed") return STATUS.failed;
    return simulation.now().getTime() < expiresAt ? STATUS.inProgress : STATUS.expired;
  }

  routes.post("/payOrder", async (c) => {
    const refuse = (Resultmsg: string) =>
      c.json({ PayOrderResult: { Success: false, Resultmsg, OrderId: 0 } });
    if (!isMerchant(c, simulation.now())) return refuse("Wrong credentials");
    const order = (await jsonBody(c, orderRequest))?.request;
    if (!order || !simulation.isStoreUrl(order.UrlResponse)) return refuse("Malformed request");
    if (await orderOf(order.ExternalId)) return refuse("Repeated ExternalId");
    const OrderId = randomInt(1e13, 1e14);
    await simulation.charges.keep({
      id: String(OrderId),
      externalId: order.ExternalId,
      description: order.Description,
      amount: Math.round(order.Amount * 100),
      currency: order.Currency,
      state: "open",
      noticeUrl: order.UrlResponse,
      ...(order.ValidTime > 0 && { expiresAt: simulation.now().getTime() + order.ValidTime * 1000 }),
    });
    return c.json({ PayOrderResult: { Success: true, Resultmsg: "OK", OrderId } });
  });

  routes.get("/getStatusOrder/:externalId/:source", async (c) => {
    if (!isMerchant(c, simulation.now()) || !source.safeParse(c.req.param("source")).success) {
      return c.json({ GetStatusOrderResult: { Success: false, Resultmsg: "Wrong credentials" } });
    }
    const order = await orderOf(c.req.param("externalId"));
    return c.json({
      GetStatusOrderResult: {
        Success: true,
        Resultmsg: "OK",
        // An order that is no longer remembered can no longer be paid.
        Status: String(order ? statusOf(order) : STATUS.expired),
        ExternalId: c.req.param("externalId"),
        OrderId: order?.id ?? null,
        TmId: order?.operation ?? null,
      },
    });
  });

  return {
    name: "Transfermóvil",
    routes,
    stateWhenPaid: "paid",
    allowsRetry: false,
    noticeOf: (order) => ({
      body: JSON.stringify({
        Source: SIMULATED_MERCHANT.number,
        BankId: `B${order.operation}`,
        TmId: order.operation,
        Phone: "5350000000",
        ExternalId: order.externalId,
        Status: order.state === "paid" ? STATUS.paid : STATUS.failed,
        Bank: 1,
        Msg: "",
      }),
    }),
  };
}
