import { sql } from "drizzle-orm";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import type { DayRates } from "#domain/money/day-rates.ts";
import type { PricedCart } from "#domain/money/pricing.ts";
import type { StaffPrices } from "#domain/money/staff-prices.ts";
import type { MissingChoice } from "#domain/orders/amendment.ts";
import type { Channel } from "#domain/orders/channels.ts";
import { shareDiscount } from "#domain/orders/discount-shares.ts";
import type { OrderState } from "#domain/orders/order-states.ts";
import { placeOwnDiscounts } from "#domain/orders/own-discounts.ts";
import type { Language, MerchantText } from "#domain/text/language.ts";
import { inLanguage } from "#domain/text/language.ts";
import type { SaleLine } from "#server/catalog/inventory/availability.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { prepared, preparedSql, slot, slots } from "#server/platform/database/prepared.ts";
import { newToken, spokenGroups } from "#server/platform/tokens.ts";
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
  /** Both are null for a counter sale to nobody in particular. */
  buyer: Buyer | null;
  beneficiary: Beneficiary | null;
  lines: SaleLine[];
  /** In the currency of payment. */
  terms: VisitorTerms;
  dayRates: DayRates;
  delivery: Delivery;
  paymentForm: PaymentFormRow;
  ifMissing?: MissingChoice;
  paysWith?: OrderRow["paysWith"];
  forTheDoor?: Partial<Pick<OrderRow, "courierNote" | "secondPhone" | "giftMessage">>;
  /** For an order that staff enter, which needs nobody to confirm it. */
  entry?: { userName: string; prices: StaffPrices };
  /** The caller tells the buyer of it, in a mail of its own. */
  isUntold?: boolean;
  /** What makes a repeat of the request find this order. */
  retry?: Pick<OrderRow, "retryKey" | "requestHash">;
  /** Whose unpaid orders this one counts among. With no placer, no limit on hoarding applies. */
  placer?: Placer;
}

const insertOrder = prepared((db) =>
  db
    .insert(orders)
    .values({
      ...slots("reference", "linkToken", "userId", "state", "language", "buyer", "beneficiary", "createdAt"),
      ...slots("retryKey", "requestHash", "placedBy", "placedFrom", "expiresAt", "ifMissing"),
      ...slots("channel", "dayRates", "paysWith"),
      ...slots("shippingMethod", "province", "municipality", "address"),
      ...slots("deliveryDay", "courierNote", "secondPhone", "giftMessage"),
      ...slots("paymentFormId", "paymentFormName", "currency", "exchangeRate"),
      ...slots("subtotal", "discount", "discountDescription", "shipping", "total"),
      ...slots("couponId", "coupon", "couponShipping"),
    })
    .returning(),
);

const insertParts = preparedSql<{ id: number }>(sql`
  with history as (
    insert into ${orderHistory} (order_id, state, author, user_name, created_at)
    values (${slot("orderId")}, ${slot("state")}, ${slot("author")}, ${slot("userName")}, ${slot("createdAt")})
  )
  insert into ${orderLines} (
    order_id, product_id, sku, name, unit, parts, quantity, unit_price, unit_cost, cost, total, discount, own_discount
  )
  select ${slot("orderId")}::int, * from jsonb_to_recordset(${slot("lines")}::text::jsonb)
    as line ("productId" int, sku text, name jsonb, unit text, parts jsonb, quantity numeric,
      "unitPrice" bigint, "unitCost" bigint, cost bigint, total bigint, discount bigint, "ownDiscount" jsonb)
  returning id`);

const STAFF_DISCOUNT = { es: "Rebaja de la tienda", en: "Store's discount" };
const FIRST_STATES: Record<Channel, OrderState> = { web: "pending", chat: "confirmed", counter: "delivered" };

function describeDiscount(
  { best }: PricedCart<Sellable, DiscountRow>,
  discount: number,
): MerchantText | null {
  const own = best?.amount ? best.discount.description : null;
  if (discount === (best?.amount ?? 0)) return own;
  const beside = (language: Language): string =>
    [own && inLanguage(own, language), STAFF_DISCOUNT[language]].filter(Boolean).join(" + ");
  return { es: beside("es"), en: beside("en") };
}

/** The rows of a new order, with its own copy of names, prices, rate and addresses. Orders come from `placeDraft`. */
export async function recordOrder(
  tx: Db,
  draft: OrderDraft,
  priced: PricedCart<Sellable, DiscountRow>,
  { expiresAt, deliveryDay }: Pick<OrderRow, "expiresAt" | "deliveryDay">,
): Promise<{ order: OrderRow; lines: OrderLineRow[] }> {
  const { terms, delivery, paymentForm, entry, forTheDoor } = draft;
  const channel = !entry ? "web" : delivery.method === "counter" ? "counter" : "chat";
  const discount = priced.subtotal + priced.shipping - priced.total;
  const coupon = priced.best?.discount.code ? priced.best.discount : undefined;
  const rows = await insertOrder(tx, {
    reference: spokenGroups(2),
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
    channel,
    state: FIRST_STATES[channel],
    dayRates: draft.dayRates,
    paysWith: draft.paysWith ?? null,
    language: terms.language,
    buyer: draft.buyer,
    beneficiary: draft.beneficiary,
    shippingMethod: delivery.method,
    province: delivery.province,
    municipality: delivery.municipality,
    address: delivery.address,
    deliveryDay,
    courierNote: forTheDoor?.courierNote ?? null,
    secondPhone: forTheDoor?.secondPhone ?? null,
    giftMessage: forTheDoor?.giftMessage ?? null,
    paymentFormId: paymentForm.id,
    paymentFormName: paymentForm.name,
    currency: currencyFormat(terms.currency),
    exchangeRate: terms.exchangeRate,
    subtotal: priced.subtotal,
    discount,
    discountDescription: describeDiscount(priced, discount),
    couponId: coupon?.id ?? null,
    coupon: coupon?.code ?? null,
    couponShipping: coupon?.freeDelivery ? delivery.amount : null,
    shipping: priced.shipping,
    total: priced.total,
    createdAt: terms.now,
  } satisfies typeof orders.$inferInsert).catch(refuseDeletedForm);
  const order = onlyRow(rows);

  const copies = priced.lines.map(({ product, quantity, unitPrice }) => ({
    ...copyLine(product, quantity, unitPrice.computed, terms),
    orderId: order.id,
  }));
  const ofLines = priced.best?.ofLines;
  const lines = ofLines ? placeOwnDiscounts(copies, ofLines, discount) : shareDiscount(copies, discount);
  const ids = await insertParts(tx, {
    orderId: order.id,
    state: order.state,
    author: entry ? "merchant" : "buyer",
    userName: entry?.userName ?? null,
    createdAt: terms.now,
    lines: JSON.stringify(lines.map((line) => ({ ...line, quantity: fromThousandths(line.quantity) }))),
  });
  return { order, lines: lines.map((line, place) => ({ ...line, ...onlyRow(ids.slice(place)) })) };
}
