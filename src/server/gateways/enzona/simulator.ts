import { randomBytes } from "node:crypto";
import { type Context, Hono } from "hono";
import { basicAuth } from "hono/basic-auth";
import { z } from "zod";
import type { SimulatedCharge } from "../simulation/charges.ts";
import {
  jsonBody,
  SIMULATED_MERCHANT,
  type Simulation,
  type Simulator,
  TOKEN_SECONDS,
} from "../simulation/simulation.ts";

const PAYMENTS = "/payment/v1.0.0/payments";

const STATUSES = {
  paid: { status_code: "1111", status_denom: "Aceptada" },
  failed: { status_code: "1112", status_denom: "Fallida" },
  open: { status_code: "1113", status_denom: "Pendiente" },
  confirmed: { status_code: "1116", status_denom: "Confirmada" },
};

const cents = z
  .string()
  .regex(/^\d+\.\d\d$/)
  .transform((pesos) => Number(pesos.replace(".", "")));
const textOrNumber = z.union([z.string().min(1), z.number()]);

const paymentRequest = z.object({
  merchant_uuid: z.literal(SIMULATED_MERCHANT.number),
  merchant_op_id: z.string().length(12),
  invoice_number: textOrNumber,
  terminal_id: textOrNumber,
  description: z.string(),
  currency: z.literal("CUP"),
  return_url: z.string(),
  cancel_url: z.string(),
  buyer_identity_code: z.literal("").optional(),
  amount: z.object({
    total: cents.refine((total) => total > 0),
    details: z.object({ shipping: cents, tax: cents, discount: cents, tip: cents }),
  }),
  items: z
    .array(
      z.object({
        name: z.string().min(1),
        description: z.string(),
        quantity: z.int().min(1),
        price: cents,
        tax: cents,
      }),
    )
    .min(1),
});

const refuse = (c: Context, code: number, message: string): Response => c.json({ code, message }, 400);
const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);

export function simulateEnzona(simulation: Simulation): Simulator {
  const routes = new Hono();

  const paymentOf = ({ id, externalId, description, amount, currency, state }: SimulatedCharge) => ({
    transaction_uuid: id,
    merchant_op_id: externalId,
    description,
    currency,
    ...STATUSES[state],
    amount: { total: (amount / 100).toFixed(2) },
    links: [
      { rel: "self", method: "GET", href: `${PAYMENTS}/${id}` },
      { rel: "confirm", method: "REDIRECT", href: simulation.pageOf(id) },
      { rel: "complete", method: "POST", href: `${PAYMENTS}/${id}/complete` },
    ],
  });

  routes.post(
    "/token",
    basicAuth({ username: SIMULATED_MERCHANT.id, password: SIMULATED_MERCHANT.secret }),
    async (c) => {
      const form = new URLSearchParams(await c.req.text());
      if (
        form.get("grant_type") !== "client_credentials" ||
        form.get("scope") !== "enzona_business_payment"
      ) {
        return c.json({ error: "invalid_request" }, 400);
      }
      return c.json({ access_token: simulation.issueToken(), expires_in: TOKEN_SECONDS });
    },
  );

  routes.use(async (c, next) =>
    simulation.acceptsToken(c.req.header("Authorization"))
      ? next()
      : c.json({ fault: { message: "Invalid token" } }, 401),
  );

  routes.post(PAYMENTS, async (c) => {
    const payment = await jsonBody(c, paymentRequest);
    if (!payment || ![payment.return_url, payment.cancel_url].every(simulation.isStoreUrl)) {
      return refuse(c, 4082, "Malformed request");
    }
    const { shipping, tax, discount, tip } = payment.amount.details;
    if (tax !== sum(payment.items.map((item) => item.tax))) return refuse(c, 4083, "The taxes do not add up");
    const goods = sum(payment.items.map(({ price, quantity }) => price * quantity));
    if (payment.amount.total !== goods + tax + shipping + tip - discount) {
      return refuse(c, 4084, "The total does not add up");
    }
    const charge = await simulation.charges.keep({
      id: randomBytes(16).toString("hex"),
      externalId: payment.merchant_op_id,
      description: payment.description,
      amount: payment.amount.total,
      currency: payment.currency,
      state: "open",
      returnUrl: payment.return_url,
      cancelUrl: payment.cancel_url,
    });
    return c.json(paymentOf(charge));
  });

  routes.get(`${PAYMENTS}/:id`, async (c) => {
    const charge = await simulation.charges.find(c.req.param("id"));
    return charge ? c.json(paymentOf(charge)) : refuse(c, 4064, "No such transaction");
  });

  routes.post(`${PAYMENTS}/:id/complete`, async (c) => {
    const charge = await simulation.charges.find(c.req.param("id"));
    if (!charge) return refuse(c, 4064, "No such transaction");
    if (charge.state !== "confirmed") return refuse(c, 4065, "The transaction is not confirmed");
    return c.json(paymentOf(await simulation.charges.keep({ ...charge, state: "paid" })));
  });

  return { name: "EnZona", routes, stateWhenPaid: "confirmed", allowsRetry: false, noticeOf: () => null };
}
