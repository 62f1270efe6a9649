import { desc, eq } from "drizzle-orm";
import type { CheckoutDefaults } from "#contract/checkout.ts";
import { formatPhone } from "#domain/cuba/phone.ts";
import { givenName } from "#domain/text/person-name.ts";
import { orders } from "#server/orders/records/tables.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import { deliveryHabitOf } from "#server/people/beneficiaries/habits.ts";
import type { Db } from "#server/platform/database/database.ts";

export async function checkoutDefaults(db: Db, user: UserRow): Promise<CheckoutDefaults> {
  const { lastBeneficiaryId, ownAddress } = await deliveryHabitOf(db, user);
  const [last] = await db
    .select({ payment: orders.paymentFormId, shippingMethod: orders.shippingMethod })
    .from(orders)
    .where(eq(orders.userId, user.id))
    .orderBy(desc(orders.id))
    .limit(1);
  return {
    name: givenName(user.name, user.lastName),
    last_name: user.lastName,
    phone: user.phone && formatPhone(user.phone),
    email: user.email,
    buyer_address: user.address,
    beneficiary_id: lastBeneficiaryId,
    shipping_method: last?.shippingMethod ?? null,
    payment: last?.payment ?? null,
    own_address: ownAddress,
  };
}
