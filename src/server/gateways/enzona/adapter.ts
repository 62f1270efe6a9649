import { z } from "zod";
import { toDecimal } from "#domain/money/money.ts";
import { GATEWAY_CURRENCIES } from "#domain/orders/payment-setup.ts";
import { DAY } from "#domain/time/durations.ts";
import { withAccessToken } from "../access-tokens.ts";
import { type AdapterContext, baseUrl, credential } from "../adapter.ts";
import { readReply } from "../connection.ts";
import { type ChargeStatus, type Gateway, GatewayFailure } from "../gateway.ts";
import { clip, decimalAmount, identifier, looseText, pageUrl } from "../wire-values.ts";

export const enzonaSettings = z.object({
  consumer_key: credential,
  consumer_secret: credential,
  merchant_uuid: credential,
  base_url: baseUrl.default("https://api.enzona.net"),
});

const PAYMENTS = "/payment/v1.0.0/payments";
const ACCEPTED = "1111";
const PENDING = "1113";
/** The buyer agreed, but no money moves until the store completes the payment. */
const CONFIRMED = "1116";
/** Failed, reversed, refunded and cancelled. */
const CLOSED = ["1112", "1114", "1115", "1117"];

const createdReply = z.object({
  transaction_uuid: identifier,
  links: z
    .array(z.object({ rel: z.string(), href: z.string() }))
    .transform((links) => links.find(({ rel }) => rel === "confirm")?.href ?? "")
    .pipe(pageUrl),
});
const paymentReply = z.object({
  status_code: looseText.pipe(z.enum([ACCEPTED, PENDING, CONFIRMED, ...CLOSED])),
  currency: z.string(),
  amount: z.object({ total: decimalAmount }),
});
const noSuchPayment = z.object({ code: looseText.pipe(z.literal("4064")) });

export function createEnzona(settings: z.output<typeof enzonaSettings>, context: AdapterContext): Gateway {
  const endpoint = { name: "EnZona", baseUrl: settings.base_url, timeoutMs: context.timeoutMs };
  const call = withAccessToken(
    endpoint,
    {
      method: "POST",
      path: "/token",
      headers: { Authorization: `Basic ${btoa(`${settings.consumer_key}:${settings.consumer_secret}`)}` },
      body: new URLSearchParams({ grant_type: "client_credentials", scope: "enzona_business_payment" }),
    },
    context,
  );

  async function query(id: string): Promise<ChargeStatus | "confirmed"> {
    const reply = await call({ method: "GET", path: `${PAYMENTS}/${id}` });
    if (noSuchPayment.safeParse(reply.body).success) return { state: "failed" };
    const ownPayment = paymentReply.extend({ transaction_uuid: z.literal(id) });
    const { status_code, amount, currency } = readReply(endpoint, reply, ownPayment);
    if (status_code === ACCEPTED)
      return { state: "paid", receipts: [{ id, amount: amount.total, currency }] };
    if (status_code === CONFIRMED) return "confirmed";
    return { state: status_code === PENDING ? "pending" : "failed" };
  }

  return {
    currencies: GATEWAY_CURRENCIES.enzona,
    minimumAmount: 1,
    // EnZona takes no expiry, and its own is unknown.
    payableAfterExpiry: 30 * DAY,
    acknowledgement: {},

    async start(request) {
      const total = toDecimal(request.amount);
      const description = clip(request.description, 100);
      const body = {
        merchant_uuid: settings.merchant_uuid,
        merchant_op_id: request.externalId,
        invoice_number: request.externalId,
        terminal_id: "1",
        description,
        currency: request.currency,
        return_url: request.returnUrl,
        cancel_url: request.returnUrl,
        buyer_identity_code: "",
        // The order goes as one item, so that the sums which EnZona checks cannot be a cent off.
        amount: { total, details: { shipping: "0.00", tax: "0.00", discount: "0.00", tip: "0.00" } },
        items: [{ name: description, description, quantity: 1, price: total, tax: "0.00" }],
      };
      const payment = readReply(endpoint, await call({ method: "POST", path: PAYMENTS, body }), createdReply);
      return { gatewayId: payment.transaction_uuid, next: { url: payment.links } };
    },

    async check({ gatewayId }, { mayCapture }) {
      const before = await query(gatewayId);
      if (before !== "confirmed") return before;
      if (!mayCapture) return { state: "pending" };
      // A refusal may only mean that another check completed it first, so the query decides.
      const { status } = await call({ method: "POST", path: `${PAYMENTS}/${gatewayId}/complete` });
      const after = await query(gatewayId);
      if (after !== "confirmed") return after;
      if (status >= 300) throw new GatewayFailure(`EnZona answered HTTP ${status} to completing a payment.`);
      return { state: "pending" };
    },

    readNotice: () => "unsigned",
  };
}
