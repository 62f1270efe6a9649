import { eq } from "drizzle-orm";
import { inLanguage } from "#domain/text/language.ts";
import { products } from "#server/catalog/products/tables.ts";
import type { UserDataPart } from "#server/people/accounts/user-data.ts";
import { userOwner } from "#server/platform/http/visitor.ts";
import { wishes } from "./tables.ts";
import { uniteWishlists } from "./wishes.ts";

export const wishlistData: UserDataPart = {
  name: "wishlist",
  async collect(db, user) {
    const rows = await db
      .select({ product_id: products.id, name: products.name, added_at: wishes.createdAt })
      .from(wishes)
      .innerJoin(products, eq(products.id, wishes.productId))
      .where(eq(wishes.owner, userOwner(user)))
      .orderBy(wishes.id);
    return rows.map((row) => ({ ...row, name: inLanguage(row.name, user.language) }));
  },
  async erase(tx, user) {
    await tx.delete(wishes).where(eq(wishes.owner, userOwner(user)));
  },
  adoptGuest: (tx, guestOwner, user) => uniteWishlists(tx, guestOwner, userOwner(user)),
};
