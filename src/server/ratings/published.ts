import { and, count, desc, eq, isNotNull, sum } from "drizzle-orm";
import type { BuyerComment, Rating } from "#contract/catalog.ts";
import type { TopRatedProduct } from "#contract/ratings.ts";
import { isInStock } from "#domain/listing.ts";
import { presentListed } from "../catalog/present.ts";
import type { Shelf } from "../catalog/shelf.ts";
import { orders } from "../orders/tables.ts";
import { type Db, onlyRow } from "../platform/database/database.ts";
import { ratings } from "./tables.ts";

/** What shoppers see of the ratings. */

const RECENT_COMMENTS = 6;
const TOP_RATED = { size: 4, minimumAverage: 4 };
/** Every product is ranked as if it also had these ratings, so that a single 5 does not lead. */
const PRIOR = { count: 5, stars: 3 };

interface Tally {
  count: number;
  stars: number;
}

const isShown = eq(ratings.isHidden, false);
const tally = { count: count(), stars: sum(ratings.stars).mapWith(Number) };

function presentRating({ count, stars }: Tally): Rating {
  return { average: Math.round((10 * stars) / count) / 10, count };
}

function weighedAverage({ count, stars }: Tally): number {
  return (stars + PRIOR.stars * PRIOR.count) / (count + PRIOR.count);
}

export async function ratingOf(db: Db, productId: number): Promise<Rating | null> {
  const rows = await db
    .select(tally)
    .from(ratings)
    .where(and(eq(ratings.productId, productId), isShown));
  return onlyRow(rows).count > 0 ? presentRating(onlyRow(rows)) : null;
}

export async function recentComments(db: Db, productId: number): Promise<BuyerComment[]> {
  const rows = await db
    .select({ rating: ratings, buyer: orders.buyer })
    .from(ratings)
    .innerJoin(orders, eq(orders.id, ratings.orderId))
    .where(
      and(eq(ratings.productId, productId), isShown, isNotNull(ratings.comment), isNotNull(orders.buyer)),
    )
    .orderBy(desc(ratings.ratedAt), desc(ratings.id))
    .limit(RECENT_COMMENTS);
  return rows.map(({ rating, buyer }) => ({
    id: rating.id,
    author: buyer?.name.split(" ")[0] ?? "",
    stars: rating.stars,
    text: rating.comment ?? "",
    rated_at: rating.ratedAt.toISOString(),
  }));
}

export async function topRated(db: Db, shelf: Shelf): Promise<TopRatedProduct[]> {
  const tallies = await db
    .select({ productId: ratings.productId, ...tally })
    .from(ratings)
    .where(isShown)
    .groupBy(ratings.productId)
    .orderBy(ratings.productId);
  return tallies
    .filter(({ count, stars }) => stars >= TOP_RATED.minimumAverage * count)
    .sort((a, b) => weighedAverage(b) - weighedAverage(a))
    .flatMap((row) => {
      const product = shelf.catalog.byId.get(row.productId);
      return product && isInStock(product) ? [{ product, rating: presentRating(row) }] : [];
    })
    .slice(0, TOP_RATED.size)
    .map(({ product, rating }) => ({ ...presentListed(product, shelf), rating }));
}
