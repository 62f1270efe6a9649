import { randomInt } from "node:crypto";
import { sql } from "drizzle-orm";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import type { PricedCart } from "#domain/money/pricing.ts";
import type { MissingChoice } from "#domain/orders/amendment.ts";
import { shareDiscount } from "#domain/orders/discount-shares.ts";
import type { SaleLine } from "#server/catalog/inventory/availability.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { prepared, preparedSql, slot, slots } from "#server/platform/database/prepared.ts";
import { newToken } from "#server/platform/tokens.ts";
import { currencyFormat } from "#server/terms/currencies/present.ts";
import type { DiscountRow } from "#server/terms/discounts/tables.ts";
import { refuseDeletedForm } from "#server/terms/payment-forms/forms.ts";
import type { PaymentFormRow } from "#server/terms/payment-forms/tables.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import type { Delivery } from "#server/terms/zones/delivery.ts";
import { copyLine } from "./line-copy.ts";
import {
  type Beneficiary,
  type Buyer,
  type OrderLineRow,
  type OrderRow,
  orderHistory,
  orderLines,
  orders,
} from "./tables.ts";

export type Placer = Pick<OrderRow, "placedBy" | "placedFrom">;

/** All that makes an order. Whoever takes the order fills it in: it has no visitor and no cart. */
export interface OrderDraft {
  /** Missing for a guest. */
  userId?: number;
  buyer: Buyer;
  beneficiary: Beneficiary;
  lines: SaleLine[];
  /** In the currency of payment. */
  terms: VisitorTerms;
  delivery: Delivery;
  paymentForm: PaymentFormRow;
  ifMissing?: MissingChoice;
  /** What makes a repeat of the request find this order. */
  retry?: Pick<OrderRow, "retryKey" | "requestHash">;
  /** Whose unpaid orders this one counts among. With no placer, no limit on hoarding applies. */
  placer?: Placer;
}

/** No vowels, so no words; and nothing that looks like a digit or, as B and V do, sounds the same by phone. */
const REFERENCE_ALPHABET = "23456789CDFGHJKMNPQRTWX";

function newReference(): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => REFERENCE_ALPHABET.charAt(randomInt(REFERENCE_ALPHABET.length))).join("");
  return `${group()}-${group()}`;
}

const insertOrder = prepared((db) =>
  db
    .insert(orders)
    .values({
      ...slots("reference", "linkToken", "userId", "state", "language", "buyer", "beneficiary", "createdAt"),
      ...slots("retryKey", "requestHash", "placedBy", "placedFrom", "expiresAt", "ifMissing"),
      ...slots("shippingMethod", "province", "municipality", "address"),
      ...slots("paymentFormId", "paymentFormName", "currency", "exchangeRate"),
      ...slots("subtotal", "discount", "discountDescription", "shipping", "total"),
    })
    .returning(),
);

const insertParts = preparedSql<{ id: number }>(sql`
  with history as (
    insert into ${orderHistory} (order_id, state, created_at) values (${slot("orderId")}, 'pending', ${slot("createdAt")})
  )
  insert into ${orderLines} (
    order_id, product_id, sku, name, unit, parts, quantity, unit_price, unit_cost, cost, total, discount
  )
  select ${slot("orderId")}::int, * from jsonb_to_recordset(${slot("lines")}::text::jsonb)
    as line ("productId" int, sku text, name jsonb, unit text, parts jsonb, quantity numeric,
      "unitPrice" bigint, "unitCost" bigint, cost bigint, total bigint, discount bigint)
  returning id`);

/** The rows of a pending order, with its own copy of names, prices, rate and addresses. Orders come from `placeDraft`. */
export async function recordOrder(
  tx: Db,
  draft: OrderDraft,
  priced: PricedCart<Sellable, DiscountRow>,
  expiresAt: Date | null,
): Promise<{ order: OrderRow; lines: OrderLineRow[] }> {
  const { terms, delivery, paymentForm } = draft;
  const rows = await insertOrder(tx, {
    reference: newReference(),
    linkToken: newToken(),
    retryKey: null,
    requestHash: null,
    ...draft.retry,
    placedBy: null,
    placedFrom: null,
    ...draft.placer,
    expiresAt,
    ifMissing: draft.ifMissing ?? null,
    userId: draft.userId,
    state: "pending",
    language: terms.language,
    buyer: draft.buyer,
    beneficiary: draft.beneficiary,
    shippingMethod: delivery.method,
    province: delivery.province,
    municipality: delivery.municipality,
    address: delivery.address,
    paymentFormId: paymentForm.id,
    paymentFormName: paymentForm.name,
    currency: currencyFormat(terms.currency),
    exchangeRate: terms.exchangeRate,
    subtotal: priced.subtotal,
    discount: priced.best?.amount ?? 0,
    discountDescription: priced.best?.discount.description,
    shipping: priced.shipping,
    total: priced.total,
    createdAt: terms.now,
  } satisfies typeof orders.$inferInsert).catch(refuseDeletedForm);
  const order = onlyRow(rows);

  const copies = priced.lines.map(({ product, quantity, unitPrice }) => ({
    ...copyLine(product, quantity, unitPrice.computed, terms),
    orderId: order.id,
  }));
  const lines = shareDiscount(copies, order.discount);
  const ids = await insertParts(tx, {
    orderId: order.id,
    createdAt: terms.now,
    lines: JSON.stringify(lines.map((line) => ({ ...line, quantity: fromThousandths(line.quantity) }))),
  });
  return { order, lines: lines.map((line, place) => ({ ...line, ...onlyRow(ids.slice(place)) })) };
}
