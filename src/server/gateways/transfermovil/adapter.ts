import { createHash, X509Certificate } from "node:crypto";
import { z } from "zod";
import { toDecimal } from "#domain/money/money.ts";
import { GATEWAY_CURRENCIES } from "#domain/orders/payment-setup.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { type AdapterContext, baseUrl, credential, setting } from "../adapter.ts";
import { type Call, readReply, send } from "../connection.ts";
import { type Charge, type Gateway, GatewayFailure, type StartedCharge } from "../gateway.ts";
import { gatewayMessages } from "../messages.ts";
import { clip, identifier, looseText, toJsonAmount, wholeNumber } from "../wire-values.ts";

function isCertificate(pem: string): boolean {
  try {
    return new X509Certificate(pem).raw.length > 0;
  } catch {
    return false;
  }
}

export const transfermovilSettings = z.object({
  username: credential,
  seed: credential,
  /** The merchant's number. */
  source: setting((text) => /^\d+$/.test(text), gatewayMessages.merchantNumber, 15),
  base_url: baseUrl,
  certificate: setting(isCertificate, gatewayMessages.certificate, 10_000).optional(),
});
type Settings = z.output<typeof transfermovilSettings>;

const PAID = [3, 4];
/** Failed, being reversed, reversed or expired. */
const NOT_PAID = [5, 6, 7, 8, 9];

const outcome = z.looseObject({ Success: z.boolean() });

/** The password changes at Havana's midnight. */
function passwordAt(instant: Date, { username, seed, source }: Settings): string {
  const date = havanaDay(instant).split("-").map(Number).reverse().join("");
  return createHash("sha512")
    .update(username + date + seed + source)
    .digest("base64");
}

function codeFor({ externalId, amount, currency }: Charge, source: string): StartedCharge["next"] {
  const query = new URLSearchParams({
    id_transaccion: externalId,
    importe: toDecimal(amount),
    moneda: currency,
    numero_proveedor: source,
  });
  return {
    qr: JSON.stringify({
      id_transaccion: externalId,
      importe: toJsonAmount(amount),
      moneda: currency,
      numero_proveedor: Number(source),
      version: "",
    }),
    appUrl: `transfermovil://tm_compra_en_linea/action?${query}`,
  };
}

export function createTransfermovil(settings: Settings, { now, timeoutMs }: AdapterContext): Gateway {
  const { username, source, certificate } = settings;
  const endpoint = { name: "Transfermóvil", baseUrl: settings.base_url, timeoutMs, certificate };

  /** Each reply is wrapped in a member named after its operation, and a refusal may come with HTTP 200. */
  async function ask<Result>(call: Call, wrapper: string, schema: z.ZodType<Result>): Promise<Result> {
    const headers = { username, source, password: passwordAt(now(), settings) };
    const reply = await send(endpoint, { ...call, headers });
    const body = readReply(endpoint, reply, z.object({ [wrapper]: outcome }))[wrapper];
    if (!body?.Success) throw new GatewayFailure("Transfermóvil refused the request.");
    return readReply(endpoint, { ...reply, body }, schema);
  }

  return {
    currencies: GATEWAY_CURRENCIES.transfermovil,
    minimumAmount: 1,
    payableAfterExpiry: 0,
    acknowledgement: { Success: true, Resultmsg: "OK", Status: 1 },

    async start(charge) {
      const request = {
        Amount: toJsonAmount(charge.amount),
        Currency: charge.currency,
        Description: clip(charge.description, 200),
        ExternalId: charge.externalId,
        Source: source,
        UrlResponse: charge.noticeUrl,
        // Zero would mean that it never expires.
        ValidTime: Math.max(1, Math.ceil((charge.expiresAt.getTime() - now().getTime()) / 1000)),
      };
      const { OrderId } = await ask(
        { method: "POST", path: "/payOrder", body: { request } },
        "PayOrderResult",
        z.object({ OrderId: identifier }),
      );
      return { gatewayId: OrderId, next: codeFor(charge, source) };
    },

    async check({ externalId, amount, currency }) {
      const { Status } = await ask(
        { method: "GET", path: `/getStatusOrder/${externalId}/${source}` },
        "GetStatusOrderResult",
        // An id that comes back as a number has lost its leading zeros.
        z.object({
          Status: wholeNumber,
          ExternalId: looseText.refine((id) => id.padStart(12, "0") === externalId),
        }),
      );
      // The reply names no amount, and an order is paid at most once.
      if (PAID.includes(Status)) return { state: "paid", receipts: [{ id: externalId, amount, currency }] };
      return { state: NOT_PAID.includes(Status) ? "failed" : "pending" };
    },

    readNotice: () => "unsigned",
  };
}
