import { and, eq, inArray, like, lt, type SQL, sql } from "drizzle-orm";
import { COOKIE_LIFETIME_SECONDS } from "#domain/store/cookies.ts";
import { MAX_WISHES } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";
import { catalogMessages } from "#server/catalog/products/messages.ts";
import { products } from "#server/catalog/products/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { preparedSql, slot } from "#server/platform/database/prepared.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { guestOwner } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { wishes } from "./tables.ts";

const wishlistMessages = {
  full: {
    es: `La lista de deseos admite ${MAX_WISHES} productos como máximo. Quita alguno para añadir otro.`,
    en: `A wishlist holds at most ${MAX_WISHES} products. Remove one to add another.`,
  },
} satisfies Record<string, Localized>;

/** An array, the latest first. A product that is off sale is left out, takes no room, and shows again if it returns. */
export function wishedIdsOf(owner: SQL): SQL {
  return sql`array(select ${wishes.productId} from ${wishes} join ${products} on ${products.id} = ${wishes.productId}
    where ${wishes.owner} = ${owner} and ${products.isPublished} order by ${wishes.id} desc)`;
}

const selectWished = preparedSql<{ ids: number[] }>(sql`select ${wishedIdsOf(slot("owner"))} as ids`);

export async function readWishedIds(db: Db, owner: string): Promise<number[]> {
  return onlyRow(await selectWished(db, { owner })).ids;
}

/** A wishlist has no row of its own to lock, and two writers at once could pass its limit. */
async function lockWishlist(tx: Db, owner: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('wishes'), hashtext(${owner}))`);
}

export function addWish(db: Db, owner: string, productId: number, now: Date): Promise<void> {
  return db.transaction(async (tx) => {
    await lockWishlist(tx, owner);
    const [product] = await tx.select().from(products).where(eq(products.id, productId));
    if (!product?.isPublished) throw fieldRefusal("product_id", catalogMessages.unknownProduct);
    const wished = await readWishedIds(tx, owner);
    if (wished.includes(productId)) return;
    if (wished.length >= MAX_WISHES) throw fieldRefusal("product_id", wishlistMessages.full);
    await tx.insert(wishes).values({ owner, productId, createdAt: now });
  });
}

export async function removeWish(db: Db, owner: string, productId: number): Promise<void> {
  await db.delete(wishes).where(and(eq(wishes.owner, owner), eq(wishes.productId, productId)));
}

/** The account's wishes all stay, and the guest's latest fill the room that is left. */
export async function uniteWishlists(tx: Db, guestOwner: string, owner: string): Promise<void> {
  await lockWishlist(tx, owner);
  const kept = await readWishedIds(tx, owner);
  const adopted = (await readWishedIds(tx, guestOwner))
    .filter((id) => !kept.includes(id))
    .slice(0, Math.max(0, MAX_WISHES - kept.length));
  const isGuests = eq(wishes.owner, guestOwner);
  await tx
    .update(wishes)
    .set({ owner })
    .where(and(isGuests, inArray(wishes.productId, adopted)));
  await tx.delete(wishes).where(isGuests);
}

/** By then the guest's cookie has expired, so nobody can reach the wishes. */
export async function sweepGuestWishes({ db, now }: Services): Promise<void> {
  const limit = new Date(now().getTime() - COOKIE_LIFETIME_SECONDS * 1000);
  await db.delete(wishes).where(and(like(wishes.owner, guestOwner("%")), lt(wishes.createdAt, limit)));
}
