import { eq } from "drizzle-orm";
import type { SavedAddress } from "#contract/beneficiaries.ts";
import type { ShippingMethodValue } from "#contract/shipping.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { UserRow } from "../accounts/tables.ts";
import { beneficiaries, deliveryHabits } from "./tables.ts";

export interface DeliveryHabit {
  lastBeneficiaryId: number | null;
  ownAddress: SavedAddress;
}

export async function deliveryHabitOf(db: Db, user: UserRow): Promise<DeliveryHabit> {
  const [row] = await db.select().from(deliveryHabits).where(eq(deliveryHabits.userId, user.id));
  const { lastBeneficiaryId = null, province = null, municipality = null, address = null } = row ?? {};
  return { lastBeneficiaryId, ownAddress: { province, municipality, address } };
}

/** A null `beneficiaryId` stands for the user. A pickup leaves the saved address as it was. */
export async function rememberDelivery(
  tx: Db,
  user: UserRow,
  beneficiaryId: number | null,
  { method, province, municipality, address }: Partial<SavedAddress> & { method: ShippingMethodValue },
): Promise<void> {
  const place = method === "home_shipping" ? { province, municipality, address } : undefined;
  if (place && beneficiaryId !== null) {
    await tx.update(beneficiaries).set(place).where(eq(beneficiaries.id, beneficiaryId));
  }
  const habit = { lastBeneficiaryId: beneficiaryId, ...(beneficiaryId === null && place) };
  await tx
    .insert(deliveryHabits)
    .values({ userId: user.id, ...habit })
    .onConflictDoUpdate({ target: deliveryHabits.userId, set: habit });
}
