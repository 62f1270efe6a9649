import { gt, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { MAX_PRICE } from "#domain/store/limits.ts";
import { products } from "#server/catalog/products/tables.ts";
import { orders } from "#server/orders/records/tables.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { cartLines } from "#server/shopping/cart/tables.ts";
import { discounts } from "../discounts/tables.ts";
import { convertTariff } from "../zones/currency-changes.ts";
import { shippingZones } from "../zones/tables.ts";
import { refusals } from "./admin-messages.ts";
import type { CurrencyRow } from "./tables.ts";

/** Everything that is stored in the main currency is named in this file. */

export async function hasPrices(db: Db): Promise<boolean> {
  const query = sql`select exists (select from ${products}) or exists (select from ${orders})
    or exists (select from ${discounts} where ${discounts.kind} = 'fixed' or ${discounts.minimumOrder} > 0)
    or exists (select from ${shippingZones} where ${shippingZones.price} > 0) as priced`;
  return onlyRow(await queryRows<{ priced: boolean }>(db, query)).priced;
}

/** Into `currency`, at its rate. PostgreSQL rounds a `numeric` half up, as `convert` does. */
export async function convertPrices(tx: Db, currency: CurrencyRow): Promise<void> {
  const converted = (amount: SQLWrapper): SQL => sql`round(${amount} * ${currency.exchangeRate}::numeric)`;
  const misfits = (amount: SQLWrapper): SQL =>
    sql`(${amount} > 0 and ${converted(amount)} not between 1 and ${MAX_PRICE}::bigint)`;

  const [misfit] = await tx
    .select({ name: products.name })
    .from(products)
    .where(or(misfits(products.price), misfits(products.salePrice)))
    .limit(1);
  if (misfit) throw new Refusal(409, refusals.outOfRange(misfit.name.es, currency.code));

  await tx
    .update(products)
    .set({ price: converted(products.price), salePrice: converted(products.salePrice) });
  await tx.update(cartLines).set({ priceSeen: converted(cartLines.priceSeen) });
  await tx
    .update(discounts)
    .set({ value: sql`greatest(1, ${converted(discounts.value)})` })
    .where(sql`${discounts.kind} = 'fixed' and ${discounts.value} > 0`);
  // A minimum of zero would put a product's discount on the shelf.
  await tx
    .update(discounts)
    .set({ minimumOrder: sql`greatest(1, ${converted(discounts.minimumOrder)})` })
    .where(gt(discounts.minimumOrder, 0));
  await convertTariff(tx, currency);
}
