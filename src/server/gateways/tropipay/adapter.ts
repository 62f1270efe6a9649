import { createHash } from "node:crypto";
import { z } from "zod";
import { DAY } from "#domain/durations.ts";
import { havanaDay } from "#domain/havana-time.ts";
import { GATEWAY_CURRENCIES } from "#domain/payment-setup.ts";
import { tokensMatch } from "../../platform/tokens.ts";
import { withAccessToken } from "../access-tokens.ts";
import { type AdapterContext, baseUrl, credential } from "../adapter.ts";
import { parseJson, readReply } from "../connection.ts";
import type { ChargeStatus, Gateway, Receipt } from "../gateway.ts";
import { clip, identifier, looseText, pageUrl, wholeNumber } from "../wire-values.ts";

export const tropipaySettings = z.object({
  client_id: credential,
  client_secret: credential,
  base_url: baseUrl.default("https://www.tropipay.com/api/v3"),
});
type Settings = z.output<typeof tropipaySettings>;

const PAGE_SIZE = 50;
const MAX_PAGES = 4;
const COMPLETED_STATES = ["completed", "3"];
const FAILED_STATES = ["failed", "cancelled", "4"];

/** A payment, in a notice or in the account's list. Its `reference` is not always the store's, so it is not read. */
const movement = z.object({
  bankOrderCode: identifier,
  originalCurrencyAmount: wholeNumber.pipe(z.number().positive()),
  state: looseText.nullish(),
  paymentcardId: z.string().nullish(),
  paymentcard: z.object({ id: z.string().nullish(), currency: z.string().nullish() }).nullish(),
  signaturev3: z.string().nullish(),
  signatureV3: z.string().nullish(),
  signaturev2: z.string().nullish(),
});
type Movement = z.output<typeof movement>;

const noticeBody = z.object({ status: z.enum(["OK", "KO"]), data: movement });
const linkReply = z.object({ id: identifier, shortUrl: pageUrl });
const errorReply = z.object({ error: z.object({}) });
// The list also holds withdrawals and transfers, which have other shapes.
const movementsReply = z.object({ rows: z.array(movement.nullable().catch(null)) });

const hex = (algorithm: string, text: string): string => createHash(algorithm).update(text).digest("hex");

function isSigned(data: Movement, { client_id, client_secret }: Settings): boolean {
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

function belongsTo(linkId: string, { paymentcardId, paymentcard }: Movement): boolean {
  return (paymentcardId ?? paymentcard?.id) === linkId;
}

/** The bank's code is the one name that the signature covers. The amount is in the link's currency. */
function receiptOf(data: Movement, linkCurrency: string): Receipt {
  return {
    id: data.bankOrderCode,
    amount: data.originalCurrencyAmount,
    currency: data.paymentcard?.currency ?? linkCurrency,
  };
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

  /** No filter is known to find a link's payments, so the latest movements are read until one was completed. */
  async function statusFromMovements(linkId: string, currency: string): Promise<ChargeStatus> {
    const own: Movement[] = [];
    for (let page = 0; page < MAX_PAGES; page++) {
      const path = `/movements/?limit=${PAGE_SIZE}&offset=${page * PAGE_SIZE}`;
      const { rows } = readReply(endpoint, await call({ method: "GET", path }), movementsReply);
      own.push(...rows.filter((row): row is Movement => row !== null && belongsTo(linkId, row)));
      const completed = own.filter(({ state }) => COMPLETED_STATES.includes(state ?? ""));
      if (completed.length > 0)
        return { state: "paid", receipts: completed.map((row) => receiptOf(row, currency)) };
      if (rows.length < PAGE_SIZE) break;
    }
    const hasFailed = own.length > 0 && own.every(({ state }) => FAILED_STATES.includes(state ?? ""));
    return { state: hasFailed ? "failed" : "pending" };
  }

  return {
    currencies: GATEWAY_CURRENCIES.tropipay,
    minimumAmount: 100,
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
        reasonId: 4,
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

    async check({ gatewayId, currency }) {
      const status = await statusFromMovements(gatewayId, currency);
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
