import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  numeric,
  pgTable,
  text,
} from "drizzle-orm/pg-core";
import type { Quantity, Unit } from "#domain/catalog/quantity.ts";
import { UNITS } from "#domain/catalog/quantity.ts";
import type { DayRates } from "#domain/money/day-rates.ts";
import type { CurrencyFormat } from "#domain/money/money.ts";
import type { PricedPart } from "#domain/orders/amendment.ts";
import { MISSING_CHOICES } from "#domain/orders/amendment.ts";
import { CHANNELS, DELIVERY_METHODS } from "#domain/orders/channels.ts";
import { CLAIM_ANSWERS, CLAIM_PROBLEMS } from "#domain/orders/claims.ts";
import type { Goods } from "#domain/orders/line-reduction.ts";
import { CHANGE_AUTHORS, ORDER_STATES } from "#domain/orders/order-states.ts";
import type { PaysWith } from "#domain/orders/pays-with.ts";
import type { MerchantText } from "#domain/text/language.ts";
import { products } from "#server/catalog/products/tables.ts";
import { users } from "#server/people/accounts/tables.ts";
import {
  bytesColumn,
  idColumn,
  instantColumn,
  moneyColumn,
  quantityColumn,
} from "#server/platform/database/columns.ts";
import { discounts } from "#server/terms/discounts/tables.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { searchable } from "./searchable.ts";

type Account = Record<"state" | "total" | "waived" | "paid", SQLWrapper>;

/** A query must word these conditions as their indexes do, so both take them from here. */
export function priceOf({ state, total, waived }: Account): SQL {
  return sql`case ${state} when 'cancelled' then 0 else ${total} - ${waived} end`;
}

export function owesMoney(order: Account): SQL {
  return sql`${order.paid} < ${priceOf(order)}`;
}

interface Person {
  name: string;
  /** Staff may leave out the last name, the email and the buyer's address, which are then empty. */
  lastName: string;
  phone: string;
  email: string;
}

export interface Buyer extends Person {
  address: string;
}

export interface Beneficiary extends Person {
  /** Carné de identidad. */
  identifier: string | null;
  /** Copied from an order that was ordered again, by a buyer who was never shown the ID number or the email. */
  isCopied?: true;
}

const SEARCHED = [
  "reference",
  "replace(reference, '-', '')",
  ...["buyer", "beneficiary"].flatMap((person) =>
    ["name", "lastName", "phone", "email"].map((field) => `coalesce(${person}->>'${field}', '')`),
  ),
];

const CUSTOMER_SEARCHED =
  "(buyer->>'phone') || ' ' || (buyer->>'name') || ' ' || coalesce(buyer->>'lastName', '')";

export const RECIPIENT_PHONE: SQL = sql`(beneficiary->>'phone')`;
export const BUYER_EMAIL: SQL = sql`(buyer->>'email')`;
/** An order with no account, whose erasure nobody has asked for. */
export const isGuestOrder: SQL = sql`(user_id is null and not erase_when_closed)`;

