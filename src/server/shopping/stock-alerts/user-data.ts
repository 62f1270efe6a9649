import { eq, or, type SQL } from "drizzle-orm";
import { inLanguage } from "#domain/text/language.ts";
import { products } from "#server/catalog/products/tables.ts";
import { hasConfirmedEmail, type UserRow } from "#server/people/accounts/tables.ts";
import type { UserDataPart } from "#server/people/accounts/user-data.ts";
import { userOwner } from "#server/platform/http/visitor.ts";
import { stockAlerts } from "./tables.ts";

function requestedBy(user: UserRow): SQL | undefined {
  const toTheirAddress = hasConfirmedEmail(user) ? eq(stockAlerts.email, user.email) : undefined;
  return or(eq(stockAlerts.owner, userOwner(user)), toTheirAddress);
}

export const stockAlertData: UserDataPart = {
  name: "stock_alerts",
  async collect(db, user) {
    const { email, requestedAt } = stockAlerts;
    const rows = await db
      .select({ product_id: products.id, name: products.name, email, requested_at: requestedAt })
      .from(stockAlerts)
      .innerJoin(products, eq(products.id, stockAlerts.productId))
      .where(requestedBy(user))
      .orderBy(stockAlerts.id);
    return rows.map((row) => ({ ...row, name: inLanguage(row.name, user.language) }));
  },
  async erase(tx, user) {
    await tx.delete(stockAlerts).where(requestedBy(user));
  },
  async adoptGuest(tx, guestOwner, user) {
    await tx
      .update(stockAlerts)
      .set({ owner: userOwner(user) })
      .where(eq(stockAlerts.owner, guestOwner));
  },
};
