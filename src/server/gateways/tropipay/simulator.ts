import { createHash, randomUUID } from "node:crypto";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { DAY, MINUTE } from "#domain/time/durations.ts";
import type { SimulatedCharge } from "../simulation/charges.ts";
import {
  jsonBody,
  SIMULATED_MERCHANT,
  type Simulation,
  type Simulator,
  TOKEN_SECONDS,
} from "../simulation/simulation.ts";

const CREATIONS_A_MINUTE = 60;
/** A good payment is "pending in", in a notice and in the list alike. */
const STATE = { error: 4, pendingIn: 5 };

const tokenRequest = z.object({
  grant_type: z.literal("client_credentials"),
  client_id: z.literal(SIMULATED_MERCHANT.id),
  client_secret: z.literal(SIMULATED_MERCHANT.secret),
});

const linkRequest = z
  .object({
    reference: z.string().min(1),
    concept: z.string().min(1),
    description: z.string(),
    amount: z.int().min(100),
    currency: z.enum(["EUR", "USD", "USDC"]),
    singleUse: z.literal(true),
    favorite: z.boolean(),
    reasonId: z.int(),
    reasonDes: z.string().min(1).optional(),
    expirationDays: z.int().min(1),
    lang: z.string().length(2),
    serviceDate: z.iso.date(),
    urlSuccess: z.string(),
    urlFailed: z.string(),
    urlNotification: z.string(),
    directPayment: z.boolean(),
    client: z.null(),
  })
  // Reason 9 is "other", which must be described.
  .refine(({ reasonId, reasonDes }) => reasonId !== 9 || reasonDes !== undefined);

const listRequest = z.object({
  limit: z.coerce.number().int().min(1).max(50),
  offset: z.coerce.number().int().min(0).default(0),
});

function refuse(c: Context, status: 400 | 401 | 404 | 429, code: string): Response {
  return c.json(
    { error: { type: "VALIDATION_ERROR", code, message: code, details: [], i18n: code } },
    status,
  );
}

function movementOf({ amount, state, operation = "", triedAt }: SimulatedCharge): object {
  return {
    id: Number(operation.slice(0, 7)),
    // TropiPay's own reference: the store's is only in a notice's `paymentcard`.
    reference: `TPP${operation}`,
    bankOrderCode: operation,
    originalCurrencyAmount: String(amount),
    // What reaches the account is in euros, less a fee.
    amount: Math.floor(amount * 0.9),
    currency: "EUR",
    destinationAmount: Math.floor(amount * 0.87),
    state: state === "paid" ? STATE.pendingIn : STATE.error,
    createdAt: triedAt && new Date(triedAt).toISOString(),
  };
}

function sign({ operation, amount }: SimulatedCharge, key: string): string {
  return createHash("sha256").update(`${operation}${SIMULATED_MERCHANT.id}${key}${amount}`).digest("hex");
}

export function simulateTropipay(simulation: Simulation): Simulator {
  const routes = new Hono();
  const time = () => simulation.now().getTime();
  let recentCreations: number[] = [];

  const linkOf = ({ id, externalId, amount, currency, state, expiresAt = 0 }: SimulatedCharge) => ({
    id,
    reference: externalId,
    amount,
    currency,
    state: state === "paid" || time() >= expiresAt ? 0 : 1,
    shortUrl: simulation.pageOf(id),
  });

  routes.post("/access/token", async (c) => {
    if (!(await jsonBody(c, tokenRequest))) return refuse(c, 401, "INVALID_CREDENTIALS");
    return c.json({
      access_token: simulation.issueToken(),
      token_type: "Bearer",
      // A Unix time, despite its name.
      expires_in: Math.floor(time() / 1000) + TOKEN_SECONDS,
    });
  });

  routes.use(async (c, next) =>
    simulation.acceptsToken(c.req.header("Authorization")) ? next() : refuse(c, 401, "EXPIRED_TOKEN"),
  );

  routes.post("/paymentcards", async (c) => {
    const link = await jsonBody(c, linkRequest);
    if (!link || ![link.urlSuccess, link.urlFailed, link.urlNotification].every(simulation.isStoreUrl)) {
      return refuse(c, 400, "INVALID_PARAM");
    }
    recentCreations = recentCreations.filter((instant) => instant > time() - MINUTE);
    if (recentCreations.length >= CREATIONS_A_MINUTE) return refuse(c, 429, "TOO_MANY_REQUESTS");
    recentCreations.push(time());
    const charge = await simulation.charges.keep({
      id: randomUUID(),
      externalId: link.reference,
      description: link.concept,
      amount: link.amount,
      currency: link.currency,
      state: "open",
      expiresAt: time() + link.expirationDays * DAY,
      noticeUrl: link.urlNotification,
      returnUrl: link.urlSuccess,
      cancelUrl: link.urlFailed,
    });
    return c.json({ ...link, ...linkOf(charge) });
  });

  routes.get("/paymentcards/:id", async (c) => {
    const charge = await simulation.charges.find(c.req.param("id"));
    return charge ? c.json(linkOf(charge)) : refuse(c, 404, "NOT_FOUND");
  });

  routes.get("/movements/", async (c) => {
    const page = listRequest.safeParse(c.req.query()).data;
    if (!page) return refuse(c, 400, "INVALID_PARAM");
    const tried = (await simulation.charges.list()).filter(({ state }) => state !== "open");
    const rows = tried
      .slice(page.offset, page.offset + page.limit)
      .map((charge) => ({ ...movementOf(charge), paymentcard: charge.id }));
    return c.json({ count: tried.length, rows });
  });

  return {
    name: "TropiPay",
    routes,
    stateWhenPaid: "paid",
    allowsRetry: true,
    noticeOf(charge) {
      const { id, externalId, amount, currency, state } = charge;
      const data = {
        ...movementOf(charge),
        paymentcardId: id,
        paymentcard: { id, reference: externalId, amount, currency },
        signaturev2: sign(charge, SIMULATED_MERCHANT.secret),
        signaturev3: sign(charge, createHash("sha1").update(SIMULATED_MERCHANT.secret).digest("hex")),
      };
      return { body: JSON.stringify({ status: state === "paid" ? "OK" : "KO", data }) };
    },
  };
}
