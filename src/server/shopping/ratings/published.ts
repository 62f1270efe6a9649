import { count, eq, type SQL, sql, sum } from "drizzle-orm";
import type { Product, Rating } from "#contract/catalog.ts";
import type { TopRatedProduct } from "#contract/ratings.ts";
import { products } from "#server/catalog/products/tables.ts";
import { presentListed } from "#server/catalog/shelf/present.ts";
import type { Shelf } from "#server/catalog/shelf/snapshot.ts";
import { orders } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { firstInStock, keptRanking } from "../rankings/kept-ranking.ts";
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

export interface Reviews extends Tally {
  comments: { id: number; name: string; stars: number; text: string; ratedAt: string }[] | null;
}

const isShownHere = sql`${ratings.productId} = ${products.id} and not ${ratings.isHidden}`;

/** One row of `Reviews`, for the row of `products` that it is joined to. */
export const REVIEWS_OF_PRODUCT: SQL = sql`
  select count(*)::int as count, sum(${ratings.stars})::int as stars, (
    select json_agg(recent order by "ratedAt" desc, id desc) from (
      select ${ratings.id}, ${orders.buyer}->>'name' as name, ${ratings.stars}, ${ratings.comment} as text,
        ${ratings.ratedAt} as "ratedAt"
      from ${ratings} join ${orders} on ${orders.id} = ${ratings.orderId}
      where ${isShownHere} and ${ratings.comment} is not null and ${orders.buyer} is not null
      order by ${ratings.ratedAt} desc, ${ratings.id} desc limit ${sql.raw(String(RECENT_COMMENTS))}
    ) recent
  ) as comments
  from ${ratings} where ${isShownHere}`;

export function presentReviews(reviews: Reviews | undefined): Pick<Product, "rating" | "recent_comments"> {
  return {
    rating: reviews?.count ? presentRating(reviews) : null,
    recent_comments: (reviews?.comments ?? []).map(({ id, name, stars, text, ratedAt }) => ({
      id,
      author: name.split(" ")[0] ?? "",
      stars,
      text,
      rated_at: new Date(ratedAt).toISOString(),
    })),
  };
}

const bestRated = keptRanking(async (db) => {
  const tallies = await db
    .select({ productId: ratings.productId, ...tally })
    .from(ratings)
    .where(isShown)
    .groupBy(ratings.productId)
    .orderBy(ratings.productId);
  return tallies.sort((a, b) => weighedAverage(b) - weighedAverage(a));
});

export async function topRated(db: Db, shelf: Shelf): Promise<TopRatedProduct[]> {
  const isGood = ({ count, stars }: Tally): boolean => stars >= TOP_RATED.minimumAverage * count;
  return firstInStock(await bestRated(db, shelf.terms.now), shelf.catalog, TOP_RATED.size, isGood).map(
    ({ product, row }) => ({ ...presentListed(product, shelf), rating: presentRating(row) }),
  );
}
