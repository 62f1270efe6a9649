import type { ChangeOf } from "#contract/admin/amendments.ts";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { fitsUnit, ONE, showQuantity, toThousandths } from "#domain/catalog/quantity.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import { costOfParts } from "#domain/money/cost.ts";
import { lineTotal } from "#domain/money/money.ts";
import type { PricingTerms } from "#domain/money/pricing.ts";
import { unitPrice } from "#domain/money/pricing.ts";
import { chargeForPart, isOverweight, unitPriceWithin } from "#domain/orders/amendment.ts";
import { splitOwnDiscount } from "#domain/orders/own-discounts.ts";
import type { Language, Localized, MerchantText } from "#domain/text/language.ts";
import { inLanguage } from "#domain/text/language.ts";
import { productMessages } from "#server/catalog/products/messages.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import { soldAsMessages } from "#server/catalog/products/sold-as-messages.ts";
import type { Refusal } from "#server/platform/http/refusal.ts";
import { copyLine, copyPart, withQuantity } from "../records/line-copy.ts";
import type { Amendment, Item, LinePart, OrderLineRow } from "../records/tables.ts";
import { amendMessages as messages } from "./messages.ts";

/** What each kind of change does to an order's lines. Nothing here touches the database. */

export interface Scene {
  orderId: number;
  lines: OrderLineRow[];
  /** The products that the changes name, and what prices them. Undefined when they name none. */
  offers?: { products: Map<number, Sellable>; terms: PricingTerms };
  /** What the order gains will be waived, so a weight needs nobody's agreement. */
  waivesRise: boolean;
  /** What comes off the lines was delivered, and has come back. */
  isReturn?: boolean;
  /** That return answers a claim. */
  isClaim?: boolean;
  language: Language;
  /** A refusal of one of this change's fields. */
  refuse(field: string, text: Localized): Refusal;
}

export interface LineStep {
  /** A new line has a negative id until it is saved. */
  lines: OrderLineRow[];
  /** Undefined when the buyer has nothing to hear. */
  amendment?: Amendment;
}

const itemOf = ({ productId, name, unit }: Omit<Item, "quantity">, quantity: Quantity): Item => ({
  productId,
  name,
  unit,
  quantity,
});

function findLine({ lines, refuse }: Scene, lineId: number): OrderLineRow {
  const line = lines.find(({ id }) => id === lineId);
  if (!line) throw refuse("line_id", messages.unknownLine);
  return line;
}

function findOffer(
  { offers, language, refuse }: Scene,
  productId: number,
): { product: Sellable; terms: PricingTerms } {
  const product = offers?.products.get(productId);
  if (!offers || !product) throw refuse("product_id", productMessages.unknown);
  if (!product.isPublished || product.contents.some((part) => part.product.archivedAt))
    throw refuse("product_id", messages.notForSale(inLanguage(product.name, language)));
  return { product, terms: offers.terms };
}

/** Staff may give any weight, whatever the product's step. */
function readQuantity(
  scene: Scene,
  of: Pick<Item, "name" | "unit">,
  decimal: number,
  field = "quantity",
): Quantity {
  const quantity = toThousandths(decimal);
  if (fitsUnit(quantity, of.unit)) return quantity;
  throw scene.refuse(field, soldAsMessages.notWhole(inLanguage(of.name, scene.language), quantity));
}

/** A line with no quantity is dropped, but for the last one after a claim: the order was still delivered. */
function replaced({ lines, isClaim }: Scene, line: OrderLineRow): OrderLineRow[] {
  const stays = line.quantity > 0 || (isClaim && lines.length === 1);
  return lines.flatMap((each) => (each.id !== line.id ? each : stays ? line : []));
}

/** A weight that falls because the goods are not there is a reduction, and not a weighing. */
function quantityAmendment(
  before: Item,
  quantity: Quantity,
  isRestocked: boolean,
  combo?: MerchantText,
): Amendment | undefined {
  if (quantity === before.quantity) return undefined;
  const isWeight = before.unit !== "each" && quantity > 0 && before.quantity > 0;
  if (isWeight && (isRestocked || quantity > before.quantity))
    return { kind: "weighing", item: itemOf(before, before.quantity), weight: quantity, combo };
  const item = itemOf(before, Math.abs(quantity - before.quantity));
  return quantity > before.quantity
    ? { kind: "addition", item, combo }
    : { kind: "reduction", item, isRestocked, combo };
}

function changeQuantity(scene: Scene, change: ChangeOf<"quantity">): LineStep {
  const line = findLine(scene, change.line_id);
  const quantity = readQuantity(scene, line, change.quantity);
  const agreed = line.agreedWeight ?? line.quantity;
  const isWeighed = line.unit !== "each";
  const isOver = isWeighed && isOverweight(quantity, agreed);
  if (isOver && quantity > line.quantity && !change.buyer_agreed && !scene.waivesRise) {
    const name = inLanguage(line.name, scene.language);
    throw scene.refuse(
      "buyer_agreed",
      messages.overweight(name, showQuantity(quantity, line.unit), showQuantity(agreed, line.unit)),
    );
  }
  const agreedWeight = !isWeighed ? null : isOver && change.buyer_agreed ? quantity : agreed;
  // A substitute's total may be capped, so a quantity that stays keeps its total.
  const changed = quantity === line.quantity ? line : withQuantity(line, quantity);
  const isRestocked = change.restock ?? true;
  const cost = line.cost && line.cost - (changed.cost ?? 0);
  return {
    lines: replaced(scene, { ...changed, agreedWeight }),
    amendment: scene.isReturn
      ? {
          kind: "return",
          item: itemOf(line, line.quantity - quantity),
          isRestocked,
          cost,
          isClaim: scene.isClaim || undefined,
        }
      : quantityAmendment(line, quantity, isRestocked),
  };
}

