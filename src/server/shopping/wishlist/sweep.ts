import { and, like, lt } from "drizzle-orm";
import { COOKIE_LIFETIME_SECONDS } from "#domain/store/cookies.ts";
import { guestOwner } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { wishes } from "./tables.ts";

/** By then the guest's cookie has expired, so nobody can reach the wishes. */
export async function sweepGuestWishes({ db, now }: Services): Promise<void> {
  const limit = new Date(now().getTime() - COOKIE_LIFETIME_SECONDS * 1000);
  await db.delete(wishes).where(and(like(wishes.owner, guestOwner("%")), lt(wishes.createdAt, limit)));
}
