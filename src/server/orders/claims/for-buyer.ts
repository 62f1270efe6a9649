import type { Context } from "hono";
import type { OrderClaims } from "#contract/claims.ts";
import type { Claim, LinkedOrder } from "#contract/orders.ts";
import { isOpenClaim } from "#domain/orders/claims.ts";
import type { Environment } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { listPictures } from "../records/pictures.ts";
import type { OrderRow } from "../records/tables.ts";
import { hidingLink, isOwnOrder } from "../views/access.ts";
import { buyerPictureUrl } from "../views/private-pictures.ts";
import { OUTCOMES } from "./messages.ts";
import { claimsOf, type FoundClaim, presentClaim } from "./present.ts";
import { claimableLines, whyNoClaims } from "./report.ts";

/** A replacement's private link is kept from the pages just as its order's is. */
export function claimForBuyer(c: Context<Environment>, claim: FoundClaim): Claim {
  // The store keeps words that are to be erased only in order to answer them.
  const shown = claim.order.eraseWhenClosed ? { ...claim, text: null } : claim;
  const { visitor } = c.var;
  const presented = presentClaim(shown, visitor.language);
  // A voucher is money, and an account's link may have been passed around.
  const isWithheld = presented.voucher && claim.order.userId && !isOwnOrder(claim.order, visitor);
  const withheld = isWithheld && { voucher: undefined, outcome: OUTCOMES.withheldVoucher[visitor.language] };
  return hidingLink(c, claim.replacement ?? undefined, { ...presented, ...withheld });
}

export async function describeClaims(
  c: Context<Environment>,
  { db, now }: Services,
  order: OrderRow,
): Promise<OrderClaims> {
  const { language } = c.var.visitor;
  const claims = await claimsOf(db, [order.id]);
  const pictures = order.eraseWhenClosed ? [] : await listPictures(db, [order.id], "claim");
  const refusal = await whyNoClaims(db, order, now());
  return hidingLink(c, order, {
    data: claims.map((claim) => ({
      ...claimForBuyer(c, claim),
      pictures: pictures
        .filter(({ claimId }) => claimId === claim.id)
        .map((each) => buyerPictureUrl(order, each)),
      takes_pictures: isOpenClaim(claim) && !order.eraseWhenClosed,
    })),
    reference: order.reference,
    until: order.claimsUntil ?? undefined,
    lines: refusal ? [] : await claimableLines(db, order, claims, language),
    refusal: refusal?.[language],
  });
}

/** What an order's page says of claims. */
export async function claimsOnOrder(
  c: Context<Environment>,
  { db, now }: Services,
  order: OrderRow,
): Promise<Pick<LinkedOrder, "claims" | "claim_until">> {
  const claims = order.state === "pending" ? [] : await claimsOf(db, [order.id]);
  return {
    claims: claims.length > 0 ? claims.map((claim) => claimForBuyer(c, claim)) : undefined,
    claim_until: (await whyNoClaims(db, order, now())) ? undefined : (order.claimsUntil ?? undefined),
  };
}
