import { or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { MAX_PRICE } from "#domain/store/limits.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { refusals } from "#server/terms/currencies/messages.ts";
import { type CurrencyPart, inCurrency } from "#server/terms/currencies/parts.ts";
import { products } from "./tables.ts";

const TIER_PRICE = sql`(tier ->> 'price')::bigint`;

export const productPrices: CurrencyPart = {
  priced: sql`select from ${products}`,
  async convert(tx, next) {
    const misfits = (amount: SQLWrapper): SQL =>
      sql`(${amount} > 0 and ${inCurrency(next, amount)} not between 1 and ${MAX_PRICE}::bigint)`;
    const [misfit] = await tx
      .select({ name: products.name })
      .from(products)
      .where(
        or(
          misfits(products.price),
          misfits(products.salePrice),
          sql`exists (select from jsonb_array_elements(tiers) tier where ${misfits(TIER_PRICE)})`,
          sql`${inCurrency(next, products.cost)} > ${MAX_PRICE}::bigint`,
        ),
      )
      .limit(1);
    if (misfit) throw new Refusal(409, refusals.outOfRange(misfit.name.es, next.code));
    await tx.update(products).set({
      price: inCurrency(next, products.price),
      salePrice: inCurrency(next, products.salePrice),
      cost: inCurrency(next, products.cost),
      tiers: sql`(
        select coalesce(jsonb_agg(tier || jsonb_build_object('price', ${inCurrency(next, TIER_PRICE)}) order by place), '[]')
        from jsonb_array_elements(tiers) with ordinality as listed (tier, place)
      )`,
    });
  },
};
