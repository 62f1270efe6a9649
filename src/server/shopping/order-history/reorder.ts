import { eq } from "drizzle-orm";
import type { Shortage } from "#contract/order-history.ts";
import { shelfPrice } from "#domain/money/pricing.ts";
import { MAX_CART_LINES } from "#domain/store/limits.ts";
import { inLanguage, type Language, type Localized } from "#domain/text/language.ts";
import { lineProblem } from "#server/catalog/inventory/availability.ts";
import { products } from "#server/catalog/products/tables.ts";
import { type OrderLineRow, type OrderRow, orderLines } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { putLines, setRepeatedOrder } from "../cart/changes.ts";
import { cartQuantities, lockCart } from "../cart/lines.ts";
import { cartMessages } from "../cart/messages.ts";

const historyMessages = {
  gone: (name: string): Localized => ({ es: `Ya no se vende: ${name}.`, en: `No longer sold: ${name}.` }),
  reduced: (name: string, available: number, ordered: number): Localized => ({
    es: `${name}: solo hay ${available} de ${ordered}.`,
    en: `${name}: only ${available} of ${ordered} available.`,
  }),
  cartFull: (name: string): Localized => ({
    es: `No cupo en el carrito: ${name}.`,
    en: `No room in the cart for: ${name}.`,
  }),
};

type Problem = Pick<Shortage, "kind" | "available">;

const GONE: Problem = { kind: "gone", available: 0 };
const CART_FULL: Problem = { kind: "cart_full", available: 0 };

/** Under the name that the product had in the order, which is the one that the buyer knows. */
function describeShortage(line: OrderLineRow, { kind, available }: Problem, language: Language): Shortage {
  const name = inLanguage(line.name, language);
  const message = {
    gone: historyMessages.gone(name),
    sold_out: cartMessages.soldOut(name),
    too_few: historyMessages.reduced(name, available, line.quantity),
    cart_full: historyMessages.cartFull(name),
  }[kind][language];
  return { name, kind, ordered: line.quantity, available, message };
}

/**
 * Raises each cart line to the order's quantity and never adds to it, so a second tap changes nothing.
 * Checkout then starts with the order's recipient, unless the visitor may not see them.
 */
export function refillCart(
  db: Db,
  owner: string,
  order: OrderRow,
  terms: VisitorTerms,
  bringsRecipient: boolean,
): Promise<Shortage[]> {
  return db.transaction(async (tx) => {
    const cartId = await lockCart(tx, owner, terms.now);
    await setRepeatedOrder(tx, cartId, bringsRecipient ? order.id : null, terms.now);
    const inCart = await cartQuantities(tx, owner);
    const ordered = await tx
      .select({ line: orderLines, product: products })
      .from(orderLines)
      .leftJoin(products, eq(products.id, orderLines.productId))
      .where(eq(orderLines.orderId, order.id))
      .orderBy(orderLines.id);

    const shortages: Shortage[] = [];
    for (const { line, product } of ordered) {
      const fits = inCart.size < MAX_CART_LINES || (product !== null && inCart.has(product.id));
      const problem = !product ? GONE : fits ? lineProblem({ product, quantity: line.quantity }) : CART_FULL;
      if (problem) shortages.push(describeShortage(line, problem, terms.language));

      const quantity = problem?.available ?? line.quantity;
      if (!product || quantity <= (inCart.get(product.id) ?? 0)) continue;
      await putLines(tx, cartId, [{ product, quantity, priceSeen: shelfPrice(product, terms) }]);
      inCart.set(product.id, quantity);
    }
    return shortages;
  });
}
