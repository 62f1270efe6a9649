import { createHash } from "node:crypto";
import { z } from "zod";
import { GATEWAY_CURRENCIES } from "#domain/orders/payment-setup.ts";
import { DAY } from "#domain/time/durations.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { tokensMatch } from "#server/platform/tokens.ts";
import { withAccessToken } from "../access-tokens.ts";
import { type AdapterContext, baseUrl, credential } from "../adapter.ts";
import { parseJson, readReply } from "../connection.ts";
import type { Gateway } from "../gateway.ts";
import { clip, identifier, pageUrl } from "../wire-values.ts";
import { belongsTo, movement, receiptOf, statusFromMovements } from "./movements.ts";

export const tropipaySettings = z.object({
  client_id: credential,
  client_secret: credential,
  base_url: baseUrl.default("https://www.tropipay.com/api/v3"),
});
type Settings = z.output<typeof tropipaySettings>;

/** TropiPay wants to know what the money is for. Reason 9 is "other". */
const REASON = { reasonId: 9, reasonDes: "Compra en una tienda en línea" };

const signedMovement = movement.extend({
  signaturev3: z.string().nullish(),
  signatureV3: z.string().nullish(),
  signaturev2: z.string().nullish(),
});

const noticeBody = z.object({ status: z.enum(["OK", "KO"]), data: signedMovement });
const linkReply = z.object({ id: identifier, shortUrl: pageUrl });
const errorReply = z.object({ error: z.object({}) });

const hex = (algorithm: string, text: string): string => createHash(algorithm).update(text).digest("hex");

function isSigned(data: z.output<typeof signedMovement>, { client_id, client_secret }: Settings): boolean {
  const matches = (signature: string | null | undefined, secret: string) =>
    tokensMatch(
      signature ?? "",
      hex("sha256", data.bankOrderCode + client_id + secret + data.originalCurrencyAmount),
    );
  return (
    matches(data.signaturev3 ?? data.signatureV3, hex("sha1", client_secret)) ||
    matches(data.signaturev2, client_secret)
  );
}

export function createTropipay(settings: Settings, context: AdapterContext): Gateway {
  const { client_id, client_secret } = settings;
  const endpoint = { name: "TropiPay", baseUrl: settings.base_url, timeoutMs: context.timeoutMs };
  const call = withAccessToken(
    endpoint,
    {
      method: "POST",
      path: "/access/token",
      body: { grant_type: "client_credentials", client_id, client_secret },
    },
    context,
  );

  return {
    currencies: GATEWAY_CURRENCIES.tropipay,
    minimumAmount: 100,
    // A link lasts whole days, and may last until the end of its last.
    payableAfterExpiry: 2 * DAY,
    acknowledgement: {},

    async start(request) {
      const now = context.now();
      const body = {
        reference: request.externalId,
        concept: clip(request.description, 200),
        description: clip(request.description, 200),
        amount: request.amount,
        currency: request.currency,
        singleUse: true,
        favorite: false,
        ...REASON,
        expirationDays: Math.max(1, Math.ceil((request.expiresAt.getTime() - now.getTime()) / DAY)),
        lang: request.language,
        serviceDate: havanaDay(now),
        urlSuccess: request.returnUrl,
        urlFailed: request.returnUrl,
        urlNotification: request.noticeUrl,
        directPayment: true,
        client: null,
      };
      const link = readReply(
        endpoint,
        await call({ method: "POST", path: "/paymentcards", body }),
        linkReply,
      );
      return { gatewayId: link.id, next: { url: link.shortUrl } };
    },

    async check(charge) {
      const { gatewayId } = charge;
      const status = await statusFromMovements(endpoint, call, charge);
      if (status.state !== "pending") return status;
      // A link that is no longer active may be used or expired. Only one that does not exist has failed.
      const reply = await call({ method: "GET", path: `/paymentcards/${gatewayId}` });
      if (reply.status === 404 && errorReply.safeParse(reply.body).success) return { state: "failed" };
      readReply(endpoint, reply, z.object({ id: z.literal(gatewayId) }));
      return status;
    },

    readNotice({ body }, { gatewayId, currency }) {
      const notice = noticeBody.safeParse(parseJson(body)).data;
      if (!notice || !isSigned(notice.data, settings) || !belongsTo(gatewayId, notice.data)) return "forged";
      if (notice.status === "KO") return { state: "failed" };
      return { state: "paid", receipts: [receiptOf(notice.data, currency)] };
    },
  };
}