/** At today's price, or at the one that brings the line's total down to `cap`. */
function newLine(scene: Scene, change: ChangeOf<"add" | "substitute">, cap?: number): OrderLineRow {
  const { product, terms } = findOffer(scene, change.product_id);
  const quantity = readQuantity(scene, product, change.quantity);
  const price = unitPrice(product, terms, quantity).computed;
  const total = Math.min(lineTotal(price, quantity), cap ?? Number.POSITIVE_INFINITY);
  const charged = total < lineTotal(price, quantity) ? unitPriceWithin(total, quantity) : price;
  return {
    ...copyLine(product, quantity, charged, terms),
    id: Math.min(0, ...scene.lines.map(({ id }) => id)) - 1,
    orderId: scene.orderId,
    agreedWeight: product.unit === "each" ? null : quantity,
    total,
    discount: 0,
  };
}

function add(scene: Scene, change: ChangeOf<"add">): LineStep {
  const line = newLine(scene, change);
  return {
    lines: [...scene.lines, line],
    amendment: { kind: "addition", item: itemOf(line, line.quantity) },
  };
}

function substitute(scene: Scene, change: ChangeOf<"substitute">): LineStep {
  const old = findLine(scene, change.line_id);
  const name = inLanguage(old.name, scene.language);
  if (change.product_id === old.productId) throw scene.refuse("product_id", messages.sameProduct(name));
  const kept = withQuantity(old, readQuantity(scene, old, change.keep ?? 0, "keep"));
  if (kept.quantity >= old.quantity)
    throw scene.refuse("keep", messages.keepsAll(name, showQuantity(old.quantity, old.unit)));
  const line = newLine(scene, change, change.buyer_agreed ? undefined : old.total - kept.total);
  const agreedWeight = old.unit === "each" ? null : kept.quantity;
  const own = old.ownDiscount && splitOwnDiscount(old.ownDiscount, kept.total);
  return {
    lines: [
      ...replaced(scene, { ...kept, agreedWeight, ownDiscount: own?.kept ?? null }),
      { ...line, ownDiscount: own?.passed ?? null },
    ],
    amendment: {
      kind: "substitution",
      item: itemOf(old, old.quantity - kept.quantity),
      replacement: itemOf(line, line.quantity),
    },
  };
}

function nextPart(scene: Scene, line: OrderLineRow, old: LinePart, change: ChangeOf<"part">): LinePart {
  const { product_id: productId = old.productId } = change;
  if (productId === old.productId || change.quantity === 0)
    return { ...old, quantity: readQuantity(scene, old, change.quantity) };
  const { product, terms } = findOffer(scene, productId);
  if (isCombo(product)) {
    const [outer, inner] = [inLanguage(line.name, scene.language), inLanguage(product.name, scene.language)];
    throw scene.refuse("product_id", soldAsMessages.comboInCombo(outer, inner));
  }
  return { ...copyPart(product, readQuantity(scene, product, change.quantity), terms), placed: old.placed };
}

function changePart(scene: Scene, change: ChangeOf<"part">): LineStep {
  const line = findLine(scene, change.line_id);
  const name = inLanguage(line.name, scene.language);
  const old = line.parts[change.position];
  if (!old) throw scene.refuse("position", messages.unknownPart(name));
  const part = nextPart(scene, line, old, change);
  const parts = line.parts.with(change.position, part);
  if (parts.every(({ quantity }) => quantity === 0))
    throw scene.refuse("quantity", messages.emptyCombo(name));

  const price = Math.max(0, line.unitPrice - chargeForPart(old) + chargeForPart(part));
  const changed = withQuantity(
    { ...line, parts, unitPrice: price, unitCost: costOfParts(parts) },
    line.quantity,
  );
  const lines = replaced(scene, price === line.unitPrice ? { ...changed, total: line.total } : changed);
  // The buyer is told of all that the line's combos hold, and not of one.
  const inAll = (each: LinePart): Item => itemOf(each, (each.quantity * line.quantity) / ONE);
  const [item, replacement, combo] = [inAll(old), inAll(part), line.name];
  if (part.productId === old.productId)
    return { lines, amendment: quantityAmendment(item, replacement.quantity, change.restock ?? true, combo) };
  if (old.quantity === 0) return { lines, amendment: { kind: "addition", item: replacement, combo } };
  return { lines, amendment: { kind: "substitution", item, replacement, combo } };
}

export function changeLines(
  scene: Scene,
  change: ChangeOf<"quantity" | "add" | "substitute" | "part">,
): LineStep {
  switch (change.kind) {
    case "quantity":
      return changeQuantity(scene, change);
    case "add":
      return add(scene, change);
    case "substitute":
      return substitute(scene, change);
    case "part":
      return changePart(scene, change);
  }
}
