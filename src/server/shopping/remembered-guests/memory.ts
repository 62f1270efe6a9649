import { and, eq, isNotNull, lte, ne, not } from "drizzle-orm";
import { formatPhone } from "#domain/cuba/phone.ts";
import { REMEMBERED_DAYS } from "#domain/store/limits.ts";
import { DAY } from "#domain/time/durations.ts";
import { type OrderRow, orders } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared, slot } from "#server/platform/database/prepared.ts";
import type { Services } from "#server/platform/services/services.ts";
import { sharedCarts, sharedCartUses } from "../shared-carts/tables.ts";
import { rememberedGuests } from "./tables.ts";

type Fields = Record<string, string>;

async function hasSendersDetails(tx: Db, owner: string, order: OrderRow): Promise<boolean> {
  const links = await tx
    .select({ id: sharedCarts.id })
    .from(sharedCartUses)
    .innerJoin(sharedCarts, eq(sharedCarts.id, sharedCartUses.sharedCartId))
    .where(
      and(
        eq(sharedCartUses.orderId, order.id),
        isNotNull(sharedCarts.delivery),
        ne(sharedCarts.owner, owner),
      ),
    );
  return links.length > 0;
}

/** Written with the order, so it holds when the reply is lost or the order had to wait. */
export async function rememberGuest(tx: Db, owner: string, order: OrderRow): Promise<void> {
  const memory = {
    orderId: order.id,
    hasRecipient: !(await hasSendersDetails(tx, owner, order)),
    expiresAt: new Date(order.createdAt.getTime() + REMEMBERED_DAYS * DAY),
  };
  await tx
    .insert(rememberedGuests)
    .values({ owner, ...memory })
    .onConflictDoUpdate({ target: rememberedGuests.owner, set: memory });
}

const deleteMemory = prepared((db) =>
  db.delete(rememberedGuests).where(eq(rememberedGuests.owner, slot("owner"))),
);

export async function forgetGuest(db: Db, owner: string): Promise<void> {
  await deleteMemory(db, { owner });
}

/** Whoever hides their order from a browser is leaving it to someone else. */
export async function forgetGuestOf(db: Db, owner: string, orderId: number): Promise<void> {
  await db
    .delete(rememberedGuests)
    .where(and(eq(rememberedGuests.owner, owner), eq(rememberedGuests.orderId, orderId)));
}

export async function sweepRememberedGuests({ db, now }: Services): Promise<void> {
  await db.delete(rememberedGuests).where(lte(rememberedGuests.expiresAt, now()));
}

function recipientFields(order: OrderRow): Fields {
  const { buyer, beneficiary, shippingMethod, province, municipality, address } = order;
  if (!beneficiary) return {};
  return {
    beneficiary_name: beneficiary.name,
    beneficiary_lastname: beneficiary.lastName,
    beneficiary_phone: formatPhone(beneficiary.phone),
    // Whoever ordered again from a link was never shown these two.
    ...(!beneficiary.isCopied && {
      beneficiary_ci: beneficiary.identifier ?? "",
      ...(beneficiary.email === buyer?.email ? { no_email: "1" } : { beneficiary_email: beneficiary.email }),
    }),
    shipping_method: shippingMethod,
    // A pickup's address is the store's.
    ...(shippingMethod === "home_shipping" && {
      province: province ?? "",
      municipality: municipality ?? "",
      address: address ?? "",
    }),
  };
}

const selectRemembered = prepared((db) =>
  db
    .select({
      order: orders,
      hasRecipient: rememberedGuests.hasRecipient,
      expiresAt: rememberedGuests.expiresAt,
    })
    .from(rememberedGuests)
    .innerJoin(orders, eq(orders.id, rememberedGuests.orderId))
    .where(and(eq(rememberedGuests.owner, slot("owner")), not(orders.eraseWhenClosed))),
);

/** What this browser's checkout starts with, by the names of its fields. */
export async function rememberedFields(db: Db, owner: string, now: Date): Promise<Fields | undefined> {
  const [found] = await selectRemembered(db, { owner });
  const buyer = found?.order.buyer;
  if (!buyer || found.expiresAt <= now) return undefined;
  return {
    name: buyer.name,
    last_name: buyer.lastName,
    phone: formatPhone(buyer.phone),
    email: buyer.email,
    buyer_address: buyer.address,
    payment: String(found.order.paymentFormId),
    ...(found.hasRecipient && recipientFields(found.order)),
  };
}
