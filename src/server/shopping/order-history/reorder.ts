import type { Shortage } from "#contract/order-history.ts";
import { lineProblem } from "#domain/catalog/availability.ts";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { fromThousandths, ONE, roundToStep, showQuantity } from "#domain/catalog/quantity.ts";
import { MAX_CART_LINES, MAX_QUANTITY } from "#domain/store/limits.ts";
import { inLanguage, type Language, type Localized } from "#domain/text/language.ts";
import { explainProblem, takenByLines } from "#server/catalog/inventory/availability.ts";
import { saleMessages } from "#server/catalog/inventory/messages.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import { productsById } from "#server/catalog/products/sellable.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import type { OrderLineRow, OrderRow } from "#server/orders/records/tables.ts";
import { readLines } from "#server/orders/views/parts.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { putLines, setRepeatedOrder } from "../cart/changes.ts";
import type { CartLine } from "../cart/lines.ts";
import { lockCart, newCartLine, readCartLines } from "../cart/lines.ts";

const historyMessages = {
  gone: (name: string): Localized => ({ es: `Ya no se vende: ${name}.`, en: `No longer sold: ${name}.` }),
  reduced: (name: string, available: string, ordered: string): Localized => ({
    es: `${name}: solo hay ${available} de ${ordered}.`,
    en: `${name}: only ${available} of ${ordered} available.`,
  }),
  cartFull: (name: string): Localized => ({
    es: `No cupo en el carrito: ${name}.`,
    en: `No room in the cart for: ${name}.`,
  }),
};

/** Each product once, with the weight that was asked for and not the one that the scales gave. */
export function askedFor(lines: OrderLineRow[]): OrderLineRow[] {
  const asked = new Map<number, OrderLineRow>();
  for (const line of lines) {
    const key = line.productId ?? -line.id;
    asked.set(key, {
      ...line,
      quantity: (asked.get(key)?.quantity ?? 0) + (line.agreedWeight ?? line.quantity),
    });
  }
  return [...asked.values()];
}

type Wanted = Pick<OrderLineRow, "productId" | "name" | "unit" | "quantity">;

/** How much of a line a cart with these lines can have. A shortage has the name that the buyer knows: the order's. */
export function refill(
  line: Wanted,
  product: Sellable | undefined,
  inCart: CartLine[],
  language: Language,
): { quantity: Quantity; shortage?: Shortage } {
  const name = inLanguage(line.name, language);
  const short = (kind: Shortage["kind"], text: Localized, quantity = 0) => ({
    quantity,
    shortage: {
      name,
      kind,
      ordered: fromThousandths(line.quantity),
      available: fromThousandths(quantity),
      message: text[language],
    },
  });
  if (!product) return short("gone", historyMessages.gone(name));
  const others = inCart.filter((other) => other.product.id !== product.id);
  if (others.length >= MAX_CART_LINES) return short("cart_full", historyMessages.cartFull(name));
  if (!product.isPublished) return short("gone", historyMessages.gone(name));
  if (product.unit !== line.unit) return short("gone", saleMessages.otherUnit(name));

  const wanted = {
    product,
    quantity: roundToStep(Math.min(line.quantity, MAX_QUANTITY * ONE), product.step),
  };
  const problem = lineProblem<ProductRow>(wanted, takenByLines(others));
  if (!problem) return wanted;
  if (problem.kind === "sold_out") return short("sold_out", saleMessages.soldOut(name));
  const isPlain = problem.kind === "too_few" && !problem.isShared;
  const text = isPlain
    ? historyMessages.reduced(
        name,
        showQuantity(problem.available, line.unit),
        showQuantity(wanted.quantity, line.unit),
      )
    : explainProblem(wanted, problem, language);
  return short("too_few", text, problem.available);
}

/**
 * Raises each cart line to the wanted quantity and never adds to it, so a second tap changes nothing.
 * Checkout then starts with the recipient of the repeated order, which is null if the visitor may not see them.
 */
export function raiseCart(
  db: Db,
  owner: string,
  ordered: Wanted[],
  terms: VisitorTerms,
  repeatedOrderId: number | null,
): Promise<Shortage[]> {
  return db.transaction(async (tx) => {
    const cartId = await lockCart(tx, owner, terms.now);
    await setRepeatedOrder(tx, cartId, repeatedOrderId, terms.now);
    const inCart = new Map((await readCartLines(tx, owner)).map((line) => [line.product.id, line]));
    const found = await productsById(
      tx,
      ordered.flatMap(({ productId }) => productId ?? []),
    );

    const shortages: Shortage[] = [];
    for (const line of ordered) {
      const product = found.get(line.productId ?? 0);
      const { quantity, shortage } = refill(line, product, [...inCart.values()], terms.language);
      if (shortage) shortages.push(shortage);
      if (!product || quantity <= (inCart.get(product.id)?.quantity ?? 0)) continue;
      const raised = newCartLine(product, quantity, terms);
      await putLines(tx, cartId, [raised]);
      inCart.set(product.id, raised);
    }
    return shortages;
  });
}

export async function refillCart(
  db: Db,
  owner: string,
  { id }: OrderRow,
  terms: VisitorTerms,
  bringsRecipient: boolean,
): Promise<Shortage[]> {
  return raiseCart(db, owner, askedFor((await readLines(db, [id]))(id)), terms, bringsRecipient ? id : null);
}
