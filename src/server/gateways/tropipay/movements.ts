import { z } from "zod";
import { DAY } from "#domain/time/durations.ts";
import { type Endpoint, readReply, type Send } from "../connection.ts";
import { type ChargeStatus, GatewayFailure, type Receipt } from "../gateway.ts";
import { identifier, looseText, wholeNumber } from "../wire-values.ts";

const PAGE_SIZE = 50;
/** Only so that a list with no end, or with no dates, is not read for ever. */
const MAX_PAGES = 100;
/** The store's clock and TropiPay's may differ. */
const CLOCK_MARGIN = DAY;
/** 3 is "paid" and 5 is "pending in", which is what TropiPay's own example of a good payment has. */
const PAID_STATES = ["completed", "3", "5"];
/** 4 is "error" and 6 is "cancelled". */
const FAILED_STATES = ["failed", "cancelled", "4", "6"];

/** A payment, in a notice or in the account's list. Its `reference` is not always the store's, so it is not read. */
export const movement = z.object({
  bankOrderCode: identifier,
  originalCurrencyAmount: wholeNumber.pipe(z.number().positive()),
  paymentcardId: z.string().nullish(),
  /** The link, or only its id. */
  paymentcard: z
    .preprocess(
      (link) => (typeof link === "string" ? { id: link } : link),
      z.object({ id: z.string().nullish(), currency: z.string().nullish() }),
    )
    .nullish(),
});
type Movement = z.output<typeof movement>;

/** A refund or a fee may name the link too. A debit's amount is negative, and a refund's code starts with DEV. */
const listedPayment = movement
  .extend({ state: looseText, amount: looseText.nullish() })
  .refine(({ amount, bankOrderCode }) => !amount?.startsWith("-") && !bankOrderCode.startsWith("DEV"));
// The list also holds withdrawals and transfers, which have other shapes.
const movementsReply = z.object({ rows: z.array(z.unknown()) });
const dated = z.object({ createdAt: z.string().transform(Date.parse) });

export function belongsTo(linkId: string, { paymentcardId, paymentcard }: Movement): boolean {
  return (paymentcardId ?? paymentcard?.id) === linkId;
}

/** The bank's code is the one name that the signature covers. The amount is in the link's currency. */
export function receiptOf(data: Movement, linkCurrency: string): Receipt {
  return {
    id: data.bankOrderCode,
    amount: data.originalCurrencyAmount,
    currency: data.paymentcard?.currency ?? linkCurrency,
  };
}

async function readPage(endpoint: Endpoint, call: Send, page: number): Promise<unknown[]> {
  const reply = await call({
    method: "GET",
    path: `/movements/?limit=${PAGE_SIZE}&offset=${page * PAGE_SIZE}`,
  });
  // `call` has already renewed an expired token, so a 401 is not about that.
  if (reply.status === 401 || reply.status === 403) {
    throw new GatewayFailure(
      `TropiPay answered HTTP ${reply.status} to listing movements. Give its credentials the permission ALLOW_GET_MOVEMENT_LIST.`,
    );
  }
  return readReply(endpoint, reply, movementsReply).rows;
}

/** No filter is known to find a link's payments, so the account's movements are read back to when it was made. */
export async function statusFromMovements(
  endpoint: Endpoint,
  call: Send,
  link: { gatewayId: string; currency: string; createdAt: Date },
): Promise<ChargeStatus> {
  const own: z.output<typeof listedPayment>[] = [];
  for (let page = 0; page < MAX_PAGES; page++) {
    const rows = await readPage(endpoint, call, page);
    const payments = rows.flatMap((row) => listedPayment.safeParse(row).data ?? []);
    own.push(...payments.filter((payment) => belongsTo(link.gatewayId, payment)));
    const paid = own.filter(({ state }) => PAID_STATES.includes(state));
    if (paid.length > 0) return { state: "paid", receipts: paid.map((row) => receiptOf(row, link.currency)) };

    const oldest = dated.safeParse(rows.at(-1)).data?.createdAt ?? Infinity;
    if (rows.length < PAGE_SIZE || oldest < link.createdAt.getTime() - CLOCK_MARGIN) {
      const hasFailed = own.length > 0 && own.every(({ state }) => FAILED_STATES.includes(state));
      return { state: hasFailed ? "failed" : "pending" };
    }
  }
  throw new GatewayFailure("TropiPay has too many movements since this link was made to search them all.");
}
