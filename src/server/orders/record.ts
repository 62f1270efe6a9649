import { randomInt } from "node:crypto";
import type { PricedCart } from "#domain/pricing.ts";
import type { ProductRow } from "../catalog/tables.ts";
import { currencyFormat } from "../currencies/present.ts";
import type { DiscountRow } from "../discounts/tables.ts";
import type { PaymentFormRow } from "../payments/tables.ts";
import { type Db, onlyRow } from "../platform/database/database.ts";
import { newToken } from "../platform/tokens.ts";
import type { VisitorTerms } from "../settings/terms.ts";
import type { Delivery } from "../shipping/delivery.ts";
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

/** Stores a pending order with its own copy of names, prices, rate and addresses. */
export async function recordOrder(tx: Db, draft: OrderDraft): Promise<OrderRow> {
  const { priced, terms, delivery, paymentForm } = draft;
  const rows = await tx
    .insert(orders)
    .values({
      reference: newReference(),
      linkToken: newToken(),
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
    })
    .returning();
  const order = onlyRow(rows);

  await tx.insert(orderLines).values(
    priced.lines.map(({ product, quantity, unitPrice }) => ({
      orderId: order.id,
      productId: product.id,
      sku: product.sku,
      name: product.name,
      quantity,
      unitPrice: unitPrice.computed,
    })),
  );
  await tx.insert(orderHistory).values({ orderId: order.id, state: order.state, createdAt: terms.now });
  return order;
}
