import type { ClaimInput, OrderClaims } from "#contract/claims.ts";
import { fitsUnit, showQuantity, toThousandths } from "#domain/catalog/quantity.ts";
import { isOpenClaim, unclaimedOf } from "#domain/orders/claims.ts";
import { MAX_CLAIMS_ON_LINE } from "#domain/store/limits.ts";
import { inLanguage, type Language, type Localized } from "#domain/text/language.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { soldAsMessages } from "#server/catalog/products/sold-as-messages.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { mailMerchants } from "#server/terms/settings/merchants.ts";
import { loadSettings } from "#server/terms/settings/row.ts";
import { amendMessages } from "../amending/messages.ts";
import { addClaim } from "../records/claims.ts";
import type { ClaimRow, OrderLineRow, OrderRow } from "../records/tables.ts";
import { lockOrder, orderTopic } from "../records/write.ts";
import { presentItem } from "../views/amendment-text.ts";
import { readLines } from "../views/parts.ts";
import { claimMessages, NEW_CLAIM } from "./messages.ts";
import { claimsOf, type FoundClaim, presentClaim } from "./present.ts";

/** Why the order takes no claim now, if it takes none. */
export async function whyNoClaims(db: Db, order: OrderRow, now: Date): Promise<Localized | null> {
  const { state, claimsUntil, eraseWhenClosed } = order;
  if (state !== "delivered") return claimMessages.notDelivered;
  if (!claimsUntil || eraseWhenClosed || (await loadSettings(db)).claimDays === 0)
    return claimMessages.notTaken;
  return havanaDay(now) > claimsUntil ? claimMessages.tooLate(claimsUntil) : null;
}

function whyNotOnLine(line: OrderLineRow, claims: ClaimRow[], language: Language): Localized | null {
  const own = claims.filter(({ lineId }) => lineId === line.id);
  const name = inLanguage(line.name, language);
  if (own.some(isOpenClaim)) return claimMessages.alreadyOpen(name);
  if (unclaimedOf(line, own) <= 0) return claimMessages.nothingLeft(name);
  return own.length >= MAX_CLAIMS_ON_LINE ? claimMessages.tooMany(name) : null;
}

export async function claimableLines(
  db: Db,
  order: OrderRow,
  claims: ClaimRow[],
  language: Language,
): Promise<OrderClaims["lines"]> {
  return (await readLines(db, [order.id]))(order.id)
    .filter((line) => !whyNotOnLine(line, claims, language))
    .map((line) => ({
      id: line.id,
      ...presentItem({ ...line, quantity: unclaimedOf(line, claims) }, language),
    }));
}

function isRepeatOf(claim: ClaimRow, { line_id, quantity, problem, text }: ClaimInput): boolean {
  const isAsMuch = quantity === undefined || toThousandths(quantity) === claim.quantity;
  return claim.lineId === line_id && isAsMuch && claim.problem === problem && claim.text === (text ?? null);
}

function tellOfClaim(tx: Db, services: Services, claim: FoundClaim): Promise<void> {
  return mailMerchants(tx, services, (language) => ({
    topic: orderTopic(claim.orderId),
    subject: NEW_CLAIM.subject(claim.order.reference)[language],
    paragraphs: [
      NEW_CLAIM.text[language],
      presentClaim(claim, language).summary,
      ...(claim.text ? [claim.text] : []),
    ],
    action: {
      label: NEW_CLAIM.action[language],
      url: `${services.config.publicUrl}/admin/claims/${claim.id}`,
    },
  }));
}

export function reportClaim(
  services: Services,
  orderId: number,
  input: ClaimInput,
  language: Language,
): Promise<FoundClaim> {
  const { line_id: lineId, problem, text } = input;
  if (problem === "other" && !text) throw fieldRefusal("text", claimMessages.needsWords);
  return services.db.transaction(async (tx) => {
    const order = await lockOrder(tx, orderId);
    const claims = await claimsOf(tx, [orderId]);
    const earlier = claims.findLast((claim) => isRepeatOf(claim, input));
    if (earlier && isOpenClaim(earlier)) return earlier;
    const createdAt = services.now();
    const refusal = earlier ? claimMessages.repeated : await whyNoClaims(tx, order, createdAt);
    if (refusal) throw new Refusal(409, refusal);

    const line = (await readLines(tx, [orderId]))(orderId).find(({ id }) => id === lineId);
    if (!line) throw fieldRefusal("line_id", amendMessages.unknownLine);
    const obstacle = whyNotOnLine(line, claims, language);
    if (obstacle) throw new Refusal(409, obstacle);
    const { name, unit } = line;
    const most = unclaimedOf(line, claims);
    const quantity = input.quantity === undefined ? most : toThousandths(input.quantity);
    if (quantity > most)
      throw fieldRefusal(
        "quantity",
        claimMessages.tooMuch(inLanguage(name, language), showQuantity(most, unit)),
      );
    if (!fitsUnit(quantity, unit))
      throw fieldRefusal("quantity", soldAsMessages.notWhole(inLanguage(name, language), quantity));

    const added = await addClaim(tx, { orderId, lineId, name, unit, quantity, problem, text, createdAt });
    const claim = { ...added, order, replacement: null };
    await tellOfClaim(tx, services, claim);
    return claim;
  });
}
