import { eq } from "drizzle-orm";
import type { UserDataPart } from "../accounts/user-data.ts";
import { deliveryHabitOf } from "./habits.ts";
import { presentBeneficiary } from "./saved.ts";
import { beneficiaries, deliveryHabits } from "./tables.ts";

export const beneficiaryData: UserDataPart = {
  name: "beneficiaries",
  async collect(db, user) {
    const rows = await db
      .select()
      .from(beneficiaries)
      .where(eq(beneficiaries.userId, user.id))
      .orderBy(beneficiaries.id);
    return rows.map(presentBeneficiary);
  },
  async erase(tx, user) {
    await tx.delete(beneficiaries).where(eq(beneficiaries.userId, user.id));
  },
};

export const deliveryHabitData: UserDataPart = {
  name: "delivery",
  isHabit: true,
  async collect(db, user) {
    const { lastBeneficiaryId, ownAddress } = await deliveryHabitOf(db, user);
    return { last_beneficiary_id: lastBeneficiaryId, own_address: ownAddress };
  },
  async erase(tx, user) {
    await tx.delete(deliveryHabits).where(eq(deliveryHabits.userId, user.id));
  },
};
