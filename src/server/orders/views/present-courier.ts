import type { Courier } from "#contract/admin/orders.ts";
import { fullName } from "#server/people/accounts/present.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";

export function presentCourier(user: Pick<UserRow, "id" | "name" | "lastName">): Courier {
  return { id: user.id, name: fullName(user) };
}
