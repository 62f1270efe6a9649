import { eq } from "drizzle-orm";
import { DAY, inSeconds } from "#domain/time/durations.ts";
import { joinGuestOrders } from "#server/orders/records/write.ts";
import { requireUser } from "#server/people/accounts/access.ts";
import type { Db } from "#server/platform/database/database.ts";
import { enforceLimit, type Limit } from "#server/platform/http/rate-limit.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { isToken, tokensMatch } from "#server/platform/tokens.ts";
import { reminderMessages } from "./messages.ts";
import { findReminders, type Reminded } from "./reminders.ts";
import { basketReminders } from "./tables.ts";

/** A mail can be forwarded, so its link alone never shows who receives the basket. */

export interface OpenedBasket extends Reminded {
  /** The account's owner, or the guest's browser that asked for the reminder or has given the ID number. */
  isBuyer: boolean;
}

export async function openBasket(db: Db, token: string, visitor: Visitor): Promise<OpenedBasket> {
  if (visitor.user) await joinGuestOrders(db, visitor.user);
  const [found] = isToken(token) ? await findReminders(db, eq(basketReminders.basketToken, token)) : [];
  if (!found) throw new Refusal(404, reminderMessages.deadLink);
  const { userId } = found.order;
  if (userId && requireUser(visitor).id !== userId) throw new Refusal(403, reminderMessages.otherAccount);
  return { ...found, isBuyer: userId !== null || found.reminder.guest === visitor.owner };
}

/** A number that the buyer was never shown must not be confirmed, and an account takes no guest's details. */
export function identifierToAsk({ order: { beneficiary } }: Reminded, { user }: Visitor): string | undefined {
  return (!user && !beneficiary?.isCopied && beneficiary?.identifier) || undefined;
}

/** For each reminder. */
const GUESSES: Limit = { name: "basket-identifier", max: 5, seconds: inSeconds(DAY) };

export async function proveBuyer(
  services: Services,
  basket: OpenedBasket,
  visitor: Visitor,
  typed: string,
): Promise<void> {
  if (basket.isBuyer) return;
  const { id } = basket.reminder;
  const identifier = identifierToAsk(basket, visitor);
  if (!identifier) throw new Refusal(403, reminderMessages.notTheBuyer);
  await enforceLimit(services, GUESSES, String(id));
  if (!tokensMatch(typed, identifier)) throw fieldRefusal("beneficiary_ci", reminderMessages.wrongIdentifier);
  await services.db.update(basketReminders).set({ guest: visitor.owner }).where(eq(basketReminders.id, id));
}
