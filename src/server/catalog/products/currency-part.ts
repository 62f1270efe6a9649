import { or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { MAX_PRICE } from "#domain/store/limits.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { refusals } from "#server/terms/currencies/messages.ts";
import { type CurrencyPart, inCurrency, priceInCurrency } from "#server/terms/currencies/parts.ts";
import { products } from "./tables.ts";

const TIER_PRICE = sql`(tier ->> 'price')::bigint`;

export const productPrices: CurrencyPart = {
  priced: sql`select from ${products}`,
  async convert(tx, next) {
    const misfits = (amount: SQLWrapper): SQL =>
      sql`(${amount} > 0 and (${inCurrency(next, amount)} < 1 or ${priceInCurrency(next, amount)} > ${MAX_PRICE}::bigint))`;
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
    const [price, salePrice] = [
      priceInCurrency(next, products.price),
      priceInCurrency(next, products.salePrice),
    ];
    const tierPrice = priceInCurrency(next, TIER_PRICE);
    // A sale price or a tier that rounding leaves no lower than the price before it is no offer any more.
    await tx.update(products).set({
      price,
      salePrice: sql`case when ${salePrice} <> ${price} or ${products.salePrice} = ${products.price} then ${salePrice} end`,
      cost: inCurrency(next, products.cost),
      tiers: sql`(
        select coalesce(jsonb_agg(tier || jsonb_build_object('price', converted) order by place), '[]')
        from (
          select tier, place, ${tierPrice} as converted, lag(${tierPrice}) over (order by place) as before
          from jsonb_array_elements(tiers) with ordinality as listed (tier, place)
        ) each_tier
        where converted <> coalesce(before, ${price})
      )`,
    });
  },
};
