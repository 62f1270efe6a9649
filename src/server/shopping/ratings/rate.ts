import { and, desc, eq, inArray, or } from "drizzle-orm";
import type { RatableProduct, RatingInput } from "#contract/ratings.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import { withContents } from "#server/catalog/products/sellable.ts";
import { products } from "#server/catalog/products/tables.ts";
import { lockProducts } from "#server/catalog/products/write.ts";
import { presentSummary } from "#server/catalog/shelf/present.ts";
import { BUYER_EMAIL, type OrderRow, orderLines, orders } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { ratingMessages } from "./messages.ts";
import { ratings } from "./tables.ts";

type BuyerRating = typeof ratings.$inferSelect & { isChangeable: boolean };

async function ratableProducts(db: Db, order: OrderRow): Promise<Sellable[]> {
  if (order.state !== "delivered") throw new Refusal(409, ratingMessages.notDelivered);
  if (!order.buyer || order.eraseWhenClosed) throw new Refusal(409, ratingMessages.buyerErased);
  const rows = await db
    .select({ product: products })
    .from(orderLines)
    .innerJoin(products, eq(products.id, orderLines.productId))
    .where(and(eq(orderLines.orderId, order.id), eq(products.isPublished, true)))
    .orderBy(orderLines.id);
  // An amended order may have a product on two lines.
  return withContents(db, [...new Map(rows.map(({ product }) => [product.id, product])).values()]);
}

/**
 * Two orders have the same buyer when they share an account or a buyer's email, or a phone for want of one.
 * Anyone can type those, so a rating is open only to the order that gave it, and to those placed from its account.
 */
async function buyerRatings(db: Db, order: OrderRow, productIds: number[]): Promise<BuyerRating[]> {
  const isSameBuyer = or(
    order.buyer?.email
      ? eq(BUYER_EMAIL, order.buyer.email)
      : eq(orders.customerPhone, order.buyer?.phone ?? ""),
    order.userId === null ? undefined : eq(orders.userId, order.userId),
  );
  const rows = await db
    .select({ rating: ratings, userId: orders.userId })
    .from(ratings)
    .innerJoin(orders, eq(orders.id, ratings.orderId))
    .where(and(inArray(ratings.productId, productIds), isSameBuyer))
    .orderBy(desc(ratings.ratedAt));
  return rows.map(({ rating, userId }) => ({
    ...rating,
    isChangeable:
      rating.orderId === order.id || (userId !== null && userId === order.userId && !order.isJoined),
  }));
}

export async function listRatable(db: Db, order: OrderRow, terms: VisitorTerms): Promise<RatableProduct[]> {
  const bought = await ratableProducts(db, order);
  const given = await buyerRatings(
    db,
    order,
    bought.map(({ id }) => id),
  );
  return bought.map((product) => {
    const { id, slug, name, images, emblem } = presentSummary(product, terms);
    const own = given.find(({ productId, isChangeable }) => productId === id && isChangeable);
    return {
      product: { id, slug, name, images, emblem },
      stars: own?.stars ?? null,
      comment: own?.comment ?? null,
    };
  });
}

/** Replaces what the buyer said of the product before, through this order or another. */
export function rateProduct(db: Db, order: OrderRow, input: RatingInput, now: Date): Promise<void> {
  const { product_id: productId, stars, comment } = input;
  return db.transaction(async (tx) => {
    const bought = await ratableProducts(tx, order);
    if (!bought.some(({ id }) => id === productId))
      throw fieldRefusal("product_id", ratingMessages.notInOrder);

    await lockProducts(tx, [productId]);
    const earlier = await buyerRatings(tx, order, [productId]);
    const replaced = earlier.filter(({ isChangeable }) => isChangeable);
    if (earlier.length > 0 && replaced.length === 0) throw new Refusal(409, ratingMessages.ratedElsewhere);

    const replacedIds = replaced.map(({ id }) => id);
    await tx.delete(ratings).where(inArray(ratings.id, replacedIds));
    // Rating again is no way round the merchant's decision.
    const isHidden = replaced.some((rating) => rating.isHidden);
    await tx.insert(ratings).values({ productId, orderId: order.id, stars, comment, isHidden, ratedAt: now });
  });
}
