import { eq, getTableColumns, inArray, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Claim } from "#contract/orders.ts";
import { showLine } from "#domain/catalog/quantity.ts";
import { codePath } from "#domain/money/codes.ts";
import { formatTotal } from "#domain/money/money.ts";
import { CLAIM_PROBLEM_NAMES } from "#domain/orders/claims.ts";
import type { Language, Localized } from "#domain/text/language.ts";
import type { Db } from "#server/platform/database/database.ts";
import { type ListedPicture, listPictures } from "../records/pictures.ts";
import { type ClaimRow, type OrderRow, orderClaims, orders } from "../records/tables.ts";
import { presentItem } from "../views/amendment-text.ts";
import { orderPath } from "../views/present.ts";
import { downloadPictures } from "../views/private-pictures.ts";
import { OUTCOMES } from "./messages.ts";
import { type Voucher, vouchersOf } from "./vouchers.ts";

export type FoundClaim = ClaimRow & { order: OrderRow; replacement: OrderRow | null; voucher?: Voucher };

const replacements = alias(orders, "replacements");

/** Oldest first. */
export async function findClaims(db: Db, where: SQL): Promise<FoundClaim[]> {
  const rows = await db
    .select({ claim: getTableColumns(orderClaims), order: orders, replacement: replacements })
    .from(orderClaims)
    .innerJoin(orders, eq(orders.id, orderClaims.orderId))
    .leftJoin(replacements, eq(replacements.id, orderClaims.replacementId))
    .where(where)
    .orderBy(orderClaims.id);
  const vouchers = await vouchersOf(db, rows);
  return rows.map(({ claim, ...itsOrders }) => ({ ...claim, ...itsOrders, voucher: vouchers.get(claim.id) }));
}

export function claimsOf(db: Db, orderIds: number[]): Promise<FoundClaim[]> {
  return findClaims(db, inArray(orderClaims.orderId, orderIds));
}

function outcomeOf({ answer, amount, reason, order, replacement, voucher }: FoundClaim): Localized {
  switch (answer) {
    case null:
      return replacement ? OUTCOMES.reopened : OUTCOMES.open;
    case "refund":
      return OUTCOMES.refund(formatTotal(amount ?? 0, order.currency));
    case "replacement":
      return OUTCOMES.replacement(replacement?.reference ?? "", replacement?.deliveryDay);
    case "voucher":
      return voucher && !voucher.isUsed
        ? OUTCOMES.voucher(voucher.worth, voucher.code)
        : OUTCOMES.usedVoucher;
    case "refusal":
      return OUTCOMES.refusal(reason);
  }
}

export function presentClaim(claim: FoundClaim, language: Language): Claim {
  const { id, problem, text, answer, replacement, voucher } = claim;
  const item = presentItem(claim, language);
  return {
    ...{ id, item, problem, text, answer },
    at: claim.createdAt.toISOString(),
    amount: claim.amount ?? undefined,
    summary: `${showLine(item)}: ${CLAIM_PROBLEM_NAMES[problem][language].toLowerCase()}`,
    outcome: outcomeOf(claim)[language],
    replacement:
      replacement && answer === "replacement"
        ? { id: replacement.id, reference: replacement.reference, order_url: orderPath(replacement) }
        : undefined,
    voucher: voucher && !voucher.isUsed ? { code: voucher.code, url: codePath(voucher.code) } : undefined,
  };
}

export async function picturesOfClaim(db: Db, claim: ClaimRow): Promise<ListedPicture[]> {
  return (await listPictures(db, [claim.orderId], "claim")).filter(({ claimId }) => claimId === claim.id);
}

export async function claimsForDownload(db: Db, order: OrderRow, language: Language): Promise<object[]> {
  const described = [];
  for (const claim of await claimsOf(db, [order.id])) {
    const pictures = await downloadPictures(db, await picturesOfClaim(db, claim));
    described.push({ ...presentClaim(claim, language), replacement: claim.replacement?.reference, pictures });
  }
  return described;
}
