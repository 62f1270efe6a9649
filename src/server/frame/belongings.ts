import { type CartLine, readCartsOf } from "../cart/lines.ts";
import type { Db } from "../platform/database/database.ts";
import { sharedRead } from "../platform/database/shared-read.ts";
import { oncePer } from "../platform/memo.ts";
import { readWishlistsOf } from "../wishlist/wishes.ts";

const readerOn = oncePer((db: Db) =>
  sharedRead((owners: string[]) => Promise.all([readCartsOf(db, owners), readWishlistsOf(db, owners)])),
);

/** A visitor's cart and wishes. Pages that are asked for together share the two queries. */
export async function readBelongings(
  db: Db,
  owner: string,
): Promise<{ lines: CartLine[]; wishedIds: number[] }> {
  const [cartOf, wishlistOf] = await readerOn(db)(owner);
  return { lines: cartOf(owner), wishedIds: wishlistOf(owner) };
}
