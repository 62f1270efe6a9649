import { asc, desc, eq, inArray, not } from "drizzle-orm";
import type { AdminClaim, ClaimQuery, ListedClaim } from "#contract/admin/claims.ts";
import type { Page } from "#contract/envelopes.ts";
import { isOpenClaim } from "#domain/orders/claims.ts";
import type { Language } from "#domain/text/language.ts";
import { describeForMerchant } from "#server/orders/admin/views.ts";
import { claimMessages } from "#server/orders/claims/messages.ts";
import { type FoundClaim, findClaims, picturesOfClaim, presentClaim } from "#server/orders/claims/present.ts";
import { awaitsAnswer } from "#server/orders/records/claims.ts";
import { orderClaims } from "#server/orders/records/tables.ts";
import { lockOrder } from "#server/orders/records/write.ts";
import { staffPictureUrl } from "#server/orders/views/private-pictures.ts";
import { fullName } from "#server/people/accounts/present.ts";
import type { Db } from "#server/platform/database/database.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { holdMainCurrency } from "#server/terms/currencies/board.ts";
import { quoteRefund } from "./refund.ts";
import { quoteVoucher } from "./voucher.ts";

const PAGE_SIZE = 25;

export async function readClaim(db: Db, id: number): Promise<FoundClaim> {
  const [claim] = await findClaims(db, eq(orderClaims.id, id));
  if (!claim) throw new Refusal(404, claimMessages.notFound);
  return claim;
}

/** Under the order's lock, so that the refund's figures are those of the order's `version`. */
export function describeClaim(
  db: Db,
  id: number,
  language: Language,
  already_refunded = false,
): Promise<AdminClaim> {
  return db.transaction(async (tx) => {
    await holdMainCurrency(tx);
    await lockOrder(tx, (await readClaim(tx, id)).orderId);
    const claim = await readClaim(tx, id);
    const refund = isOpenClaim(claim) ? await quoteRefund(tx, claim, { already_refunded }, language) : null;
    return {
      ...presentClaim(claim, language),
      pictures: (await picturesOfClaim(tx, claim)).map(staffPictureUrl),
      is_reopened: isOpenClaim(claim) && claim.replacementId !== null,
      answered_by: claim.answeredBy,
      answered_at: claim.answeredAt?.toISOString() ?? null,
      order: await describeForMerchant(tx, claim.orderId, language),
      refund,
      proposed_voucher: isOpenClaim(claim) ? await quoteVoucher(tx, claim, refund, language) : null,
    };
  });
}

export async function listClaims(db: Db, query: ClaimQuery, language: Language): Promise<Page<ListedClaim>> {
  const isOpen = query.state !== "answered";
  const wanted = isOpen ? awaitsAnswer : not(awaitsAnswer);
  const window = pageWindow(query, PAGE_SIZE);
  const onPage = db
    .select({ id: orderClaims.id })
    .from(orderClaims)
    .where(wanted)
    .orderBy((isOpen ? asc : desc)(orderClaims.id))
    .limit(window.limit)
    .offset(window.offset);
  const listed = (await findClaims(db, inArray(orderClaims.id, onPage))).map((claim) => {
    const { id, reference, buyer } = claim.order;
    return {
      ...presentClaim(claim, language),
      order: { id, reference, buyer_name: buyer && fullName(buyer) },
    };
  });
  return toPage(isOpen ? listed : listed.reverse(), await db.$count(orderClaims, wanted), window, language);
}
