import { eq, inArray, type SQL } from "drizzle-orm";
import { inLanguage } from "#domain/text/language.ts";
import { products } from "#server/catalog/products/tables.ts";
import { orders } from "#server/orders/records/tables.ts";
import type { OrderWatcher } from "#server/orders/records/watchers.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import type { UserDataPart } from "#server/people/accounts/user-data.ts";
import type { Db } from "#server/platform/database/database.ts";
import { ratings } from "./tables.ts";

function givenBy(db: Db, user: UserRow): SQL {
  return inArray(
    ratings.orderId,
    db.select({ id: orders.id }).from(orders).where(eq(orders.userId, user.id)),
  );
}

export const ratingData: UserDataPart = {
  name: "ratings",
  async collect(db, user) {
    const { stars, comment, ratedAt } = ratings;
    const rows = await db
      .select({ product_id: products.id, name: products.name, stars, comment, rated_at: ratedAt })
      .from(ratings)
      .innerJoin(products, eq(products.id, ratings.productId))
      .where(givenBy(db, user))
      .orderBy(ratings.id);
    return rows.map((row) => ({ ...row, name: inLanguage(row.name, user.language) }));
  },
  /** The stars say nothing of who gave them, and stay in the average. */
  async erase(tx, user) {
    await tx.update(ratings).set({ comment: null }).where(givenBy(tx, user));
  },
};

export const ratingWatcher: OrderWatcher = {
  async erasing(tx, _, order) {
    await tx.update(ratings).set({ comment: null }).where(eq(ratings.orderId, order.id));
  },
};