/** An order holds copies of everything it shows, so later changes to the store never alter it. */
export const orders = pgTable(
  "orders",
  {
    id: idColumn(),
    reference: text().notNull().unique(),
    /** The secret in the order's private link. */
    linkToken: text().notNull().unique(),
    /** A hash of the buyer's Idempotency-Key and of who sent it. */
    retryKey: text().unique(),
    /** A hash of the form that came with that key. */
    requestHash: text(),
    userId: integer().references(() => users.id, { onDelete: "set null" }),
    state: text({ enum: ORDER_STATES }).notNull(),
    language: text({ enum: ["es", "en"] }).notNull(),
    channel: text({ enum: CHANNELS }).notNull().default("web"),
    /** The people and the street address are null once erased, and for a counter sale to nobody in particular. */
    buyer: jsonb().$type<Buyer>(),
    beneficiary: jsonb().$type<Beneficiary>(),
    shippingMethod: text({ enum: DELIVERY_METHODS }).notNull(),
    province: text(),
    municipality: text(),
    /** Where the order is delivered or picked up. */
    address: text(),
    /** The day that was promised. Unless it is cancelled, the order holds one of that day's places. */
    deliveryDay: date(),
    /** When a courier found nobody home. Null again once it has a new day or goes out again. */
    missedAt: instantColumn(),
    /** The last change of its day. The reason may name people, and is erased with them. */
    lastMove: jsonb().$type<{ from: string | null; reason?: string }>(),
    /** No mail told the buyer of that move, and nobody of the team has said that they did. */
    isMoveUntold: boolean().notNull().default(false),
    /** These four are erased with the people. */
    courierNote: text(),
    secondPhone: text(),
    giftMessage: text(),
    receivedBy: text(),
    paymentFormId: integer()
      .notNull()
      .references(() => paymentForms.id),
    paymentFormName: jsonb().$type<MerchantText>().notNull(),
    /** Every amount of the order and its lines is in this currency. */
    currency: jsonb().$type<CurrencyFormat>().notNull(),
    exchangeRate: numeric().notNull(),
    /** Of all the store's currencies, as it was placed. */
    dayRates: jsonb().$type<DayRates>().notNull().default({}),
    /** The cash that the buyer will hand over, so that the courier takes change. */
    paysWith: jsonb().$type<PaysWith>(),
    subtotal: moneyColumn().notNull(),
    discount: moneyColumn().notNull(),
    discountDescription: jsonb().$type<MerchantText>(),
    /** The discount whose code the order used, which may be gone, and that code. See `usesCoupon`. */
    couponId: integer(),
    coupon: text(),
    /** The delivery price that the code took off. Null unless the code gives free delivery. */
    couponShipping: moneyColumn(),
    shipping: moneyColumn().notNull(),
    total: moneyColumn().notNull(),
    /** The sum of the order's ledger, written again with each entry. */
    paid: moneyColumn().notNull().default(0),
    /** See `Account`. */
    waived: moneyColumn().notNull().default(0),
    /** The part of `waived` that amendments added to it once it was paid: see `waivedExtraAfter`. */
    waivedExtra: moneyColumn().notNull().default(0),
    /** Null when the buyer was not asked. */
    ifMissing: text({ enum: MISSING_CHOICES }),
    /** The last ledger entry whose flag the team has marked as dealt with. */
    flagsClosedThrough: integer().notNull().default(0),
    /** When the order is cancelled if still pending. */
    expiresAt: instantColumn(),
    /** The merchant has been told that this deadline is near. */
    isWarned: boolean().notNull().default(false),
    /** The number of the transfer that the buyer says they made, for the merchant to look for. Empty with only a picture. */
    reportedTransfer: text(),
    /** What was due when the last transfer was reported. Read it through `amountReported`. */
    reportedAmount: moneyColumn().notNull().default(0),
    /** Who placed the order and from where, to count their unpaid orders. Only kept while pending. */
    placedBy: text(),
    placedFrom: text(),
    /** A guest's order that joined an account by the buyer's email, which anyone can type. */
    isJoined: boolean().notNull().default(false),
    /** The account went to its email's true owner. The order is a guest's now, and never joins them. */
    isDisowned: boolean().notNull().default(false),
    /** The buyer has deleted their account, or asked to erase this order. */
    eraseWhenClosed: boolean().notNull().default(false),
    /** The last day on which its buyer can report a problem. Set as the store learns of the delivery. */
    claimsUntil: date(),
    /** The order whose claim this one answers. */
    replacesId: integer().references((): AnyPgColumn => orders.id),
    /** Counts only while that user is a courier: see `isItsCourier`. */
    courierId: integer().references(() => users.id, { onDelete: "set null" }),
    /**
     * What the merchant's search reads. The database derives the text, so erasing the people clears it.
     * A migration indexes it by hand, since that needs an extension: see `matching`.
     */
    searchText: text().generatedAlwaysAs(searchable(sql.raw(SEARCHED.join(" || ' ' || ")))),
    /** A customer is known by this number. It and the text are columns so that their index alone answers a search. */
    customerPhone: text().generatedAlwaysAs(sql`buyer->>'phone'`),
    customerText: text().generatedAlwaysAs(searchable(sql.raw(CUSTOMER_SEARCHED))),
    createdAt: instantColumn().notNull(),
  },
  (table) => [
    index().on(table.courierId).where(sql`${table.courierId} is not null`),
    index().on(table.replacesId).where(sql`${table.replacesId} is not null`),
    index().on(table.couponId).where(sql`${table.couponId} is not null`),
    index("orders_by_state").on(table.state, table.id),
    index().on(table.createdAt),
    index().on(table.userId),
    index("orders_of_guests").on(BUYER_EMAIL).where(isGuestOrder),
    index("orders_of_customers").on(table.customerPhone, table.id, table.customerText),
    index("orders_by_recipient").on(RECIPIENT_PHONE),
    index().on(table.expiresAt).where(sql`${table.expiresAt} is not null`),
    index().on(table.deliveryDay).where(sql`${table.deliveryDay} is not null`),
    index().on(table.placedBy).where(sql`${table.placedBy} is not null`),
    index().on(table.placedFrom).where(sql`${table.placedFrom} is not null`),
    // These few stay small however many orders the store has closed.
    index("orders_transfer_reported").on(table.id).where(sql`${table.reportedTransfer} is not null`),
    index("orders_refund_due")
      .on(table.id)
      .where(sql`${table.paid} > ${priceOf(table)}`),
    index("orders_owing").on(table.id).where(owesMoney(table)),
    index("orders_by_municipality").on(table.municipality, table.id),
    check("orders_add_up", sql`${table.total} = ${table.subtotal} - ${table.discount} + ${table.shipping}`),
  ],
);
export type OrderRow = typeof orders.$inferSelect;

