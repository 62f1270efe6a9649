import { createHmac, randomUUID } from "node:crypto";
import { Hono } from "hono";
import { z } from "zod";
import { DAY } from "#domain/time/durations.ts";
import type { SimulatedCharge } from "../simulation/charges.ts";
import { jsonBody, SIMULATED_MERCHANT, type Simulation, type Simulator } from "../simulation/simulation.ts";

const INVOICE_LIFETIME = 30 * DAY;
const STATUSES = { open: "pending", confirmed: "pending", paid: "paid", failed: "cancelled" };

const invoiceRequest = z.object({
  amount: z.number().positive().max(100_000),
  description: z.string().min(1).max(255),
  remote_id: z.string().min(1),
  webhook: z.string(),
});

function transactionOf({ id, externalId, state, amount }: SimulatedCharge): object {
  // Amounts are not padded: "25.5".
  return {
    transaction_uuid: id,
    remote_id: externalId,
    status: STATUSES[state],
    amount: String(amount / 100),
  };
}

export function simulateQvapay(simulation: Simulation): Simulator {
  const routes = new Hono();

  routes.use(async (c, next) =>
    c.req.header("app-id") === SIMULATED_MERCHANT.id &&
    c.req.header("app-secret") === SIMULATED_MERCHANT.secret
      ? next()
      : c.json({ error: "Wrong credentials" }, 401),
  );

  routes.post("/create_invoice", async (c) => {
    const invoice = await jsonBody(c, invoiceRequest);
    if (!invoice || !simulation.isStoreUrl(invoice.webhook))
      return c.json({ error: "Malformed request" }, 400);
    const charge = await simulation.charges.keep({
      id: randomUUID(),
      externalId: invoice.remote_id,
      description: invoice.description,
      amount: Math.round(invoice.amount * 100),
      currency: "USD",
      state: "open",
      expiresAt: simulation.now().getTime() + INVOICE_LIFETIME,
      noticeUrl: invoice.webhook,
    });
    return c.json({ ...transactionOf(charge), url: simulation.pageOf(charge.id) });
  });

  routes.post("/transactions/:id", async (c) => {
    const charge = await simulation.charges.find(c.req.param("id"));
    if (!charge) return c.json({ error: "No such transaction" }, 404);
    return c.json({ message: "OK", transaction: transactionOf(charge) });
  });

  return {
    name: "QvaPay",
    routes,
    stateWhenPaid: "paid",
    allowsRetry: false,
    noticeOf(charge) {
      if (charge.state !== "paid") return null;
      // Indented, so that a signature checked over anything but the raw body fails.
      const body = JSON.stringify(transactionOf(charge), null, 1);
      const digest = createHmac("sha256", SIMULATED_MERCHANT.secret).update(body).digest("hex");
      const seconds = Math.floor(simulation.now().getTime() / 1000);
      return {
        body,
        headers: { "x-qvapay-signature": `sha256=${digest}`, "x-qvapay-timestamp": String(seconds) },
      };
    },
  };
}
