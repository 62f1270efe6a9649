import { createHmac } from "node:crypto";
import { z } from "zod";
import { GATEWAY_CURRENCIES } from "#domain/orders/payment-setup.ts";
import { DAY } from "#domain/time/durations.ts";
import { tokensMatch } from "#server/platform/tokens.ts";
import { type AdapterContext, baseUrl, credential } from "../adapter.ts";
import { parseJson, readReply, send } from "../connection.ts";
import type { ChargeStatus, Gateway } from "../gateway.ts";
import { clip, decimalAmount, identifier, looseText, pageUrl, toJsonAmount } from "../wire-values.ts";

export const qvapaySettings = z.object({
  app_id: credential,
  app_secret: credential,
  base_url: baseUrl.default("https://qvapay.com/api/v2"),
});

const NOTICE_WINDOW_SECONDS = 300;

const transaction = z.object({ status: z.string(), amount: decimalAmount });
const noticeBody = transaction.extend({ transaction_uuid: identifier, remote_id: looseText });
const invoiceReply = z.object({ transaction_uuid: identifier, url: pageUrl });
const errorReply = z.object({ error: z.string() });

function statusOf(id: string, { status, amount }: z.output<typeof transaction>): ChargeStatus {
  if (status === "paid") return { state: "paid", receipts: [{ id, amount, currency: "USD" }] };
  return { state: status === "cancelled" ? "failed" : "pending" };
}

export function createQvapay(
  settings: z.output<typeof qvapaySettings>,
  { now, timeoutMs }: AdapterContext,
): Gateway {
  const endpoint = { name: "QvaPay", baseUrl: settings.base_url, timeoutMs };
  const post = (path: string, body: object) =>
    send(endpoint, {
      method: "POST",
      path,
      body,
      headers: { "app-id": settings.app_id, "app-secret": settings.app_secret },
    });

  return {
    currencies: GATEWAY_CURRENCIES.qvapay,
    minimumAmount: 1,
    // An invoice is given no expiry, so it gets QvaPay's default.
    payableAfterExpiry: 30 * DAY,
    acknowledgement: {},

    /** An invoice takes no return address: the merchant sets one for the whole app, at QvaPay. */
    async start(request) {
      const reply = await post("/create_invoice", {
        amount: toJsonAmount(request.amount),
        description: clip(request.description, 255),
        remote_id: request.externalId,
        webhook: request.noticeUrl,
      });
      const { transaction_uuid, url } = readReply(endpoint, reply, invoiceReply);
      return { gatewayId: transaction_uuid, next: { url } };
    },

    async check({ gatewayId }) {
      const reply = await post(`/transactions/${gatewayId}`, {});
      if (reply.status === 404 && errorReply.safeParse(reply.body).success) return { state: "failed" };
      return statusOf(gatewayId, readReply(endpoint, reply, z.object({ transaction })).transaction);
    },

    readNotice({ body, headers }, { gatewayId, externalId }) {
      const expected = `sha256=${createHmac("sha256", settings.app_secret).update(body).digest("hex")}`;
      const age = Math.floor(now().getTime() / 1000) - Number(headers.get("x-qvapay-timestamp"));
      const isFresh = Math.abs(age) <= NOTICE_WINDOW_SECONDS;
      if (!tokensMatch(expected, headers.get("x-qvapay-signature") ?? "") || !isFresh) return "forged";
      const notice = noticeBody.safeParse(parseJson(body)).data;
      if (notice?.transaction_uuid !== gatewayId || notice.remote_id !== externalId) return "forged";
      return statusOf(gatewayId, notice);
    },
  };
}