/** The orders that count as uses of a discount's code. Cancelling one gives its use back, and is for good. */
export function usesCoupon(discountId: number | SQLWrapper): SQL {
  return sql`(${orders.couponId} = ${discountId} and ${orders.state} <> 'cancelled')`;
}

export const ORDER_CURRENCY: SQL<string> = sql<string>`${orders.currency}->>'short_name'`;

/** Kept by a trigger, since counting closed orders takes longer each year. Open orders are few, and are counted. */
export const closedOrderCounts = pgTable("closed_order_counts", {
  state: text({ enum: ORDER_STATES }).primaryKey(),
  count: integer().notNull(),
});

const orderIdColumn = () =>
  integer()
    .notNull()
    .references(() => orders.id);

/** So much of a product, under the name that it had. */
export interface Item {
  productId: number | null;
  name: MerchantText;
  unit: Unit;
  quantity: Quantity;
}

/** A copy of a part of one combo. A part that is left out stays, with a quantity of 0. */
export interface LinePart extends Item, PricedPart {
  productId: number;
  unitCost: number | null;
}

export const orderLines = pgTable(
  "order_lines",
  {
    id: idColumn(),
    orderId: orderIdColumn(),
    productId: integer().references(() => products.id, { onDelete: "set null" }),
    sku: text(),
    name: jsonb().$type<MerchantText>().notNull(),
    unit: text({ enum: UNITS }).notNull().default("each"),
    parts: jsonb().$type<LinePart[]>().notNull().default([]),
    quantity: quantityColumn().notNull(),
    /** What the buyer ordered or later agreed to, once the line has been weighed. Until then its total is an estimate. */
    agreedWeight: quantityColumn(),
    unitPrice: moneyColumn().notNull(),
    /** What a unit and the whole line cost the store. Null when it is not known. Only owners may see them. */
    unitCost: moneyColumn(),
    cost: moneyColumn(),
    /** Before the order's discount. The lines' totals add up to its subtotal. */
    total: moneyColumn().notNull(),
    /** The line's share of the order's discount: see `shareDiscount`. */
    discount: moneyColumn().notNull(),
    /** Its total and discount as placed, if the order's discount was on some products: see `own-discounts.ts`. */
    ownDiscount: jsonb().$type<Goods>(),
  },
  (table) => [index().on(table.orderId), index().on(table.productId)],
);
export type OrderLineRow = typeof orderLines.$inferSelect;

/** One change to a placed order. `combo` names the line, when the change is to one of its parts. */
export type Amendment =
  | { kind: "reduction"; item: Item; combo?: MerchantText; isRestocked: boolean }
  // `cost` is the part of its line's cost that came back. Only owners may see it.
  | {
      kind: "return";
      item: Item;
      combo?: never;
      isRestocked: boolean;
      cost: number | null;
      isClaim?: boolean;
    }
  | { kind: "addition"; item: Item; combo?: MerchantText }
  | { kind: "weighing"; item: Item; combo?: MerchantText; weight: Quantity }
  | { kind: "substitution"; item: Item; combo?: MerchantText; replacement: Item }
  | { kind: "shipping"; from: number; to: number }
  // Neither keeps a person's details, since nothing would erase them.
  | { kind: "recipient" | "address" };

/** Goods that came back and did not go on sale again. */
export const isSpoiledReturn: SQL = sql`(change @> '{"kind": "return", "isRestocked": false}')`;

