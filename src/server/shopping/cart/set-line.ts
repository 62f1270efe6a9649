import { and, eq, sql } from "drizzle-orm";
import type { CartLineInput } from "#contract/cart.ts";
import { shelfPrice } from "#domain/money/pricing.ts";
import { MAX_CART_LINES } from "#domain/store/limits.ts";
import { inLanguage } from "#domain/text/language.ts";
import { catalogMessages } from "#server/catalog/products/messages.ts";
import { products } from "#server/catalog/products/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared, preparedSql, slot } from "#server/platform/database/prepared.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { type CartLine, lineProblem, lockCart } from "./lines.ts";
import { cartMessages } from "./messages.ts";
import { cartLines, carts } from "./tables.ts";

const ownCart = sql`(select id from carts where owner = ${slot("owner")})`;

/**
 * The cart's lines, and the wanted product, which is last and has no quantity if it is not among them.
 * `stamp` names the transaction that last wrote the cart's row, as all that add lines do. Null with no cart.
 */
const selectLinesAndWanted = prepared((db) =>
  db
    .select({
      product: products,
      quantity: cartLines.quantity,
      priceSeen: cartLines.priceSeen,
      stamp: sql<string | null>`(select xmin::text from carts where owner = ${slot("owner")})`,
    })
    .from(products)
    .leftJoin(cartLines, and(eq(cartLines.productId, products.id), eq(cartLines.cartId, ownCart)))
    .where(
      sql`${products.id} = any(array(select product_id from cart_lines where cart_id = ${ownCart}) || ${slot("productId")}::int)`,
    )
    .orderBy(cartLines.id),
);

const writeIfUnchanged = preparedSql(sql`
  with cart as (
    insert into ${carts} (owner, updated_at) values (${slot("owner")}, ${slot("now")})
    on conflict (owner) do update set updated_at = excluded.updated_at where carts.xmin::text = ${slot("stamp")}
    returning id
  )
  insert into ${cartLines} (cart_id, product_id, quantity, price_seen)
  select id, ${slot("productId")}::int, ${slot("quantity")}::int, ${slot("priceSeen")}::bigint from cart
  on conflict (cart_id, product_id) do update set quantity = excluded.quantity, price_seen = excluded.price_seen
  returning id`);

/** Null, with nothing written, if someone else wrote the cart after it was read. */
async function trySetting(
  db: Db,
  owner: string,
  { product_id: productId, quantity }: CartLineInput,
  terms: VisitorTerms,
): Promise<CartLine[] | null> {
  const rows = await selectLinesAndWanted(db, { owner, productId });
  const wanted = rows.find((row) => row.product.id === productId);
  if (!wanted?.product.isPublished) throw fieldRefusal("product_id", catalogMessages.unknownProduct);

  const { product, stamp } = wanted;
  const problem = lineProblem({ product, quantity });
  const name = inLanguage(product.name, terms.language);
  if (problem?.kind === "sold_out") throw fieldRefusal("product_id", cartMessages.soldOut(name));
  if (problem) throw fieldRefusal("quantity", cartMessages.tooFew(name, problem.available));
  if (rows.length > MAX_CART_LINES) throw fieldRefusal("product_id", cartMessages.tooManyLines);

  const line = { product, quantity, priceSeen: shelfPrice(product, terms) };
  const written = await writeIfUnchanged(db, { ...line, owner, productId, stamp, now: terms.now });
  if (written.length === 0) return null;
  return rows.map((row) =>
    row === wanted
      ? line
      : { product: row.product, quantity: row.quantity ?? 0, priceSeen: row.priceSeen ?? 0 },
  );
}

/**
 * Gives the cart as it then stands. A cart reserves nothing: stock is checked here as a courtesy,
 * and for real when the order is placed. It is locked only on a second try, which spares three round trips.
 */
export async function setCartLine(
  db: Db,
  owner: string,
  input: CartLineInput,
  terms: VisitorTerms,
): Promise<CartLine[]> {
  const lines =
    (await trySetting(db, owner, input, terms)) ??
    (await db.transaction(async (tx) => {
      await lockCart(tx, owner, terms.now);
      return trySetting(tx, owner, input, terms);
    }));
  if (!lines) throw new Error("A cart changed while it was locked.");
  return lines;
}
