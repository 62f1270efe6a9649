import { and, like, lt } from "drizzle-orm";
import { DAY } from "#domain/time/durations.ts";
import { guestOwner } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { carts } from "./tables.ts";

const KEPT_MILLISECONDS = 90 * DAY;

/** An account's cart stays: there is only one for each. */
export async function sweepGuestCarts({ db, now }: Services): Promise<void> {
  const limit = new Date(now().getTime() - KEPT_MILLISECONDS);
  await db.delete(carts).where(and(like(carts.owner, guestOwner("%")), lt(carts.updatedAt, limit)));
}
