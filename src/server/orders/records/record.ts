import { randomInt } from "node:crypto";
import { sql } from "drizzle-orm";
import type { PricedCart } from "#domain/money/pricing.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { prepared, preparedSql, slot, slots } from "#server/platform/database/prepared.ts";
import { newToken } from "#server/platform/tokens.ts";
import { currencyFormat } from "#server/terms/currencies/present.ts";
import type { DiscountRow } from "#server/terms/discounts/tables.ts";
import { refuseDeletedForm } from "#server/terms/payment-forms/forms.ts";
import type { PaymentFormRow } from "#server/terms/payment-forms/tables.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import type { Delivery } from "#server/terms/zones/delivery.ts";
import { type Beneficiary, type Buyer, type OrderRow, orderHistory, orderLines, orders } from "./tables.ts";

export interface OrderDraft {
  /** Missing for a guest. */
  userId?: number;
  buyer: Buyer;
  beneficiary: Beneficiary;
  priced: PricedCart<ProductRow, DiscountRow>;
  terms: VisitorTerms;
  delivery: Delivery;
  paymentForm: PaymentFormRow;
  /** What only an order from a real checkout has. */
  placement?: Pick<OrderRow, "retryKey" | "requestHash" | "placedBy" | "placedFrom" | "expiresAt">;
}

/** No vowels, so no words; and nothing that looks like a digit or, as B and V do, sounds the same by phone. */
const REFERENCE_ALPHABET = "23456789CDFGHJKMNPQRTWX";

function newReference(): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => REFERENCE_ALPHABET.charAt(randomInt(REFERENCE_ALPHABET.length))).join("");
  return `${group()}-${group()}`;
}

const NO_PLACEMENT = { retryKey: null, requestHash: null, placedBy: null, placedFrom: null, expiresAt: null };

const insertOrder = prepared((db) =>
  db
    .insert(orders)
    .values({
      ...slots("reference", "linkToken", "userId", "state", "language", "buyer", "beneficiary", "createdAt"),
      ...slots("retryKey", "requestHash", "placedBy", "placedFrom", "expiresAt"),
      ...slots("shippingMethod", "province", "municipality", "address"),
      ...slots("paymentFormId", "paymentFormName", "currency", "exchangeRate"),
      ...slots("subtotal", "discount", "discountDescription", "shipping", "total"),
    })
    .returning(),
);

const insertParts = preparedSql(sql`
  with history as (
    insert into ${orderHistory} (order_id, state, created_at) values (${slot("orderId")}, 'pending', ${slot("createdAt")})
  )
  insert into ${orderLines} (order_id, product_id, sku, name, quantity, unit_price)
  select ${slot("orderId")}::int, * from jsonb_to_recordset(${slot("lines")}::text::jsonb)
    as line (id int, sku text, name jsonb, quantity int, price bigint)`);

/** Stores a pending order with its own copy of names, prices, rate and addresses. */
export async function recordOrder(tx: Db, draft: OrderDraft): Promise<OrderRow> {
  const { priced, terms, delivery, paymentForm } = draft;
  const rows = await insertOrder(tx, {
    reference: newReference(),
    linkToken: newToken(),
    ...NO_PLACEMENT,
    ...draft.placement,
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

  const lines = priced.lines.map(({ product: { id, sku, name }, quantity, unitPrice }) => ({
    id,
    sku,
    name,
    quantity,
    price: unitPrice.computed,
  }));
  await insertParts(tx, { orderId: order.id, createdAt: terms.now, lines: JSON.stringify(lines) });
  return order;
}