/** What has changed since the order was placed. Its lines hold only what it is now. */
export const orderAmendments = pgTable(
  "order_amendments",
  {
    id: idColumn(),
    orderId: orderIdColumn(),
    change: jsonb().$type<Amendment>().notNull(),
    /** What the order's subtotal and its discount lost. Negative for a gain. */
    subtotal: moneyColumn().notNull(),
    discount: moneyColumn().notNull(),
    userName: text().notNull(),
    createdAt: instantColumn().notNull(),
  },
  (table) => [
    index().on(table.orderId),
    index("order_amendments_spoiled").on(table.orderId).where(isSpoiledReturn),
  ],
);
export type AmendmentRow = typeof orderAmendments.$inferSelect;

/** For the team only. A note may speak of the order's people, so it is erased with them. */
export const orderNotes = pgTable(
  "order_notes",
  {
    id: idColumn(),
    orderId: orderIdColumn(),
    text: text().notNull(),
    userName: text().notNull(),
    createdAt: instantColumn().notNull(),
  },
  (table) => [index().on(table.orderId)],
);

/** A problem that the buyer reported with a delivered line. Its texts are erased with the order's people. */
export const orderClaims = pgTable(
  "order_claims",
  {
    id: idColumn(),
    orderId: orderIdColumn(),
    /** No foreign key: a line that is refunded whole leaves no row. */
    lineId: integer().notNull(),
    name: jsonb().$type<MerchantText>().notNull(),
    unit: text({ enum: UNITS }).notNull(),
    quantity: quantityColumn().notNull(),
    problem: text({ enum: CLAIM_PROBLEMS }).notNull(),
    text: text(),
    createdAt: instantColumn().notNull(),
    /** Null while it is open. */
    answer: text({ enum: CLAIM_ANSWERS }),
    /** What a refund took off the order's price. */
    amount: moneyColumn(),
    /** Stays when that order is cancelled, which opens the claim again. */
    replacementId: integer().references(() => orders.id),
    voucherId: integer().references(() => discounts.id),
    /** Of a refusal. */
    reason: text(),
    answeredBy: text(),
    answeredAt: instantColumn(),
  },
  (table) => [
    index().on(table.orderId),
    index().on(table.replacementId),
    index().on(table.voucherId),
    index("order_claims_open").on(table.id).where(sql`${table.answer} is null`),
  ],
);
export type ClaimRow = typeof orderClaims.$inferSelect;

/** What the team writes about a customer, who has no other row. It goes with the last of their orders. */
export const customerNotes = pgTable("customer_notes", {
  phone: text().primaryKey(),
  text: text().notNull(),
});

export const PICTURE_KINDS = ["transfer", "door", "claim"] as const;
export type PictureKind = (typeof PICTURE_KINDS)[number];

/** A receipt, a delivery or a claim's goods. They show people, so they are erased with them, and are no public media. */
export const orderPictures = pgTable(
  "order_pictures",
  {
    id: idColumn(),
    orderId: orderIdColumn(),
    kind: text({ enum: PICTURE_KINDS }).notNull(),
    claimId: integer().references(() => orderClaims.id),
    /** Of `content`, so that a repeat is stored once. */
    hash: text().notNull(),
    /** WebP. Null once it is withdrawn: the hash stays, so that a late repeat does not bring it back. */
    content: bytesColumn(),
    createdAt: instantColumn().notNull(),
  },
  (table) => [index().on(table.orderId)],
);

/** A row for each state that an order has entered. */
export const orderHistory = pgTable(
  "order_history",
  {
    id: idColumn(),
    orderId: orderIdColumn(),
    state: text({ enum: ORDER_STATES }).notNull(),
    author: text({ enum: CHANGE_AUTHORS }).notNull().default("buyer"),
    /** The author's name, for a member of the team. */
    userName: text(),
    createdAt: instantColumn().notNull(),
  },
  (table) => [
    index().on(table.orderId),
    index("order_history_deliveries").on(table.createdAt).where(sql`${table.state} = 'delivered'`),
  ],
);
export type HistoryRow = typeof orderHistory.$inferSelect;

/** An order's rate is against the main currency of its day, so each change of that currency leaves a row. */
export const formerMainCurrencies = pgTable("former_main_currencies", {
  id: idColumn(),
  code: text().notNull(),
  /** The last order placed under this main currency. */
  lastOrderId: integer().notNull(),
  /** Units of the next main currency per unit of this one, at the change. */
  exchangeRate: numeric().notNull(),
});
